#pragma once

#include <map>
#include <string>
#include "bank/bank.hpp"
#include "base/wording.hpp"

namespace misstep {

/// On one line, and fit to stand inside […] or {…}.
std::string yaml_quoted(std::string text);

/// As the value of a top-level key, or of one that is indented by `margin`. It keeps its line breaks.
std::string yaml_text(std::string_view text, std::string_view margin = "");

std::string yaml_wording(const Wording& words);

/// A mistake as a rubric declares it.
struct RubricEntry {
  std::string id;
  std::map<std::string, std::string> instead;
  Wording name;
  Wording hint;
  std::string stem{};  ///< of its id: the step and the kind of slip
};

/// The lines that go under `mistakes:`.
std::string to_yaml(const RubricEntry& entry, std::string_view indent = "  ");

/// The key `misconceptions`, with all that goes under it.
std::string to_yaml(const std::map<std::string, Misconception>& misconceptions);

/// The rubric's text with the entry added, and all else as it was.
std::string with_entry(std::string_view rubric, const RubricEntry& entry);
ProblemSource with_entry(ProblemSource source, const RubricEntry& entry);

/// The text of chapters.yaml with these problems at the end of a chapter, which is added if it is new. Throws
/// BankError.
std::string with_chapter(const SourceFile& chapters, const std::string& title,
                         const std::vector<std::string>& ids);

}  // namespace misstep
