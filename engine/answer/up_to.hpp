#pragma once

#include "answer/equivalence.hpp"

namespace misstep {

/// Whether two formulas differ by a constant, on each stretch where they have values.
Comparison compare_up_to_constant(const Expr& answer, const Operand& reference,
                                  std::span<const Variable> variables, const Tolerance& tolerance);

/// The key times the factor that would make it the answer, if the answer is a multiple of it. Nothing for an
/// answer that is zero.
std::optional<std::vector<Expr>> scaled_to_meet(const Answer& answer, std::span<const Expr> key,
                                                const Scope& scope);

}  // namespace misstep
