#pragma once

#include "answer/agreement.hpp"
#include "answer/points.hpp"

namespace misstep {

/// Where two formulas must be compared.
///
/// A formula keeps one law as long as each of its guards keeps its sign: the argument of abs or of a root, a
/// divisor, the gap between the two sides of max. A piece is a region where all guards of both formulas do,
/// so a few sure points settle the whole of it. The pieces are found in doubles, which decide nothing.
struct Survey {
  std::vector<std::vector<Point>> pieces;
  std::vector<Point> suspects;  ///< the doubles differ here, or a law may change with no sign changing
  std::vector<Point> shared;    ///< both have values here; the first of each piece come first
};

Survey survey(const Operand& answer, const Operand& reference, std::span<const Variable> variables);

/// Whether a formula can change its law, or cease to have a value, from one stretch to the next.
bool has_pieces(const Expr& formula);

}  // namespace misstep
