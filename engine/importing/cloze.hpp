#pragma once

#include "importing/moodle_text.hpp"

namespace misstep::importing {

/// Adds a part for each {1:NUMERICAL:=5:0.1} or the like, and returns the text with boxes in their places.
std::string read_cloze(Element text, MoodleTexts& texts, Sketch& sketch);

}  // namespace misstep::importing
