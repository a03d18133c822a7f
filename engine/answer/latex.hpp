#pragma once

#include <string>
#include <string_view>

namespace misstep {

inline constexpr int max_nesting = 60;

/// Rewrites the LaTeX in `text` as one would type it on a line. Unknown commands stay as they are.
/// Throws Unreadable for braces that do not pair up or that nest too deep.
std::string latex_to_line(std::string_view text);

/// The same for a person to read, without the brackets that only a parser needs.
std::string latex_for_reading(std::string_view text);

}  // namespace misstep
