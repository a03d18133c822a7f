#pragma once

#include <span>
#include <vector>

#include "answer/form.hpp"

namespace misstep {

/// This many points in a row cover every declared domain evenly, and come close to both of its ends.
inline constexpr int points_in_a_round = 32;

/// Sets `point` to the `index`-th point at which formulas are compared. It is the same on every run.
/// Any first few points are spread out too. A variable with no domain takes both signs and many sizes.
void sample_point(std::span<const Variable> variables, int index, std::vector<double>& point);

}  // namespace misstep
