#pragma once

#include "report/markdown.hpp"
#include "store/context.hpp"
#include "study/terms.hpp"

namespace misstep {

struct SheetPart {
  std::string id;
  bool answered, unreadable, flagged;
  bool half_typed;  ///< a finished answer was being changed
  MISSTEP_FIELDS(id, answered, unreadable, flagged, half_typed)
};

struct SheetProblem {
  Id opening;
  std::string problem, title;
  std::vector<SheetPart> parts{};
  MISSTEP_FIELDS(opening, problem, title, parts)
};

/// An exam as its student sees it. It has its problems only while they are writing.
struct SittingView : AssignmentTerms {
  using Extends = AssignmentTerms;
  std::vector<SheetProblem> problems{};
  MISSTEP_FIELDS(problems)
};

SittingView sitting_view(const Context& context, const Student& student, Id assignment,
                         const Typesetter& typeset);

/// Ends the sitting now. It does nothing to one that is over.
void hand_in(const Context& context, const Student& student, Id assignment);

}  // namespace misstep
