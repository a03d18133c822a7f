#pragma once

#include "math/polynomial.hpp"

namespace misstep {

// Functions that change how a formula is shown, and not its value. The formula has no steps.

std::vector<Function> recasting_functions();

/// By the function of this name. A list or a condition is recast piece by piece.
Expr recast(std::string_view name, Expr formula);

/// With no common factor, and a primitive bottom.
Fraction cancelled(const Fraction& fraction);

/// Over the integers. A whole number is a product of primes.
Expr factorised(const Expr& formula);

}  // namespace misstep
