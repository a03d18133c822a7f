#pragma once

#include <string_view>

#include "math/expr.hpp"

namespace misstep {

/// What the surroundings of a numeral rule out.
struct NumeralContext {
  bool comma_separates = false;  ///< inside max(1,2)
  bool single = false;           ///< after ^ or /, where 2 1/3 is no mixed number
  bool count = false;            ///< a count was asked for, so 3,072 has no decimal reading
  bool in_formula = false;       ///< where e is a number too, and 2·3 a product
};

/// Reads the number that starts at `at`, in any spelling, and moves `at` past it. Throws Unreadable.
Expr read_numeral(std::string_view text, std::size_t& at, const NumeralContext& context);

}  // namespace misstep
