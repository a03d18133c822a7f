#include "base/refusal.hpp"
#include "people/roster_reader.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    misstep::read_roster({reinterpret_cast<const char*>(data), size});
  } catch (const misstep::Refusal&) {
    return 0;
  }
  return 0;
}
