#pragma once

#include <span>
#include <vector>

#include "answer/answer.hpp"
#include "answer/tolerance.hpp"
#include "math/steps.hpp"

namespace misstep {

/// One side of a comparison: a formula and what it is evaluated in.
struct Operand {
  const Expr& formula;
  Scope scope{};
};

/// How far apart two values may lie.
struct Allowance {
  const Tolerance& tolerance;
  double scale = 0;     ///< a relative tolerance applies to this when the reference is smaller
  double at_least = 0;  ///< the rounding that the part itself asks for
  int times = 1;

  /// The same in doubles, for a replay: how many times this allowance `value` lies from `right`.
  [[nodiscard]] double distance(double value, double right) const;
};

enum class Agreement : std::uint8_t { Same, Different, NoAnswerValue, NoReferenceValue, Unsure };

/// Compares two values in ball arithmetic, raising the precision until the outcome is beyond rounding.
/// Balls that overlap are the same only once they are tiny beside what is being told apart.
Agreement agree_at(const Operand& answer, const Operand& reference, std::span<const double> point,
                   const Allowance& allowance);

/// The double nearest to the true value, which plain doubles lose in 5 + e^99 - e^99. NaN if there is none.
double nearest_value(const Expr& formula, std::span<const double> point);

/// The same for a number. Refuses one that has no value, or is too large or too uncertain to evaluate.
double require_sure_value(const Expr& number);

/// Refuses a formula that has a value nowhere.
void require_sure_formula(const Expr& formula, std::span<const Variable> variables);

}  // namespace misstep
