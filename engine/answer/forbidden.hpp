#pragma once

#include <string>
#include <vector>

#include "math/expr.hpp"

namespace misstep {

inline constexpr const char* forbidden_decimals = "decimals";
inline constexpr const char* forbidden_unreduced = "unreduced";
inline constexpr const char* forbidden_arithmetic = "arithmetic";  ///< all but one number or one fraction

/// What a part can keep out of its answer: those three, the signs + - * / ^ ! (, pi, e, and the functions.
const std::vector<std::string>& forbiddable();

/// Throws Unreadable.
void refuse_forbidden(std::string_view text, const Expr& typed, const std::vector<std::string>& forbidden);

}  // namespace misstep
