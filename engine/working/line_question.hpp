#pragma once

#include "base/catalogue.hpp"
#include "working/line_slip.hpp"

namespace misstep {

/// What a student is asked about a line that does not follow.
struct LineQuestion {
  Wording first;
  Wording closer;  ///< the next hint, with the place underlined
};

LineQuestion ask_about(std::size_t line, const Expr& above, const Expr& below,
                       const std::optional<LineSlip>& slip, std::span<const Variable> variables);

}  // namespace misstep
