#pragma once

#include "math/balls.hpp"

namespace misstep {

// Roots that no formula gives, found to a hundred digits.

/// Conditions are decided at this precision, at which values that agree to 77 digits count as equal.
inline constexpr long solving_bits = 512;

/// Nothing here can settle the question.
struct Undecided {};

Expr near_formula(const Ball& root);

/// Where a formula in one local crosses or touches zero, by a scan outward from 0 to ±10^9. Of a formula with
/// many such places it finds the nearest dozen on each side. Throws Undecided.
std::vector<Expr> scan_for_zeros(const Expr& formula, int slot);

}  // namespace misstep
