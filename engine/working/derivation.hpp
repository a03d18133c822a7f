#pragma once

#include "grading/grade.hpp"
#include "working/chain.hpp"

namespace misstep {

// Parts of the kind `working`, which give a line to start from and a goal.

Line starting_line(const Variant& variant, const Question& part);

/// As the student is shown it.
std::string starting_latex(const Variant& variant, const Question& part);

/// What any part asks, with its starting line if it has one.
Wording pose_part(const Variant& variant, const Question& part);

Chain judge_derivation(std::span<const std::string> lines, const Variant& variant, const Question& part);

/// The last line as an answer to the part, if it has reached the goal. This needs no key.
std::optional<std::string> final_answer(const Chain& chain, const Variant& variant, const Question& part);

/// The answer, after these mistakes, as a last line.
std::string written_last_line(const Variant& variant, const Question& part, const Mistakes& mistakes = {});

/// What to do next with a line.
Wording next_move(const Line& line, const Question& part);

}  // namespace misstep
