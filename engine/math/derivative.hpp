#pragma once

#include "math/steps.hpp"

namespace misstep {

/// The derivative by one local, as a formula. Nothing where a part of it has no rule, as floor has none.
std::optional<Expr> derivative_of(const Expr& formula, int slot, const Scope& scope = {});

}  // namespace misstep
