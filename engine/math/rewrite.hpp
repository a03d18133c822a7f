#pragma once

#include "math/steps.hpp"

namespace misstep {

/// The formula in its variables alone: steps written out, lists expanded, and all of it tidied.
Expr written_out(const Expr& formula, const Scope& scope);

/// A line for a student to work on: numbers in place of steps, and signs joined, but nothing that is written
/// as a sum or a product of terms worked out.
Expr as_given(const Expr& formula, const Scope& scope);

/// The formula with the value of each step in place of its name, as a line of a worked solution shows it.
Expr with_values(const Expr& formula, const Scope& scope);

}  // namespace misstep
