#pragma once

#include <string>
#include <string_view>

namespace misstep {

/// Stands after the "(" that a set's opening brace has become, since LaTeX's braces become brackets too.
inline constexpr std::string_view brace_mark = "⦃";

/// A set or a condition as one plain line, with one sign for each relation: ≤ ≥ ≠ ± ∪ (for "or" too), ∩ (for
/// "and"), ∖, ∅ and ℝ. Throws Unreadable.
std::string relation_line(std::string_view typed);

}  // namespace misstep
