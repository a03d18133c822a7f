#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <mutex>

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

/// The problems as they are in the bank today, and as they were when students opened them. Threads may share
/// one.
class Library {
 public:
  explicit Library(const std::filesystem::path& folder) : bank_(folder) {}

  [[nodiscard]] const Bank& bank() const { return bank_; }

  /// The files as they stand. Throws NotFound or BankError.
  std::shared_ptr<const Edition> today(const std::string& id);

  /// The same, for a walk over many problems: it finds the files in `contents`, and does not list the folders
  /// anew.
  std::shared_ptr<const Edition> as_listed(const std::string& id);

  /// The same, except that a broken edit yields the last version that loaded. It may be a second out of date.
  std::shared_ptr<const Edition> last_good(Database& db, const std::string& id);

  /// Null where last_good would throw, so that one broken problem spoils no list.
  std::shared_ptr<const Edition> if_good(Database& db, const std::string& id);

  /// The files as a student opened them, even if `today` would now refuse them as misread.
  std::shared_ptr<const Edition> stored(Database& db, const std::string& id, Version version);

  struct Contents {
    std::vector<std::string> ids;
    Syllabus syllabus;
    Bank::Listing listing;
  };
  /// These too may be a second out of date.
  std::shared_ptr<const Contents> contents();

 private:
  using Clock = std::chrono::steady_clock;
  template <class Value>
  struct Recent {
    std::shared_ptr<const Value> value;
    Clock::time_point read_at;
    [[nodiscard]] bool fresh() const { return value && Clock::now() - read_at < std::chrono::seconds(1); }
  };

  std::shared_ptr<const Edition> edition_of(ProblemSource source);

  Bank bank_;
  std::recursive_mutex mutex_;
  std::map<std::pair<std::string, Version>, std::shared_ptr<const Edition>> editions_;
  std::map<std::string, Recent<Edition>> good_;
  Recent<Contents> contents_;
};

/// Keeps the text of the edition's files, unless the database has it.
void store_files(Database& db, const Edition& edition);

}  // namespace misstep
