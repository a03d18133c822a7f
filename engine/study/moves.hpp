#pragma once

#include "io/fields.hpp"
#include "study/disclosure.hpp"
#include "study/recap.hpp"

namespace misstep {

/// Has the tutor answer the move that a request names: `part`, `move` and `answer`, which for a choice is the
/// option's number, since an id could give it away. A retry has the same `key`, and changes nothing. A denial
/// names its `attempt`.
Pending<TurnView> decide_move(const Context& context, const Student& student, Id opening,
                              const Fields& request, const Typesetter& typeset, Recaps& recaps);

/// Has the tutor answer, and logs it at once.
Turn make_move(const Context& context, const Student& student, Id opening, const Action& action);

/// An action entered for a student, as a script or a paper exercise does. It names its own seed, and may take
/// the parts in any order.
struct Submission {
  std::string class_code;
  std::string student_code;
  std::string problem;
  std::uint64_t seed = 0;
  Action action;
  Id assignment = 0;  ///< then the numbers are the student's own, and the assignment's rules hold
};

struct Submitted {
  Enrolment enrolment;
  Turn turn;
};

Submitted submit(const Context& context, const Submission& submission, Recaps* recaps = nullptr);

}  // namespace misstep
