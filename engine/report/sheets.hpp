#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace misstep {

/// Text stays text, whatever it looks like.
using Cell = std::variant<std::string, double>;

using Cells = std::vector<Cell>;
using RowSink = std::function<void(const Cells&)>;

struct Sheet {
  std::string name;
  std::vector<Cells> rows;                          ///< the first is the header
  std::function<void(const RowSink&)> more_rows{};  ///< for a sheet that is too long to hold
};

/// UTF-8 with a byte order mark, by which Excel knows it. Text that a spreadsheet would run gets an
/// apostrophe.
void write_csv(const Sheet& sheet, const std::string& path);

void write_xlsx(const std::vector<Sheet>& sheets, const std::string& path);

}  // namespace misstep
