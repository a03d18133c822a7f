#pragma once

#include "grading/result.hpp"
#include "working/line.hpp"

namespace misstep {

inline constexpr std::size_t max_working_lines = 60;

/// Lines of algebra, each judged by the one above it.
struct Chain {
  std::vector<LineMark> marks{};
  std::optional<std::size_t> wrong{};  ///< the first
  std::string_view slip{};
  Wording question{};                ///< on the wrong line, or else on the first that could not be read
  Wording closer{};                  ///< the next hint, with the place underlined
  std::optional<Line> last_sound{};  ///< before any wrong one
  std::optional<Line> last{};        ///< if the last line could be read
};

/// `start` is a line above them all, in the first of `variables`. Without an `unknown`, it is the letter that
/// the last line isolates.
Chain judge_chain(std::span<const std::string> lines, const std::optional<Line>& start = {},
                  std::span<const Variable> variables = {}, std::optional<int> unknown = {});

}  // namespace misstep
