#pragma once

#include <set>

#include "report/record.hpp"

namespace misstep {

/// A mistake that several students made, and that the rubric lacks.
struct Discovery {
  std::shared_ptr<const Edition> edition;
  std::vector<Edit> edits;  ///< one or two, on different steps; a later one sees the earlier
  std::set<std::string> students;
  std::vector<Id> attempts;
};

/// Wrong answers on different numbers never match one another, so this looks for the edit of the steps that
/// explains three or more students, on different numbers, beyond chance. Commonest first.
std::vector<Discovery> discover(const ClassRecord& all);

}  // namespace misstep
