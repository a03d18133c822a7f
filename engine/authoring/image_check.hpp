#pragma once

#include "bank/bank.hpp"

namespace misstep {

/// Warns of each image that the bank lacks, or that has no alternative text.
void check_images(const SourceFile& file, const Bank& bank, std::vector<Fault>& faults);

}  // namespace misstep
