#pragma once

#include <string_view>
#include <vector>

namespace misstep {

/// 1/2 [1 2; 3 4] and (1, 1)/√2: something in brackets, and what scales it.
struct Scaled {
  std::string_view factor, inside, divisor;
  bool bracketed = false;
};

Scaled split_scaled(std::string_view value);

/// The entries between "&", commas or else spaces. `count` settles whether a comma is a decimal mark; 0 if
/// unknown.
std::vector<std::string_view> split_row(std::string_view row, std::size_t count);

/// The rows between semicolons, or each in its own brackets.
std::vector<std::string_view> split_rows(std::string_view inside);

}  // namespace misstep
