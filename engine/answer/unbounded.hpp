#pragma once

#include "answer/agreement.hpp"

namespace misstep {

// ∞, -∞ and DNE are answers but no numbers. Among doubles each has a stand-in that no calculation comes near.

/// For a formula that is one of them, or that names or chooses a step that is.
std::optional<double> stand_in_for(const Operand& formula);

std::optional<Expr> unbounded_for(double stand_in);

/// Nothing if the text says anything else.
std::optional<Expr> read_unbounded(std::string_view text);

}  // namespace misstep
