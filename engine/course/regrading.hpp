#pragma once

#include "course/office.hpp"

namespace misstep {

struct RegradeWish {
  bool apply = false;  ///< otherwise only a preview
  bool may_lower = false;
  std::string problem{};  ///< empty for all
  std::string preview{};  ///< the stamp of the preview that is to be applied, if any
  Lang lang = Lang::En;
};

/// Replays the class's log on today's files, and says whose scores change and why. Its `preview` stamps the
/// files and the regrades so far: an apply or an undo that names the stamp is refused once they have changed.
Json regrade(const Office& office, const RegradeWish& wish);

/// Takes back the latest regrade that is still in force.
void undo_regrade(const Office& office, const std::string& preview = "");

Json regrades_view(const Office& office);

}  // namespace misstep
