#pragma once

#include "people/table.hpp"

namespace misstep {

inline constexpr std::size_t max_unpacked_bytes = 40'000'000;

/// The visible sheets of an xlsx file, with each cell as it is shown where that matters for an id.
std::vector<Table> read_workbook(std::string_view bytes);

}  // namespace misstep
