#pragma once

#include <filesystem>

#include "course/course.hpp"
#include "course/fields.hpp"
#include "report/markdown.hpp"

namespace misstep {

/// Writes a commented problem and rubric to start from, and returns their paths. Overwrites nothing.
std::vector<std::filesystem::path> start_problem(const std::filesystem::path& bank, const std::string& name);

/// The bank's problems by chapter. One that does not load has no title.
Json bank_view(Library& library, const Voice& voice);

/// All about one variant of the files as they stand: each step's value, each mistake's answers and hints, and
/// the faults that `check` finds. If the request's `stamp` is still that of the files, only the stamp comes
/// back.
Json preview(Library& library, const Fields& request, const Voice& voice);

}  // namespace misstep
