#pragma once

#include <optional>
#include <string>
#include <vector>

#include "answer/answer.hpp"
#include "answer/tolerance.hpp"
#include "grading/result.hpp"

namespace misstep {

/// An answer and the value that is expected of it, with no problem file behind them.
struct Pair {
  std::string_view kind = "number";
  std::string_view expected{};
  std::string_view answer{};
  std::optional<Tolerance> tolerance{};  ///< by default 0.5%, and none for formulas in letters
  AmountForm demands{};     ///< without variables, every letter but e is one, over all real numbers
  bool difference = false;  ///< the temperature is one
};

/// The feedback is in `lang` alone. Throws NotFound for an unknown kind, and std::invalid_argument if the
/// expected value cannot be read.
Result grade_pair(const Pair& pair, Lang lang);

}  // namespace misstep
