#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "answer/form.hpp"
#include "answer/tolerance.hpp"
#include "bank/fault.hpp"
#include "bank/figure.hpp"
#include "bank/syllabus.hpp"
#include "bank/text.hpp"
#include "math/steps.hpp"

namespace misstep {

inline constexpr int file_format = 1;

struct Given {
  double value = 0;  ///< at seed 0
  std::vector<double> choices{};
  double from = 0;
  double by = 0;
  std::uint64_t count = 1;            ///< how many values a draw chooses among
  std::size_t differs_from_last = 0;  ///< so many givens, in a list of distinct values
  int decimals = 0;                   ///< that are shown even if they are zeros

  [[nodiscard]] double in_range(std::uint64_t index) const;
};

struct Condition {
  Expr formula;
  Place place;
};

struct Marking {
  Tolerance tolerance = default_tolerance;
  std::optional<Tolerance> near{};
  double points = 1;
  double follow_through = 1;  ///< the credit for right work from a wrong earlier answer
  bool common_log = false;
  bool needs_working = false;
  double method_credit = 0;  ///< for working that is right but for one slip of arithmetic
};

/// An option of a choice, or a condition of a property. The mistake or hint is for picking it, or for failing
/// it.
struct Option {
  std::string id;
  Text text;
  std::string mistake{};
  Text hint{};
  Place place{};
  Expr holds{};
};

/// What a part of the kind `working` starts from. The part's form is that of its last line.
struct Derivation {
  enum class Goal : std::uint8_t { Solve, Rearrange, Simplify, Differentiate };
  Goal goal = Goal::Solve;
  std::vector<Variable> variables{};
  int unknown = 0;
  Expr start{};
};

inline constexpr std::string_view working_kind = "working";
inline constexpr std::string_view written_kind = "written";

/// Anything that a student is asked and graded on: a part, a hint's smaller question, or a step.
struct Question {
  std::string id;
  Text ask{};
  Form form{};
  Wording unit{};
  /// A formula for each component. For a choice, one for each option, which holds when that option is right.
  std::vector<Expr> answer{};
  std::vector<Option> options{};
  Marking marking{};
  Text solution{};
  Text if_wrong{};            ///< added to the reply to an answer that is none of the mistakes
  std::vector<Expr> setup{};  ///< the last calculation as the walk leads to it, in place of the answer's own
  std::vector<Question> walk{};  ///< smaller questions that lead to this one, in place of its steps
  Place place{};
  bool shuffled = false;
  /// Of a property: any answer is right that meets them all, and `answer` is only an example.
  std::vector<Option> conditions{};
  int yours = 0;  ///< the step by which they speak of the student's answer
  std::optional<Derivation> derivation{};

  bool by_hand = false;  ///< a teacher marks it; its one option is the model answer

  [[nodiscard]] std::string_view kind() const {
    return derivation ? working_kind : by_hand ? written_kind : form.name();
  }

  /// The unit that stands beside the box.
  [[nodiscard]] Wording shown_unit() const { return form.amount_rules().needs_unit ? Wording{} : unit; }

  [[nodiscard]] Comparison compare(const Answer& typed, const Scope& scope) const;

  /// Whether the mistake can be made here without a replay: by an option, a condition or the kind itself.
  [[nodiscard]] bool names_mistake(std::string_view mistake) const;

  /// The step that holds the whole answer, if the components are its entries.
  [[nodiscard]] const Expr* whole_answer() const;
};

struct Hint {
  Text text{};
  std::optional<Question> question{};
  std::vector<std::string> parts{};  ///< where it is given; everywhere if empty
  Place place{};
};

struct Mistake {
  std::string id;
  Wording name{};  ///< for teachers
  std::string misconception{};
  std::optional<Misconception> own_misconception{};  ///< if the rubric itself says what that is
  std::vector<std::pair<int, Expr>> instead{};
  std::vector<std::string> parts{};  ///< where it may apply; everywhere if empty
  std::vector<Hint> hints{};
  double credit = 0;
  bool notation = false;  ///< σ in the variance's place: it belongs to the kind, and replaces no step
  Place place{};
};

/// What the bank, or else the rubric, says of a mistake's misconception; or null.
const Misconception* misconception_of(const Mistake& mistake, const Syllabus& syllabus);

/// An author's own test of a rubric.
struct Example {
  std::string part;
  std::string answer;
  std::string verdict;
  std::vector<std::string> mistakes{};
  std::map<std::string, double> given{};
  std::map<std::string, std::string> earlier{};
  Place place{};
};

/// How a step is spoken of to a student.
struct StepNote {
  Text name{};
  bool hidden = false;     ///< an import named it, so its name means nothing to a student
  bool described = false;  ///< by the author; otherwise the name is made from the step's own
  bool asked = false;      ///< the author named it or wrote its question, so it is worth a student's time
  Question question{};     ///< has no answer if the step cannot be asked for
  Text why{};
  Place place{};
};

/// The question of why on which a problem ends. It is not graded.
struct Reflection {
  Text ask{};
  Text model_answer{};
};

/// A problem with its rubric, checked and immutable.
struct Problem {
  std::string id;
  Wording title;
  Wording source;
  bool is_private = false;  ///< open for practice only where a teacher has given it
  std::vector<std::string> skills;
  std::vector<Given> given;
  /// The givens, then the author's steps, then steps with no name that a formula can use: a part's answer,
  /// and the former definition of a step that a mistake replaces.
  std::vector<Step> steps;
  std::size_t stated =
      0;  ///< the first steps, which are no working: givens, and the lists and columns made of them
  std::map<std::string, std::vector<Wording>>
      text_columns;                  ///< of the tables; each is a step that holds its row
  std::vector<std::string> letters;  ///< those that a formula in a text may have
  std::vector<StepNote> notes;       ///< beside the steps
  std::vector<Condition> requirements;
  std::vector<Condition> checks;
  Text background;
  Text statement;
  std::vector<Question> parts;
  std::optional<Reflection> reflection;
  std::vector<Figure> figures;
  std::vector<Mistake> mistakes;
  std::vector<Example> examples;
  Marking default_marking;
  Place given_place;
  /// Where YAML read the files otherwise than they were meant. Only a version that students have already
  /// opened may be used with any.
  std::vector<Fault> misreadings;

  [[nodiscard]] const Question* find_part(std::string_view part_id) const;
  [[nodiscard]] const Mistake* find_mistake(std::string_view mistake_id) const;
  [[nodiscard]] std::vector<std::string> part_ids() const;
  [[nodiscard]] std::vector<std::string> given_names() const;
};

/// Whether `parts`, a list that narrows a mistake or a hint, lets it reach this part.
bool reaches(const std::vector<std::string>& parts, std::string_view part);

}  // namespace misstep
