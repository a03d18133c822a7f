#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace misstep {

/// How well a cell names a role of data/headings.txt: 0 is best. Nothing if it does not name it.
std::optional<int> heading_rank(std::string_view role, std::string_view cell);

inline bool names(std::string_view role, std::string_view cell) {
  return heading_rank(role, cell).has_value();
}

/// The columns of a header that name a role, best first.
std::vector<std::size_t> columns_for(std::string_view role, std::span<const std::string> header);

}  // namespace misstep
