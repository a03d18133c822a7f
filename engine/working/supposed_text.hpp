#pragma once

#include <optional>
#include <string>

namespace misstep {

struct SupposedText {
  std::string range, rest;
};

/// Parts "case 1: x ≥ 1", "if x < 0, …", "x > 0이므로 …" and "x = 5 (x > 0)" at their words. What stands as
/// the range may prove to be none.
std::optional<SupposedText> split_supposition(std::string_view typed);

}  // namespace misstep
