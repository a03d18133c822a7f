#pragma once

#include "people/staff.hpp"

namespace misstep {

// One attempt at a time: the reply to a student's question, and a teacher's own score.

/// Reads `reply`.
void reply_to_dispute(const Staff& staff, Id dispute, const Fields& request);

/// Reads `score` and `reason`. The score stands for the attempt's whole part, and survives a regrade.
void override_attempt(const Staff& staff, Id attempt, const Fields& request);

/// The attempts whose questions wait for a reply, or all that have one.
std::vector<Id> disputed_attempts(const Staff& staff, bool answered_too);

}  // namespace misstep
