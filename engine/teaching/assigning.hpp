#pragma once

#include "people/staff.hpp"
#include "teaching/assignment_view.hpp"

namespace misstep {

inline constexpr int max_exam_minutes = 7 * 24 * 60;

/// Adds an assignment or, given its number as `assignment`, changes the fields that are present.
/// docs/commands.md lists them. Times are on the class's clock.
Id set_assignment(const Staff& staff, const Fields& request);

/// The assignment as such a request would leave it.
Assignment edited_by(const Staff& staff, const Fields& request);

/// Reads `assignment`, `student` and `due`. An empty `due` takes the extension back.
void extend(const Staff& staff, const Fields& request);
Assignment extended_by(const Staff& staff, const Fields& request);

/// How many students would have a lower score in the assignment if it were stored so. Slow.
int count_lowered(const Staff& staff, const Assignment& edited);

/// The copy has the same times on the other class's clock, and no extensions. In another class it is for all.
Id copy_assignment(const Staff& from, Id assignment, const Staff& to);

void withdraw_assignment(const Staff& staff, Id assignment);

}  // namespace misstep
