#include "library/upload.hpp"

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "io/archive.hpp"

/// A zip of problems for the library. A changed zip would fail its checksums, so it is made here: each file
/// is its name, a new line, its bytes and a form feed.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace misstep;
  std::map<std::string, std::string> files;
  for (const std::string_view file : split({reinterpret_cast<const char*>(data), size}, '\f')) {
    if (const std::size_t end = file.find('\n');
        end != std::string_view::npos && is_utf8(file.substr(0, end)))
      files["bank/" + std::string(file.substr(0, end))] = file.substr(end + 1);
  }
  Database db(":memory:");
  static Library library(SOURCE_DIR "/tests/data/bank");
  Author author{{db, library, 0}, {.code = "t"}};
  save(db, author.teacher);
  try {
    if (!files.empty()) upload_problems(author, zip_of(files), Lang::En);
  } catch (const Refusal&) {
    return 0;
  }
  return 0;
}
