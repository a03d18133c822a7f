#include "base/refusal.hpp"
#include "importing/conversion.hpp"

/// A file for `misstep import`: Moodle XML with any Maxima and HTML in it, QTI, or a zip.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace misstep;
  importing::Sources sources;
  try {
    sources.add_file("f", {reinterpret_cast<const char*>(data), size},
                     [](const std::string&) { return std::nullopt; });
  } catch (const Refusal&) {
    return 0;
  }
  for (const importing::Found& question : sources.questions()) importing::convert(question, Lang::En);
  return 0;
}
