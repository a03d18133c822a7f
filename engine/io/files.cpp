#include "io/files.hpp"

#include <array>
#include <fstream>
#include <iostream>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <ctime>
#include <sstream>
#include "base/refusal.hpp"

namespace misstep {

namespace fs = std::filesystem;

std::string read_bytes(const fs::path& file, std::size_t most) {
  std::ifstream named(file, std::ios::binary);
  std::istream& stream = file == "-" ? std::cin : named;
  std::string bytes;
  for (std::array<char, 65'536> piece{}; stream && bytes.size() <= most;)
    bytes.append(piece.data(), stream.read(piece.data(), piece.size()).gcount());
  if (bytes.size() > most) throw Refusal(Refusal::TooLarge, "too-large", {{"most", std::to_string(most)}});
  if (!stream.eof()) throw Refusal(Refusal::BadInput, "file-unread", {{"file", file.string()}});
  return bytes;
}

std::int64_t stamp_of(const std::vector<std::filesystem::path>& files) {
  constexpr std::time_t coarsest_clock = 2;
  std::uint64_t stamp = 1;
  for (const std::filesystem::path& file : files) {
    struct stat status{};
    if (stat(file.c_str(), &status) == 0 && std::abs(std::time(nullptr) - status.st_ctime) <= coarsest_clock)
      return 0;
    for (const std::int64_t part : {status.st_ctime, status.st_ctim.tv_nsec, status.st_size})
      stamp = stamp * 1'000'003 + static_cast<std::uint64_t>(part);
  }
  return static_cast<std::int64_t>(stamp | 1U);
}

ScratchFile::ScratchFile() {
  std::string name = fs::temp_directory_path() / "misstep-XXXXXX";
  descriptor_ = mkostemp(name.data(), O_CLOEXEC);
  if (descriptor_ < 0) throw Refusal(Refusal::Storage, "file-unwritten", {{"file", name}});
  unlink(name.c_str());
}

ScratchFile::~ScratchFile() { close(descriptor_); }

void write_bytes(const fs::path& file, std::string_view bytes) {
  std::istringstream stream{std::string(bytes)};
  write_bytes(file, stream);
}

void write_bytes(const fs::path& file, std::istream& bytes) {
  // A device, a pipe or a link must stay what it is.
  const bool in_place =
      fs::exists(fs::symlink_status(file)) && !fs::is_regular_file(fs::symlink_status(file));
  const fs::path written = in_place ? file : fs::path(file.string() + ".partial");
  std::ofstream out(written, std::ios::binary);
  if (std::copy(std::istreambuf_iterator(bytes), {}, std::ostreambuf_iterator(out)).failed() ||
      !out.flush()) {
    std::error_code ignored;
    if (!in_place) fs::remove(written, ignored);
    throw Refusal(Refusal::BadInput, "file-unwritten", {{"file", file.string()}});
  }
  if (!in_place) fs::rename(written, file);
}

}  // namespace misstep
