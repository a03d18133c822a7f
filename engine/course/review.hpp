#pragma once

#include "course/office.hpp"
#include "report/markdown.hpp"

namespace misstep {

// One attempt at a time: a student's question about it, the reply, and a teacher's own score.

/// Reads `text`, which may hold the student's working.
void ask_about_attempt(const Course& course, const Student& student, Id attempt, const Fields& request);

/// Reads `reply`.
void reply_to_dispute(const Office& office, Id dispute, const Fields& request);

/// Reads `score` and `reason`. The score stands for the attempt's whole part, and survives a regrade.
void override_attempt(const Office& office, Id attempt, const Fields& request);

/// The attempts whose questions wait for a reply, or all that have one.
std::vector<Id> disputed_attempts(const Office& office, bool answered_too);

}  // namespace misstep
