#pragma once

#include <filesystem>
#include <string>

namespace misstep {

/// "-" is standard input. Refuses a file that cannot be read, or that is larger than `most` bytes.
std::string read_bytes(const std::filesystem::path& file, std::size_t most = 200'000'000);

/// Replaces the file in one step, so that no reader meets half of it.
void write_bytes(const std::filesystem::path& file, std::string_view bytes);

}  // namespace misstep
