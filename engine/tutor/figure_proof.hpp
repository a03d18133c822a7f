#pragma once

#include "grading/scheme.hpp"

namespace misstep {

/// Draws each figure on several variants, and reports what nobody could see: an axis with no length, or a
/// mark that is never within its axes.
std::vector<Fault> prove_figures(const std::shared_ptr<const Scheme>& scheme);

}  // namespace misstep
