#pragma once

#include "people/staff.hpp"
#include "report/record.hpp"

namespace misstep {

/// An idea that a teacher wants to act on.
struct NamedIdea {
  Idea idea;
  Wording name;
  std::shared_ptr<const Edition> edition;  ///< of the problem that it was named by
};

/// Reads `problem`, and `mistake`, which may also be the id of a misconception. Throws NotFound.
NamedIdea idea_named(const Staff& staff, const Fields& request);

/// Whether the student still acts on the idea, as the report counts it.
bool holds(const Record& record, const Idea& idea);

}  // namespace misstep
