#pragma once

#include "grading/scheme.hpp"

namespace misstep {

/// How a part is solved, on these numbers: the author's words, or else its steps line by line.
Wording worked_solution(const Variant& variant, const Question& part);

}  // namespace misstep
