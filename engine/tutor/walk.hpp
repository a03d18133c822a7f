#pragma once

#include <string_view>
#include <vector>

#include "grading/scheme.hpp"

namespace misstep {

/// A question smaller than a part, and where it comes from.
struct SmallQuestion {
  const Question* question = nullptr;
  const StepNote* step = nullptr;    ///< if it asks for a step
  const Mistake* mistake = nullptr;  ///< if it is a hint
  int hint_level = 0;

  explicit operator bool() const { return question != nullptr; }
};

/// Whether a step is the answer to this part or a later one, which help must not give away.
bool answers_a_part_from(const Problem& problem, const Question& first, int step);

SmallQuestion find_small_question(const Problem& problem, const Question& part, std::string_view id);

/// The questions that lead to a part's answer, in the order of the working. None of them is the answer to
/// this part or to a later one.
std::vector<SmallQuestion> walk_to(const Variant& variant, const Question& part);

/// A question of the walk whose answer shows which of two explanations holds.
SmallQuestion telling_question(const Variant& variant, const Question& part,
                               const std::vector<std::string>& first, const std::vector<std::string>& second);

}  // namespace misstep
