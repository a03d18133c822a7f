#pragma once

#include "working/following.hpp"

namespace misstep {

/// What was done to a line, under which the next would follow.
struct LineSlip {
  std::string_view kind;
  std::string marked{};  ///< the line with the place underlined, in LaTeX; empty if no one place is at fault
};

/// For a line that does not follow. Nothing if no small edit explains it.
std::optional<LineSlip> find_line_slip(const Expr& above, const Expr& below, const Following& following);

}  // namespace misstep
