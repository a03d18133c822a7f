#pragma once

#include "importing/xml.hpp"

namespace misstep::importing {

/// LaTeX that was written for MathJax, as KaTeX takes it between dollar signs.
std::string for_katex(std::string latex);

/// Of a MathML element.
std::string latex_of(Element mathml);

/// What shows these words inside a formula.
std::string as_latex_text(std::string_view words);

}  // namespace misstep::importing
