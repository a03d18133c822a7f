#pragma once

#include "math/steps.hpp"

namespace misstep {

// Lists, vectors and matrices are formulas for their entries, so whatever works on a number works on them.
// A matrix is a list of rows.

inline constexpr std::size_t max_list_items = 200;
inline constexpr std::size_t max_matrix_side = 6;

inline bool is_list(const Expr& expr) { return expr.op == Op::List; }
inline bool is_matrix(const Expr& expr) {
  return is_list(expr) && !expr.args.empty() && is_list(expr.args[0]);
}

/// A formula with no operation on lists, and no Slope, Antiderivative or Recast, left in it: one number's, or
/// a list of such. Steps that hold a number stay as they are. Where shapes do not fit, the result has no
/// value.
Expr expanded(const Expr& formula, const Scope& scope);

/// Row by row. A number is its own only entry.
std::vector<Expr> entries_of(Expr array);

/// The inverse: a list, or with `columns` a matrix.
Expr array_of(std::vector<Expr> entries, std::size_t columns = 0);

}  // namespace misstep
