#pragma once

#include "bank/yaml.hpp"

namespace misstep {

/// Adds a warning for each piece of LaTeX in the file that students would not see as a formula.
void check_latex(const SourceFile& file, std::vector<Fault>& faults);

}  // namespace misstep
