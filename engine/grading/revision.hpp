#pragma once

#include <stdexcept>

#include "answer/message.hpp"
#include "grading/scheme.hpp"

namespace misstep {

/// Why old answers cannot be held against an edited problem.
struct ChangedQuestion : std::runtime_error {
  explicit ChangedQuestion(Message reason);
  Message why;
};

/// A student's numbers in another version of the problem. What they drew or were shown stays theirs, and a
/// constant that no text shows is the new version's. Throws ChangedQuestion.
Variant carry_over(const Variant& old, const std::shared_ptr<const Scheme>& scheme);

/// Throws ChangedQuestion unless `today` asks in this part what the student saw: it has the same box, and
/// either the same words, but for typing errors, or the same right answer as the version in force.
void require_same_question(const std::string& part, const Variant& seen, const Variant& in_force,
                           const Variant& today);

}  // namespace misstep
