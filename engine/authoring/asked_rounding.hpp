#pragma once

#include <optional>
#include <string_view>

namespace misstep {

/// How a question says that its answer is to be rounded, as in "to 2 decimal places".
struct AskedRounding {
  std::size_t begin, end;  ///< of those words
  int digits;
  bool is_significant;

  [[nodiscard]] double applied_to(double value) const;
};

std::optional<AskedRounding> rounding_asked_in(std::string_view question);

}  // namespace misstep
