#pragma once

#include "store/assignments.hpp"

namespace misstep {

// Which work is open to a student. `assignments` are their own.

/// The exam that they are writing, or null.
const Assignment* running_exam(std::span<const Assignment> assignments, Id student, Time now);

/// Refuses while they are writing one.
void require_no_exam(std::span<const Assignment> assignments, Id student, Time now);

/// Whether a problem is kept from free practice: homework holds it whose solutions have not opened, or an
/// exam that the student has started and whose solutions are not out. Before they start, a lock would tell
/// what is in the exam.
bool practice_locked(std::span<const Assignment> assignments, Id student, std::string_view problem, Time now);

/// Whether it is an exam that does so, which closes the problem in homework too.
bool held_by_exam(std::span<const Assignment> assignments, Id student, std::string_view problem, Time now);

/// The assignment that lets a student at a problem; none for free practice. Refuses if neither does.
const Assignment* admit(std::span<const Assignment> assignments, const Student& student,
                        std::string_view problem, Id assignment, Time now);

}  // namespace misstep
