#pragma once

#include "bank/bank.hpp"
#include "importing/sketch.hpp"

namespace misstep::importing {

/// The files of a sketch, once they pass `check` and the question's own tests. Feedback that stands in the
/// way is left out, with a note; nothing that bears on a score is. Throws Skip.
ProblemSource finished(Sketch& sketch, const std::string& origin, Lang lang);

}  // namespace misstep::importing
