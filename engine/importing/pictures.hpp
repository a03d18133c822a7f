#pragma once

#include "importing/prose.hpp"
#include "importing/xml.hpp"

namespace misstep::importing {

/// An http or https address as a Markdown link can hold it; nothing for any other.
std::optional<std::string> as_web_link(std::string_view address);

/// The LaTeX of a formula that Canvas's editor made a picture of.
std::optional<std::string> equation_in(Element image);

/// Adds the picture at an address to the sketch, and returns its name there. Throws Skip.
std::string keep_picture(const std::string& address, const FindFile& find, Sketch& sketch);

}  // namespace misstep::importing
