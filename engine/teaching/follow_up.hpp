#pragma once

#include "people/staff.hpp"

namespace misstep {

struct FollowUp {
  Id assignment;
  std::vector<std::string> students, problems;
  MISSTEP_FIELDS(assignment, students, problems)
};

/// Assigns problems that test an idea to just the students who hold it. Reads `problem` and `mistake`, and
/// optionally `title` and `due`. While a follow-up on the idea runs, they join that one.
FollowUp follow_up(const Staff& staff, const Fields& request, Lang lang);

}  // namespace misstep
