#pragma once

#include "answer/equivalence.hpp"

namespace misstep {

/// The same as compare_formulas, for complex values of real variables. The tolerance is on the distance in
/// the plane.
Comparison compare_complex(const Expr& answer, const Operand& reference, std::span<const Variable> variables,
                           const Tolerance& tolerance);

}  // namespace misstep
