#pragma once

#include "working/following.hpp"
#include "working/line.hpp"

namespace misstep {

/// What the lines of one case take for granted, as x ≥ 1 under |x - 1| < 2x, or x > 0 of a length. All here
/// throw as Following does.
struct Supposition {
  Expr range;
  Line divided;  ///< the line that each case starts from

  /// With u or -u for each |u| whose sign the range settles.
  [[nodiscard]] Expr settled(Expr condition, const Following& following) const;

  /// Whether the step is sound within the range.
  [[nodiscard]] bool allows(const Expr& above, const Expr& below, const Following& following) const;
};

/// Whether it has an absolute value, or is an inequality that could be multiplied or divided by a letter.
bool depends_on_signs(const Expr& condition);

/// Whether the line is a range that ends where an absolute value or a denominator of `whole` is zero.
bool ends_at_changes_of_sign(const Line& line, const Expr& whole);

/// Whether neither range lies within the other.
bool are_other_cases(const Expr& first, const Expr& second, const Following& following);

}  // namespace misstep
