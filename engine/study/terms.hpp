#pragma once

#include "store/assignments.hpp"
#include "store/classes.hpp"

namespace misstep {

/// An assignment's times and scoring rule, as they hold for one student, in words.
struct AssignmentTerms {
  Id id;
  std::string title, due;
  bool late;
  std::vector<std::string> rules;
  MISSTEP_FIELDS(id, title, due, late, rules)
};

AssignmentTerms terms_of(const Assignment& assignment, const Class& group, Id student, Time now, Lang lang);

}  // namespace misstep
