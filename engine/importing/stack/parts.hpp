#pragma once

#include "importing/stack/castext.hpp"
#include "importing/stack/scoring.hpp"

namespace misstep::importing {

/// Adds the part that takes the place of a scored box, or of several that earn only together. Throws Skip.
void add_stack_part(const std::vector<const Box*>& boxes, double points, CasText& texts, Maxima& maxima);

/// What a student would type, or pick, to give a box this value. Throws Skip.
std::string response_to(const Box& box, const Value& value, Workings& workings, const Numbers& given);

}  // namespace misstep::importing
