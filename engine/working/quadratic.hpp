#pragma once

#include "working/following.hpp"

namespace misstep {

// What students write on the side of a quadratic. All here throw as Following does.

struct DiscriminantTask {
  Expr condition;
  Expr proviso;  ///< on the leading coefficient, which the answer may add
};

/// The k² - 16 > 0 of a line under x² + kx + 4 = 0, which starts a task of its own.
std::optional<DiscriminantTask> task_on_discriminant(const Expr& line, const Expr& quadratic,
                                                     const Following& following);

/// The k > 0 under kx² + 4x + 1 > 0.
bool limits_leading_coefficient(const Expr& line, const Expr& quadratic, const Following& following);

/// The line with the equation's coefficients for a, b and c, if it has those letters and the equation has
/// not.
std::optional<Expr> with_coefficients_of(const Expr& equation, Expr line, const Following& following);

/// What a line says of the discriminant, or of a, b and c.
struct QuadraticClaim {
  Expr equation;  ///< the one that it would be true of
  bool holds = false;
};

std::optional<QuadraticClaim> claim_on_quadratic(const Expr& line, const Expr& equation,
                                                 const Following& following);

}  // namespace misstep
