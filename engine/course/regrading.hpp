#pragma once

#include "course/office.hpp"

namespace misstep {

struct RegradeWish {
  bool apply = false;  ///< otherwise only a preview
  bool may_lower = false;
  std::string problem{};  ///< empty for all
};

/// Replays the class's log on today's files, and says whose scores change and why.
Json regrade(const Office& office, const RegradeWish& wish);

/// Takes back the latest regrade that is still in force.
void undo_regrade(const Office& office);

Json regrades_view(const Office& office);

}  // namespace misstep
