#pragma once

#include "report/json.hpp"
#include "report/markdown.hpp"
#include "store/reviews.hpp"

namespace misstep {

/// A turn as the student who took it may see it: no mistake's id, no slip's formula and no option's id.
Json turn_view(const Turn& turn, const Variant& variant, std::span<const Dispute> disputes,
               const Voice& voice);

}  // namespace misstep
