#pragma once

#include "grading/result.hpp"
#include "working/following.hpp"
#include "working/line.hpp"

namespace misstep {

/// Where a line stands that does not follow from the one above.
struct Surroundings {
  const Following& following;
  const Expr& origin;
  const Line& above;
  std::span<const Readings> later;
  std::span<const Expr> definitions;
  std::optional<Expr> wanted;  ///< what a derivative would have to equal, to be a step
};

/// The mark of a line that is work on the side, and no step: a true sum, a check, a discriminant, a domain,
/// the boundary of an inequality. Nothing if it is a step. Throws as Following does.
std::optional<LineMark> mark_as_aside(const Line& line, const Surroundings& around);

}  // namespace misstep
