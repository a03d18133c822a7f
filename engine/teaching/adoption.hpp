#pragma once

#include "report/rubric_entry.hpp"
#include "teaching/regrading.hpp"

namespace misstep {

/// The mistakes that the class makes and the rubrics lack, each with an entry that is ready to use.
std::vector<DiscoveryView> discoveries(const Staff& staff, Lang lang);

/// Adds one of them, named by `problem` and `id`, to its rubric file, with the teacher's own `name`,
/// `hint_en` and `hint_ko` if they are given. Then the rubric diagnoses the class's old attempts, and nobody
/// loses credit. Refuses if the rubric would fail its check.
RegradeOutcome adopt(const Staff& staff, const Fields& request);

}  // namespace misstep
