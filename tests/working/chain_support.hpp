#pragma once

#include <fmt/format.h>

#include "base/strings.hpp"
#include "support.hpp"
#include "working/chain_result.hpp"

namespace misstep::test {

/// Lines are parted by semicolons.
inline Result judged(std::string_view text) {
  const std::vector<std::string_view> pieces = split(text, ';');
  return grade_chain(std::vector<std::string>(pieces.begin(), pieces.end()));
}

inline std::string outcome(std::string_view text) {
  const Result result = judged(text);
  if (result.wrong_line == 0) return std::string(name_of(result.verdict));
  return fmt::format("{} {}", result.wrong_line, result.slip ? result.slip->kind.value_or("") : "unnamed");
}

inline void expect_correct(std::initializer_list<const char*> workings) {
  for (const char* lines : workings)
    BOOST_TEST(outcome(lines) == "correct", lines << " is " << outcome(lines));
}

/// Each working with the number of its first wrong line.
inline void expect_wrong_lines(std::initializer_list<std::pair<const char*, std::size_t>> workings) {
  for (const auto& [lines, wrong] : workings)
    BOOST_TEST(judged(lines).wrong_line == wrong, lines << " is " << outcome(lines));
}

}  // namespace misstep::test
