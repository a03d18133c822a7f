#pragma once

#include <functional>
#include <span>

#include "math/expr.hpp"

namespace misstep {

/// How far a formula's value moves in all, when each of its numbers that may be `rounded` moves by its last
/// place.
double play_of(const Expr& formula, const std::function<bool(const Expr&)>& rounded,
               std::span<const double> point = {});

}  // namespace misstep
