#pragma once

#include "io/fields.hpp"
#include "store/library.hpp"

namespace misstep {

// What can be tried with a bank alone. Nothing here is stored.

/// A result in full, for authors and scripts.
struct ResultView {
  std::string_view verdict;
  double score;
  std::string read_as;
  Ids mistakes;
  std::vector<Ids> alternatives;
  Nullable<Slip> slip;
  bool sure;
  std::string feedback;
  Nullable<std::size_t> wrong_line;
  std::optional<std::vector<std::string_view>> marks{};  ///< one for each line of working
  std::optional<ByName<std::string>> created{};          ///< a class or a student, by a submission
  MISSTEP_FIELDS(verdict, score, read_as, mistakes, alternatives, slip, sure, feedback, wrong_line, marks,
                 created)
};

ResultView result_view(Result result, Lang lang);

/// The variant that a request's `seed` and `given` name.
Variant variant_for(const Edition& edition, const Fields& request);

/// Grades `answer` to `part`, given the `earlier` answers.
Result try_answer(const Edition& edition, const Fields& request);

/// Compares `answer` with `expected`.
Result try_pair(const Fields& request, Lang lang);

/// Judges `lines` of algebra, each by the one before.
Result try_lines(const Fields& request);

struct OptionView {
  std::string id, text;
  MISSTEP_FIELDS(id, text)
};

struct ShownPart {
  std::string id;
  std::string_view kind;
  std::string ask;
  double points;
  std::optional<std::string> unit{};
  std::optional<std::vector<OptionView>> options{};
  std::optional<std::string_view> up_to{}, form{};
  std::optional<bool> property{};
  std::optional<std::string> start{};  ///< in LaTeX
  MISSTEP_FIELDS(id, kind, ask, points, unit, options, up_to, form, property, start)
};

/// A variant as a student meets it, in Markdown.
struct ShownVariant {
  std::string id, title, source, background, statement;
  std::map<std::string, double> given;
  std::vector<ShownPart> parts{};
  std::optional<ByName<std::string>> answers{}, solutions{};
  MISSTEP_FIELDS(id, title, source, background, statement, given, parts, answers, solutions)
};

ShownVariant show_variant(const Variant& variant, bool solution, Lang lang);

}  // namespace misstep
