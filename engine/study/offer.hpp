#pragma once

#include "report/record.hpp"
#include "tutor/retention.hpp"

namespace misstep {

/// The problems that a student may practise now, in the course's order.
std::vector<const Scheme*> open_for_practice(const Context& context, Id student,
                                             std::span<const Assignment> assignments);

/// The short checks that wait for a student.
std::vector<Check> checks_for(const Context& context, Id student, std::span<const Assignment> assignments,
                              std::span<const Opening> openings);

}  // namespace misstep
