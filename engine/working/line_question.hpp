#pragma once

#include "base/catalogue.hpp"
#include "working/line_slip.hpp"

namespace misstep {

struct StepPlace {
  std::size_t line = 0;         ///< from 1
  bool is_within_line = false;  ///< the step before it is in the same line
};

/// What a student is asked about a line that does not follow.
struct LineQuestion {
  Wording first;
  Wording closer;  ///< the next hint, with the place underlined
};

LineQuestion ask_about(StepPlace place, const Expr& above, const Expr& below,
                       const std::optional<LineSlip>& slip, std::span<const Variable> variables);

/// About a discriminant, or a, b and c.
LineQuestion ask_about_coefficients(StepPlace place, bool has_false_sum);

}  // namespace misstep
