#pragma once

#include <functional>
#include <span>

#include "math/expr.hpp"

namespace misstep {

/// How far a formula's value moves in all, when each of its numbers that may be `rounded` moves by its last
/// place.
double play_of(const Expr& formula, const std::function<bool(const Expr&)>& rounded,
               std::span<const double> point = {});

/// Whether `gap` may be zero, since those of its decimals that `other` lacks were rounded. One may be cut
/// short, too.
bool is_rounding(Expr gap, const Expr& other, std::span<const double> point);

// These are about conditions, and throw Undecided.

/// For conditions in one letter.
bool is_rounded_from(const Expr& exact, const Expr& rounded, int slot);

/// `rounded`, with √5 for the 2.24 of x = 2.24 if that is one of the ends of `exact`.
Expr with_exact_ends(Expr rounded, const Expr& exact);

/// Whether a system in the first `count` letters has a few solutions, and `rounded` holds at each but for its
/// rounding.
bool holds_when_rounded(const Expr& system, const Expr& rounded, int count);

/// The line with each decimal that it takes over from `above` as a fraction, so that none passes for rounded.
Expr with_exact_decimals_of(const Expr& above, Expr line);

}  // namespace misstep
