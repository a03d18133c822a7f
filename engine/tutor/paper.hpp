#pragma once

#include "grading/scheme.hpp"
#include "tutor/turn.hpp"

namespace misstep {

// An exam is marked as paper is: by what stands on it at the end.

inline bool is_blank(const Action& action) { return action.text.empty() && action.working.empty(); }

/// Of all that was saved, part by part: the answer that counts, whatever was typed after it, and the turns
/// that are no answers. The last finished answer that can be read counts or, if there is none, the last such
/// draft.
std::vector<Turn> as_handed_in(const Problem& problem, std::vector<Turn> turns);

/// With credit for following on from the answers that count in `earlier` parts. Unfinished working is unread.
Result grade_on_paper(const Variant& variant, const Action& action, Turns earlier);

}  // namespace misstep
