#pragma once

#include "people/staff.hpp"

namespace misstep {

// One attempt at a time: the reply to a student's question, and a teacher's own score. A request that names
// what it `replaces` is refused if a colleague has changed that since.

/// Reads `reply`, and `replaces`, the reply that was shown.
void reply_to_dispute(const Staff& staff, Id dispute, const Fields& request);

/// Reads `score` and `reason`, or else `remove`; and `replaces`, a thread's `hand_score`. The score stands
/// for the attempt's whole part and survives a regrade, but a later answer may earn more.
void override_attempt(const Staff& staff, Id attempt, const Fields& request);

/// One `score` and `reason` for all of `attempts` or none, each an `attempt` with what it `replaces`.
void mark_attempts(const Staff& staff, const Fields& request);

/// The same where there may be no attempt. It reads `student`, `problem`, `part` and `assignment` too.
void mark_part(const Staff& staff, const Fields& request);

/// The number of the hand score that is in force for an opening's part, or 0.
Id hand_score_of(std::span<const Opening> openings, const Opening& opening, std::string_view part);

/// The attempts whose questions wait for a reply, or all that have one.
std::vector<Id> disputed_attempts(const Staff& staff, bool answered_too);

}  // namespace misstep
