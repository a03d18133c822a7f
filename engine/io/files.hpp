#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace misstep {

/// "-" is standard input. Refuses a file that cannot be read, or that is larger than `most` bytes.
std::string read_bytes(const std::filesystem::path& file, std::size_t most = 200'000'000);

/// Replaces the file in one step, so that no reader meets half of it.
void write_bytes(const std::filesystem::path& file, std::string_view bytes);
void write_bytes(const std::filesystem::path& file, std::istream& bytes);

/// A number that changes when any of the files or folders does. It is 0 just after a change, when the file
/// system's clock could not yet tell another.
std::int64_t stamp_of(const std::vector<std::filesystem::path>& files);

/// A temporary file with no name in any folder, for what is too large to hold in memory.
class ScratchFile {
 public:
  ScratchFile();
  ~ScratchFile();
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;

  [[nodiscard]] std::string path() const { return "/proc/self/fd/" + std::to_string(descriptor_); }

 private:
  int descriptor_;
};

}  // namespace misstep
