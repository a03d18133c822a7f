#pragma once

#include "importing/paragraphs.hpp"
#include "importing/stack/maxima.hpp"

namespace misstep::importing {

/// What shows a value in a text, as {@…@} does. `stated` if that text is the question's. Throws Skip.
Insert shown(const Value& value, Maxima& maxima, bool stated);

/// What a student would type who gave this value without simplifying it. Throws Skip.
std::string typed(const Value& value, Workings& workings, const Numbers& given);

}  // namespace misstep::importing
