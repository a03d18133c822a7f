#pragma once

#include "answer/answer.hpp"

namespace misstep {

enum class Follows : std::uint8_t {
  Yes,
  WithMore,  ///< squaring, or clearing a denominator, has added solutions
  No,
};

bool is_equations(const Expr& condition);
bool is_system(const Expr& condition);
Expr with_sides_squared(const Expr& equation);

/// Values that stand for all that a case allows a parameter.
struct Assumption {
  int slot = 0;
  std::vector<Expr> values;
};

/// Decides whether one line follows from another. All here throw Undecided and OverBudget.
struct Following {
  std::span<const Variable> variables;
  std::optional<int> unknown;  ///< the letter that is solved for; the others may be divided by
  std::vector<Assumption> assumed{};

  [[nodiscard]] bool are_equal(const Expr& above, const Expr& below) const;

  /// `origin` is where this run of lines began, so solutions that it lacks may be dropped.
  [[nodiscard]] Follows of_conditions(const Expr& origin, const Expr& above, const Expr& below) const;

  /// Whether each solution of the first is one of the second.
  [[nodiscard]] bool implies(const Expr& first, const Expr& second) const;

  /// But for rounding.
  [[nodiscard]] bool same_solutions(const Expr& first, const Expr& second) const;
};

}  // namespace misstep
