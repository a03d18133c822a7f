#pragma once

#include <string_view>

#include "grading/own_work.hpp"
#include "grading/result.hpp"

namespace misstep {

inline constexpr std::size_t max_written_characters = 5000;

/// Throws NotFound, which lists the near ones.
const Question& part_named(const Problem& problem, std::string_view id);

/// Grades one answer: a pure function of the problem, its numbers and the text. `part` is where the question
/// is asked, if it is a smaller one. Throws BankError if the question has no right answer on these numbers.
Result grade(const Variant& variant, const Question& question, std::string_view typed,
             const OtherAnswers& others = {}, std::string_view part = "");

/// A mistake's hints for one part, in the order in which they are earned.
std::vector<const Hint*> hints_for(const Mistake& mistake, std::string_view part);

/// A hint in the student's numbers. `result` is the answer that earned it.
Wording word_hint(const Hint& hint, const Variant& variant, const Result& result);

}  // namespace misstep
