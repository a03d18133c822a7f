#pragma once

#include <algorithm>

#include "base/catalogue.hpp"
#include "people/table.hpp"

namespace misstep {

using Row = std::vector<std::string>;

inline constexpr std::size_t absent = std::string::npos;

/// Where a class list keeps what.
struct Layout {
  const Table* table = nullptr;
  std::size_t first_row = 0;  ///< of the students
  Row header{};
  std::size_t id = absent;
  std::size_t name = absent;
  std::size_t given = absent;
  std::size_t family = absent;
  std::size_t email = absent;
  std::size_t section = absent;
  std::size_t canvas_id = absent;
  std::size_t login = absent;

  [[nodiscard]] auto known_columns() const {
    return std::ranges::count_if(std::array{id, name, given, family, email, section, canvas_id},
                                 [](std::size_t column) { return column != absent; });
  }
};

/// By the headings or, with none, by the look of the cells. Refuses if that is not clear.
Layout find_layout(const std::vector<Table>& tables);

/// The table that looks most like a list: the one with most cells.
const Table& fullest_table(const std::vector<Table>& tables);

inline std::string cell_at(const Row& row, std::size_t column) {
  return column < row.size() ? row[column] : "";
}

Row filled_cells(Row row);

[[noreturn]] void refuse_row(const char* key, std::size_t index, Message::Values values = {});

}  // namespace misstep
