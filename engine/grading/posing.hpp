#pragma once

#include <optional>

#include "grading/scheme.hpp"

namespace misstep {

/// The words of a question on a variant's numbers. A rounded number has as many digits as it takes to work
/// out every part from it, and `asked` too if that is a smaller question.
Wording pose(const Variant& variant, const Text& text, const Question* asked = nullptr);

/// Whether any number of digits lets the answer be worked out from the text's numbers.
bool shows_enough(const Variant& variant, const Text& text, const Question& question);

}  // namespace misstep
