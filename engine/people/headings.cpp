#include "people/headings.hpp"

#include <algorithm>
#include <map>

#include "base/data_files.hpp"
#include "people/table.hpp"

namespace misstep {

std::optional<int> heading_rank(std::string_view role, std::string_view cell) {
  static const auto ranks = [] {
    std::map<std::pair<std::string_view, std::string>, int> table;
    std::map<std::string_view, int> rows_seen;
    for (const std::vector<std::string_view>& row : data_table("headings.txt")) {
      for (const std::string_view word : std::span(row).subspan(1))
        table[{row[0], heading_key(word)}] = rows_seen[row[0]];
      ++rows_seen[row[0]];
    }
    return table;
  }();
  const auto found = ranks.find({role, heading_key(cell)});
  if (found != ranks.end()) return found->second;
  // 성명(영문) is a name too, if there is no better one.
  constexpr int qualified = 100;
  const std::size_t bracket = std::min(cell.find_first_of("(["), cell.find("（"));
  const auto plain =
      bracket != std::string_view::npos ? heading_rank(role, cell.substr(0, bracket)) : std::nullopt;
  return plain ? std::optional(*plain + qualified) : std::nullopt;
}

std::vector<std::size_t> columns_for(std::string_view role, std::span<const std::string> header) {
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < header.size(); ++i) {
    if (names(role, header[i])) columns.push_back(i);
  }
  std::ranges::stable_sort(columns, {},
                           [&](std::size_t column) { return heading_rank(role, header[column]); });
  return columns;
}

}  // namespace misstep
