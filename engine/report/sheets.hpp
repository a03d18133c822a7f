#pragma once

#include <string>
#include <variant>
#include <vector>

namespace misstep {

/// A sum over the cells of its row, from one column to the one before its own.
struct RowTotal {
  int from_column;
  double value;
};

/// Text stays text, whatever it looks like.
using Cell = std::variant<std::string, double, RowTotal>;

struct Sheet {
  std::string name;
  std::vector<std::vector<Cell>> rows;  ///< the first is the header
};

/// UTF-8 with a byte order mark, by which Excel knows it. Text that a spreadsheet would run gets an
/// apostrophe.
std::string to_csv(const Sheet& sheet);

std::string to_xlsx(const std::vector<Sheet>& sheets);

}  // namespace misstep
