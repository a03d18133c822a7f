#pragma once

#include "math/expr.hpp"

namespace misstep {

/// One operation on tidy operands, as a textbook would print it: numbers worked out where they come out even
/// or as a fraction, nothing that changes nothing (+ 0, × 1), one coefficient in front, and signs moved
/// outward.
Expr tidied(Expr expr);

/// A whole number or a small fraction, if the value is one.
std::optional<Expr> as_fraction(double value);

}  // namespace misstep
