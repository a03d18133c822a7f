#pragma once

#include <optional>
#include <string>

namespace misstep {

struct LatexError {
  std::string message;  ///< in KaTeX's words
  std::size_t at = 0;   ///< a byte of the formula
};

/// Why the pages' own KaTeX cannot draw a formula. It runs in an embedded interpreter, which the first call
/// takes a quarter of a second to start. Threads may share it.
std::optional<LatexError> latex_error(const std::string& latex, bool displayed);

}  // namespace misstep
