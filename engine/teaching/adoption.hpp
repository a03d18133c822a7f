#pragma once

#include "report/rubric_entry.hpp"
#include "teaching/regrading.hpp"

namespace misstep {

/// The mistakes that the class makes and the rubrics lack, each with an entry that is ready to use.
std::vector<DiscoveryView> discoveries(const Staff& staff, Lang lang);

/// Adds one of them, named by `problem` and `id`, to its rubric, with the teacher's own `name`, `hint_en` and
/// `hint_ko` if they are given: for that teacher's classes or, from the command line, in the file. Then the
/// rubric diagnoses old attempts, and nobody loses credit. Refuses if the rubric would fail its check.
RegradeOutcome adopt(const Staff& staff, const Fields& request);

struct AdoptionRow {
  Id adoption;
  std::string problem, name, hint, by;
  MISSTEP_FIELDS(adoption, problem, name, hint, by)
};

std::vector<AdoptionRow> adoptions_view(const Staff& staff, Lang lang);

/// Only one's own.
RegradeOutcome undo_adoption(const Staff& staff, Id number);

}  // namespace misstep
