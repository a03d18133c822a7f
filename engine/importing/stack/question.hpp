#pragma once

#include "importing/sketch.hpp"
#include "importing/xml.hpp"

namespace misstep::importing {

/// Of a <question type="stack">. Throws Skip.
void read_stack_question(Element question, Sketch& sketch);

}  // namespace misstep::importing
