#pragma once

#include "working/marking.hpp"

namespace misstep {

/// Each line in LaTeX, as it would be read; empty where it would not be.
Lines typeset_working(const Variant& variant, const Question& part, const Lines& working);

}  // namespace misstep
