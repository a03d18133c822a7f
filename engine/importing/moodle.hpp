#pragma once

#include "importing/sketch.hpp"
#include "importing/xml.hpp"

namespace misstep::importing {

/// Of a <question> in Moodle XML. Throws Skip.
void read_moodle_question(Element question, Sketch& sketch);

}  // namespace misstep::importing
