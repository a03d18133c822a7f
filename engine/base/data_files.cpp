#include "base/data_files.hpp"

#include "base/strings.hpp"

namespace misstep {

std::vector<std::vector<std::string_view>> data_table(std::string_view path) {
  std::vector<std::vector<std::string_view>> rows;
  for (const std::string_view line : split(data_files().at(path), '\n')) {
    if (!line.empty() && line.front() != '#') rows.push_back(split(line, '|'));
  }
  return rows;
}

}  // namespace misstep
