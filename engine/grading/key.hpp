#pragma once

#include <string>

#include "grading/replay.hpp"
#include "grading/scheme.hpp"

namespace misstep {

/// The answer as a careful student would type it, after making these mistakes. For a choice, the option's id.
std::string write_answer(const Variant& variant, const Question& question, const Mistakes& mistakes = {});

/// The right answer for people to read: rounded, with its unit, and a choice by its wording.
Wording show_answer(const Variant& variant, const Question& question);

/// Those that are right on these numbers.
std::vector<const Option*> right_options(const Variant& variant, const Question& question);

/// Whether the answer can be typed at all. A formula that is defined by an integral or a derivative cannot.
bool can_write_answer(const Variant& variant, const Question& question);

/// Whether the question's own answer is read back and accepted.
bool key_holds(const Variant& variant, const Question& question);

}  // namespace misstep
