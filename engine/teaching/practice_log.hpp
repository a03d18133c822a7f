#pragma once

#include <vector>

#include "report/record.hpp"
#include "tutor/mastery_fit.hpp"

namespace misstep {

/// Reads rows of student, skill and correct, in time order, with or without a header.
std::vector<Observation> read_practice_log(std::string_view bytes, const std::string& encoding = "UTF-8");

/// The class's own first tries.
std::vector<Observation> practice_log_of(const ClassRecord& all);

}  // namespace misstep
