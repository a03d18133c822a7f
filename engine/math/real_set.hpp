#pragma once

#include "math/near.hpp"

namespace misstep {

// Solving conditions, which are comparisons joined by And and Or, with no steps in them. A comparison is
// false where a side has no value. All here throw Undecided.

/// A part of the real line.
struct RealSet {
  std::vector<Expr> ends;   ///< in rising order
  std::vector<bool> holds;  ///< below the first end, at it, above it, at the second, and so on

  [[nodiscard]] bool has_end(std::size_t index) const { return holds[2 * index + 1]; }
  [[nodiscard]] bool has_gap(std::size_t before_end) const { return holds[2 * before_end]; }
  [[nodiscard]] bool is_finite() const;
};

RealSet solve(const Expr& condition, int slot = 0);

/// As a list in rising order, each once. It has no value if they are not finitely many, or cannot be found.
Expr real_roots(const Expr& formula, int slot);

bool holds_at(const Expr& condition, std::span<const Expr> point);

/// A value for each of the first `count` locals at which just one of the conditions holds; nothing if they
/// have the same solutions.
std::optional<std::vector<Expr>> point_of_difference(const Expr& first, const Expr& second, int count);

}  // namespace misstep
