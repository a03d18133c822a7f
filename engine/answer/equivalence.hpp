#pragma once

#include "answer/agreement.hpp"
#include "answer/points.hpp"

namespace misstep {

struct Comparison {
  Agreement agreement = Agreement::Same;
  Point point{};                  ///< where a formula fails
  bool rounded_coarsely = false;  ///< a formula has the right terms, with too few digits
};

/// Whether two formulas are one function. The tolerance is for rounded numbers in the answer, and lets no
/// term be added, dropped or changed. Where a variable has no domain, they are compared where both have
/// values.
Comparison compare_formulas(const Expr& answer, const Operand& reference, std::span<const Variable> variables,
                            const Tolerance& tolerance);

/// The median size of the values that exist.
double typical_size(std::span<const double> values);

}  // namespace misstep
