#pragma once

#include <map>
#include <string_view>
#include <vector>

namespace misstep {

/// The tables and texts of data/, by path. They are compiled in, so grading reads no file.
const std::map<std::string_view, std::string_view>& data_files();

/// The rows of a table in data/, split at "|" and trimmed, without comments and empty lines.
std::vector<std::vector<std::string_view>> data_table(std::string_view path);

}  // namespace misstep
