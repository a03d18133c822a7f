#pragma once

#include <span>
#include <vector>

#include "math/calculus.hpp"
#include "math/expr.hpp"

namespace misstep {

// Functions that a library works out in doubles: the distributions, gcd and lcm.

std::vector<Function> computed_functions();

/// As "x, mean, sd".
std::string_view parameters_of_computed(std::string_view name);

/// NaN outside the function's domain. A whole result has no error.
Estimate compute(std::string_view name, std::span<const double> args);

}  // namespace misstep
