#pragma once

#include "bank/bank.hpp"

namespace misstep {

/// Rubrics and chapters that speak of a problem that is not there, and files that are never read because of
/// their ending or their folder.
std::vector<Fault> stray_files(const Bank& bank);

/// For a problem without a rubric, a warning for each file that seems meant to be it.
std::vector<Fault> lost_rubrics(const Bank& bank, const std::string& problem);

}  // namespace misstep
