#pragma once

#include "importing/paragraphs.hpp"
#include "importing/sketch.hpp"

namespace misstep::importing {

/// For each of a sketch's parts, the boxes of the text that it takes the place of.
using BoxesOfParts = std::vector<std::vector<std::size_t>>;

/// Divides a text into the statement and each part's question, and puts the parts in the order of their
/// boxes. Throws Skip if a box is not in the text.
void lay_out(Blocks text, const BoxesOfParts& boxes, Sketch& sketch);

/// For a sketch whose part N has box N.
void lay_out(Blocks text, Sketch& sketch);

/// It is shown once the last part is done.
void add_solution(const Wording& solution, Sketch& sketch);

void add_praise(const Wording& praise, Sketch& sketch);

}  // namespace misstep::importing
