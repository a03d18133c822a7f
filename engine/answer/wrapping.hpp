#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "answer/answer.hpp"

namespace misstep {

/// "I don't know", or the like, in place of an answer.
bool asks_for_help(std::string_view line);

/// An answer as one plain line, without the quotes, dollar signs and closing words around it.
/// Refuses one that is empty or that offers alternatives.
std::string plain_line(std::string_view typed);

/// `x = 200/15 = about 13.3`, without its label and opening words.
struct Working {
  std::vector<std::string_view> earlier;
  std::string_view answer;
  bool labelled = false;
};

/// `variables` are those of a formula, which can be no label.
Working read_working(std::string_view line, std::span<const Variable> variables = {});

/// How far working may lie from its own result, which may have been rounded on the way.
inline constexpr double working_slack = 0.05;

/// Refuses working that says something else than its answer, as 200/15 = 15 and y + 5 = 3x - 1 do. `agrees`
/// may throw Unreadable: after a label, as in v = d/t = 20, a side in symbols is passed over.
void require_agreeing(const Working& working, const std::function<bool(std::string_view)>& agrees);

/// Puts what is said in another order into the order of a formula: 분당 5명, 3분의 40, $5.
std::string in_formula_order(std::string_view value);

}  // namespace misstep
