#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <mutex>
#include <unordered_map>
#include "bank/bank.hpp"
#include "grading/scheme.hpp"
#include "store/database.hpp"
#include "tutor/opening.hpp"

namespace misstep {

struct Edition {
  ProblemSource source;
  Version version;
  std::shared_ptr<const Scheme> scheme;
};

Version version_of(const ProblemSource& source);

/// For what is not worth remembering, such as a draft. Throws BankError, also if YAML misreads it.
std::shared_ptr<const Edition> load_edition(ProblemSource source);

/// The problems as they are today, in the bank's folder or as teachers have published them, and as they were
/// when students opened them. It remembers only those in recent use, so hold on to what it returns. Threads
/// may share one.
class Library {
 public:
  explicit Library(const std::filesystem::path& folder) : bank_(folder) {}

  [[nodiscard]] const Bank& bank() const { return bank_; }

  /// The files as they stand. Throws NotFound or BankError.
  std::shared_ptr<const Edition> today(const std::string& id);

  /// The same, or a teacher's problem as it is published.
  std::shared_ptr<const Edition> today(Database& db, const std::string& id);

  /// Files again, for a walk over many: it finds them in `contents`, and does not look at the folders anew.
  std::shared_ptr<const Edition> as_listed(const std::string& id);

  /// As `today`, except that a broken edit yields the last version that loaded. It may be a second out of
  /// date.
  std::shared_ptr<const Edition> last_good(Database& db, const std::string& id);

  /// Null where last_good would throw, so that one broken problem spoils no list.
  std::shared_ptr<const Edition> if_good(Database& db, const std::string& id);

  /// With the mistakes that the class's teachers have adopted, as far as they still fit.
  std::shared_ptr<const Edition> for_class(Database& db, Id class_id, std::shared_ptr<const Edition> edition);

  /// The files as a student opened them, even if `today` would now refuse them as misread.
  std::shared_ptr<const Edition> stored(Database& db, const std::string& id, Version version);

  /// Of the folder.
  struct Contents {
    std::vector<std::string> ids{};
    Syllabus syllabus{};
    Bank::Listing listing{};
    std::unordered_map<std::string, std::size_t> places{};  ///< in `ids`
    std::vector<std::size_t> chapters{};                    ///< beside `ids`; past the last for one in none

    /// One that is not in the folder comes after all that are.
    [[nodiscard]] std::size_t place_of(const std::string& id) const {
      return places.contains(id) ? places.at(id) : ids.size();
    }
    [[nodiscard]] Wording chapter_title(std::size_t chapter) const {
      return chapter < syllabus.chapters.size() ? syllabus.chapters[chapter].title : Wording{};
    }
    /// Of a problem's two files.
    [[nodiscard]] std::int64_t stamp_of(const std::string& id) const;
  };
  /// These too may be a second out of date.
  std::shared_ptr<const Contents> contents();

 private:
  using Clock = std::chrono::steady_clock;

  /// When files were last looked at, and how they were then.
  struct Look {
    Clock::time_point at{};
    std::int64_t stamp = 0;
    [[nodiscard]] bool is_recent() const { return Clock::now() - at < std::chrono::seconds(1); }
    /// Returns whether they are as they were.
    bool renew(std::int64_t now);
  };
  struct Remembered {
    std::shared_ptr<const Edition> edition;
    std::uint64_t last_use;
  };
  struct Good {
    std::optional<Version> version{};
    std::exception_ptr fault{};  ///< if no version has loaded
    Look look{};
  };

  std::shared_ptr<const Edition> remembered(const std::string& id, Version version);
  std::shared_ptr<const Edition> edition_of(ProblemSource source);
  std::shared_ptr<const Contents> contents_now();

  Bank bank_;
  std::recursive_mutex mutex_;
  std::map<std::pair<std::string, Version>, Remembered> editions_;
  std::uint64_t uses_ = 0;
  std::unordered_map<std::string, Good> good_;
  std::shared_ptr<const Contents> contents_;
  Look contents_look_;
};

/// Keeps the text of the edition's files, unless the database has it.
void store_files(Database& db, const Edition& edition);
ProblemSource stored_source(Database& db, const std::string& id, Version version);

}  // namespace misstep
