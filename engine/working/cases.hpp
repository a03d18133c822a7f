#pragma once

#include "working/following.hpp"
#include "working/line.hpp"

namespace misstep {

// Cases that are worked one after another, as x - 2 = 0 and then x - 3 = 0. These throw as Following does.

/// Whether the line has some of the solutions.
bool is_case_of(const Expr& whole, const Line& line, const Following& following);

/// Whether it has, and other lines see to the rest.
bool begins_cases_of(const Expr& whole, const Line& line, const Line& above, std::span<const Readings> later,
                     const Following& following);

/// The cases of a root or an absolute value may make up its square, which can have more solutions.
std::optional<Expr> square_for_cases(const Expr& condition);

}  // namespace misstep
