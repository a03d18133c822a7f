#pragma once

#include "report/json.hpp"
#include "report/record.hpp"

namespace misstep {

/// Each mistake with who made it and how well each of its hints worked, commonest first.
Json tally_mistakes(const ClassRecord& all, Lang lang);

/// The wrong ideas that students have not yet repaired, commonest first. A mistake with no misconception is
/// its own.
Json tally_held(const ClassRecord& all, const Syllabus& syllabus, Lang lang);

Wording name_of(const Mistake& mistake);

/// The name of a mistake's misconception, or else its own.
Wording idea_behind(const Mistake& mistake, const Syllabus& syllabus);

}  // namespace misstep
