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
};

/// The unit in which a part is answered.
struct AnswerUnit {
  std::vector<std::string> spellings;  ///< as the author wrote it, in each language; the first is shown
  std::optional<Measure> measure;      ///< nothing for a word that the table lacks, such as "apples"
};

/// How a number must be typed.
struct AmountForm {
  std::optional<AnswerUnit> unit{};
  bool needs_unit = false;
  bool count = false;       ///< a whole number, judged exactly
  bool calculation = true;  ///< whether 40/3 will do for 13.33
  std::optional<int> significant_figures{};
  std::optional<int> decimals{};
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
  double nearest = 0;    ///< the double nearest to a number's true value
  bool squared = false;  ///< typed as σ or σ², so the rounding was done before squaring
};

/// An answer as it was understood.
struct Answer {
  std::vector<Component> components{};  ///< none for a choice; mean then variance for a normal
  std::string read_as{};                ///< for a choice, the option's id
  std::vector<Variable> variables{};    ///< the form's, then any others that were typed
  bool spread_named = false;            ///< the student said whether it is the variance or σ
};

}  // namespace misstep
