#pragma once

#include "answer/agreement.hpp"
#include "answer/points.hpp"

namespace misstep {

/// A typed formula with its numbers as they were before rounding: √3·x, to many digits, for 1.732x.
struct Unrounded {
  Expr formula;
  Tolerance accuracy;  ///< far below its smallest term
  bool coarse;         ///< a number was rounded harder than the tolerance allows
  bool fine;           ///< every number is right to four digits
};

/// Moves the formula's own numbers, by no more than rounding would, until it meets the reference at some of
/// `points`. No such move adds or removes a term. The caller must still compare the two everywhere.
std::optional<Unrounded> unround(const Expr& typed, const Operand& reference, std::span<const Point> points,
                                 const Tolerance& tolerance);

}  // namespace misstep
