#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace misstep {

/// Trimmed cells, in rows that are numbered as the user sees them: `rows[0]` is row 1.
struct Table {
  std::vector<std::vector<std::string>> rows{};
  std::string sheet{};  ///< in a workbook
};

/// The tables that a file may hold: a workbook's visible sheets, or its text split at each separator that it
/// has. The caller knows which header to look for, so it picks.
std::vector<Table> read_tables(std::string_view bytes, const std::string& encoding);

/// A cell without the invisible marks, odd spaces and line breaks that spreadsheets leave.
std::string clean_cell(std::string_view text);

/// A heading in lower case, without its spaces and punctuation.
std::string heading_key(std::string_view cell);

}  // namespace misstep
