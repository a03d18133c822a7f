#pragma once

#include "importing/prose.hpp"
#include "importing/xml.hpp"

namespace misstep::importing {

/// Of an <item> in QTI 1.2. Throws Skip.
void read_qti_item(Element item, const FindFile& find, Sketch& sketch);

}  // namespace misstep::importing
