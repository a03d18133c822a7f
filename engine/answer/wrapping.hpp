#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace misstep {

/// "I don't know", or the like, in place of an answer.
bool asks_for_help(std::string_view line);

/// An answer as one plain line, without the quotes, dollar signs and closing words around it.
/// Refuses one that is empty or that offers alternatives.
std::string plain_line(std::string_view typed);

/// The values of `x = 200/15 = about 13.3`, in order, without their labels and opening words. There is at
/// least one, and the last is the answer.
std::vector<std::string_view> worked_values(std::string_view line);

/// Puts what is said in another order into the order of a formula: 분당 5명, 3분의 40, $5.
std::string in_formula_order(std::string_view value);

}  // namespace misstep
