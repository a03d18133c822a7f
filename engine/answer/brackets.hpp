#pragma once

#include <string_view>
#include <vector>

namespace misstep {

/// Where the bracket opens that ends `text`, or npos.
std::size_t last_group(std::string_view text);

/// The trimmed pieces between the separators that stand in no bracket. There is at least one.
std::vector<std::string_view> split_outside_brackets(std::string_view text, std::string_view separator);

}  // namespace misstep
