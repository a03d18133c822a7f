#pragma once

#include <filesystem>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "bank/problem.hpp"
#include "bank/syllabus.hpp"
#include "bank/yaml.hpp"
#include "base/refusal.hpp"

namespace misstep {

/// The text of a problem and of its rubric, which is empty if there is none.
struct ProblemSource {
  std::string id;
  SourceFile problem;
  SourceFile rubric;
};

inline constexpr const char* misconceptions_id = "misconceptions";

/// Of a problem or a rubric that is edited in the browser.
inline constexpr std::size_t max_draft_bytes = 200'000;
inline constexpr std::size_t max_image_bytes = 5'000'000;

/// By the ending of a file's name.
const std::map<std::string, std::string>& image_types();

/// Throws BankError with every fault that it can find. Misreadings alone do not stop it: they are noted in
/// the problem.
Problem load_problem(const ProblemSource& source);

/// The title of a problem that may not load; empty if not even that can be read.
Wording title_in(const SourceFile& problem);

/// The start of a title, as an id can have it.
std::string id_from(const Wording& title);

/// A folder that holds problems/ and rubrics/. Each problem is read on its own, so a broken one harms no
/// other.
class Bank {
 public:
  explicit Bank(std::filesystem::path folder);

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  /// In the order of the chapters, then of the alphabet.
  [[nodiscard]] std::vector<std::string> ids() const { return in_order(files_in("problems"), syllabus()); }

  using Files = std::multimap<std::string, std::filesystem::path>;

  static std::vector<std::string> in_order(const Files& problems, const Syllabus& syllabus);

  /// Each file by its id, however its name is spelled on disk.
  struct Listing {
    Files problems;
    Files rubrics;
  };
  [[nodiscard]] Listing listing() const { return {files_in("problems"), files_in("rubrics")}; }

  /// One of these changes whenever the listing or the syllabus does.
  [[nodiscard]] std::vector<std::filesystem::path> listing_paths() const;

  /// Throws NotFound or BankError.
  [[nodiscard]] ProblemSource source(const std::string& id, const Listing& listing) const;
  [[nodiscard]] ProblemSource source(const std::string& id) const { return source(id, listing()); }

  /// The file that a text names as images/NAME, if it is there and is fit to be served.
  [[nodiscard]] std::optional<std::filesystem::path> image(std::string_view name) const;

  /// Whatever of the syllabus can be read. The rest adds to `faults`.
  [[nodiscard]] Syllabus syllabus(std::vector<Fault>* faults = nullptr) const;

  /// The syllabus's files, empty where there is none. Throws BankError.
  [[nodiscard]] std::vector<SourceFile> syllabus_files() const;

 private:
  [[nodiscard]] Files files_in(const char* subfolder) const;
  [[nodiscard]] SourceFile read(const Files& files, const std::string& id) const;

  std::filesystem::path folder_;
};

}  // namespace misstep
