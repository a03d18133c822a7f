#pragma once

#include <optional>
#include <string>
#include <vector>

#include "math/units.hpp"

namespace misstep {

struct Domain {
  double from = 0;
  double to = 0;
  bool whole = false;
};

struct Variable {
  std::string name;
  std::optional<Domain> domain{};  ///< without one, every real number
  bool fixed = false;              ///< a parameter, on which a constant of integration may depend
};

/// The unit in which a part is answered.
struct AnswerUnit {
  std::vector<std::string> spellings;  ///< as the author wrote it, in each language; the first is shown
  std::optional<Measure> measure;      ///< nothing for a word that the table lacks, such as "apples"
};

enum class UpTo : std::uint8_t { Nothing, Constant, Multiple };
inline constexpr EnumNames<UpTo, 2> up_to_names{
    {{{UpTo::Constant, "constant"}, {UpTo::Multiple, "multiple"}}}};

// clang-format off
enum class WrittenAs : std::uint8_t {
  Anything, Exact, Factored, Expanded, LowestTerms, SingleFraction, PartialFractions, CompletedSquare,
};
inline constexpr EnumNames<WrittenAs, 7> written_as_names{{{
    {WrittenAs::Exact, "exact"}, {WrittenAs::Factored, "factored"}, {WrittenAs::Expanded, "expanded"},
    {WrittenAs::LowestTerms, "lowest-terms"}, {WrittenAs::SingleFraction, "single-fraction"},
    {WrittenAs::PartialFractions, "partial-fractions"}, {WrittenAs::CompletedSquare, "completed-square"}}}};
// clang-format on

/// How the numbers or formulas of an answer must be typed. Each kind names the options that it takes.
struct AmountForm {
  std::optional<AnswerUnit> unit{};
  bool needs_unit = false;
  bool count = false;       ///< a whole number, judged exactly
  bool calculation = true;  ///< whether 40/3 will do for 13.33
  std::optional<int> significant_figures{};
  std::optional<int> decimals{};
  std::vector<Variable> variables{};
  bool any_letter = false;  ///< letters beyond `variables` are variables too
  bool complex = false;
  bool common_log = false;  ///< log has the base 10
  WrittenAs written_as = WrittenAs::Anything;
  UpTo up_to = UpTo::Nothing;
  bool needs_constant = false;           ///< the + C
  bool repeats = false;                  ///< a double root is listed twice
  std::vector<std::string> forbidden{};  ///< forbidden.hpp names what can be
  bool margin = false;                   ///< 8 ± 1 is an interval, and its ends are neither open nor closed
};

/// How finely a number was written.
struct Precision {
  double last_place = 0;     ///< the worth of the last digit in the part's unit; 0 for a calculation
  int digits = 0;            ///< significant digits typed
  int doubtful_zeros = 0;    ///< the zeros of 1300, which may only hold places
  double unit_size = 1;      ///< of the unit typed, in the part's
  bool other_scale = false;  ///< a temperature, typed on a scale with another zero
};

/// One number of an answer, in the part's unit, or one formula.
struct Component {
  Expr value;
  Precision precision{};
  double nearest = 0;              ///< the double nearest to a number's true value
  bool squared = false;            ///< typed as σ or σ², so the rounding was done before squaring
  std::optional<Expr> as_typed{};  ///< before a change of unit, if its form matters
};

/// An answer as it was understood.
struct Answer {
  std::vector<Component> components{};  ///< none for a choice; mean then variance for a normal
  std::string read_as{};
  std::vector<Variable> variables{};  ///< the form's, then any others that were typed
  bool spread_named = false;          ///< the student said whether it is the variance or σ
  bool has_constant = false;          ///< of integration; the component has a number in its place
  std::optional<Expr> as_list{};      ///< a vector, a matrix or a finite set, as a step would hold it
  std::vector<std::string> picked{};  ///< the ids of options
};

}  // namespace misstep
