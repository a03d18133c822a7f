#pragma once

#include "store/assignments.hpp"
#include "store/classes.hpp"

namespace misstep {

struct ExamTerms {
  std::string_view state, release;
  bool needs_code;
  Nullable<Time> seconds_left;  ///< while it is being written, if there is an end
  MISSTEP_FIELDS(state, release, needs_code, seconds_left)
};

/// An assignment's times and scoring rule, as they hold for one student, in words.
struct AssignmentTerms {
  Id id;
  std::string title, due;
  bool late;
  std::vector<std::string> rules;
  std::optional<ExamTerms> exam{};
  MISSTEP_FIELDS(id, title, due, late, rules, exam)
};

AssignmentTerms terms_of(const Assignment& assignment, const Class& group, const Student& student, Time now,
                         Lang lang);

}  // namespace misstep
