#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace misstep {

/// Writes a commented problem and rubric to start from, and returns their paths. Overwrites nothing.
std::vector<std::filesystem::path> start_problem(
    const std::filesystem::path& bank, const std::string& name,
    const std::optional<std::pair<std::string, std::string>>& texts = {});

}  // namespace misstep
