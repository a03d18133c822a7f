#pragma once

#include "grading/scheme.hpp"

namespace misstep {

/// What help logs as its question when it has shown the last calculation.
inline constexpr const char* setup_id = "setup";

/// A part's last calculation with the numbers filled in, for each component of its answer. Worked out as it
/// stands, it is graded right. Empty if no such calculation can be made.
std::vector<Expr> last_calculation(const Variant& variant, const Question& part);

/// Finds the parts whose help would not end in one. It is a fault if the author's `setup` is wrong.
std::vector<Fault> prove_help(const std::shared_ptr<const Scheme>& scheme);

}  // namespace misstep
