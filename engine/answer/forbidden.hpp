#pragma once

#include <string>
#include <vector>

#include "math/expr.hpp"

namespace misstep {

inline constexpr const char* forbidden_decimals = "decimals";
inline constexpr const char* forbidden_unreduced = "unreduced";

/// What a part can keep out of its answer: those two, the signs + - * / ^ !, and the functions.
const std::vector<std::string>& forbiddable();

/// Throws Unreadable.
void refuse_forbidden(const Expr& typed, const std::vector<std::string>& forbidden);

}  // namespace misstep
