#pragma once

#include <mutex>

#include "authoring/preview.hpp"
#include "library/access.hpp"

namespace misstep {

inline constexpr std::size_t max_import_upload_bytes = 100'000'000;

struct ImportRow {
  std::string name, category;
  std::string reason;  ///< why it is skipped, if it is
  std::vector<std::string> notes;
  MISSTEP_FIELDS(name, category, reason, notes)
};

struct ImportState {
  std::string token;
  std::size_t done = 0, total = 0;
  std::vector<ImportRow> rows{};  ///< once all are converted
  MISSTEP_FIELDS(token, done, total, rows)
};

struct ImportedQuestion {
  std::string problem_text, rubric_text;
  VariantPreview variant;
  MISSTEP_FIELDS(problem_text, rubric_text, variant)
};

/// Files of questions on their way into teachers' libraries, at most one for each teacher. Nothing is stored
/// before `keep`. The page repeats a step until it is done, so no request holds its lane for long. All but a
/// first `receive` name the import by its `token`. Threads may share it.
class Imports {
 public:
  /// Takes a piece of the file as `file`. With its `name` comes the last piece.
  ImportState receive(const Author& author, const Fields& request, Lang lang);
  ImportState convert(const Author& author, const Fields& request, Lang lang);

  /// The one in the row `number`, on the request's seed.
  ImportedQuestion question(const Author& author, const Fields& request, const Typesetter& typeset);
  std::optional<std::string> image(Id teacher, const std::string& name);

  /// Publishes the converted questions in the teacher's library.
  ImportState keep(const Author& author, const Fields& request);

 private:
  struct Work;
  struct Entry {
    std::shared_ptr<Work> work;
    std::string token;
    Time used_at = 0;
    std::size_t file_bytes = 0, image_bytes = 0;
    std::map<std::string, std::string> images{};  ///< which many questions may share
  };

  /// Returns its token.
  std::string start(const Author& author);

  /// Runs `change` on the import, and refuses if all of them then hold too much.
  void with_entry(const Author& author, const std::string& token, const std::function<void(Entry&)>& change);
  std::shared_ptr<Work> work_of(const Author& author, const std::string& token);

  std::mutex mutex_;
  std::map<Id, Entry> entries_;
};

}  // namespace misstep
