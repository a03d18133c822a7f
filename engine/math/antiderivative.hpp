#pragma once

#include "math/expr.hpp"

namespace misstep {

/// An antiderivative by the local `letter`, of a formula with no steps. It knows a first course's methods:
/// the table, substitution, partial fractions and parts. Nothing where they do not reach.
std::optional<Expr> antiderivative_of(const Expr& formula, const Expr& letter);

}  // namespace misstep
