#pragma once

#include "bank/bank.hpp"
#include "importing/sketch.hpp"

namespace misstep::importing {

/// The two files. `origin` is the digest by which a later import knows the question, and the notes are
/// comments in `lang`.
ProblemSource files_of(const Sketch& sketch, const std::string& origin, Lang lang);

/// That digest, or nothing for a problem that was not imported.
std::string origin_of(std::string_view problem_text);

}  // namespace misstep::importing
