#include <nlohmann/json.hpp>

#include "authoring/trial.hpp"
#include "authoring/worked_example.hpp"
#include "base/refusal.hpp"
#include "base/unicode.hpp"

/// Lines of algebra, and then the same as a worked example whose question is the first of them.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace misstep;
  const std::string text(reinterpret_cast<const char*>(data), size);
  if (!is_utf8(text)) return 0;
  const std::size_t first_end = std::min(text.find('\n'), size);
  const Json request{{"lines", text}, {"working", text.substr(first_end)}};
  try {
    try_lines(Fields(request));
    make_problem({"", text.substr(0, first_end), Fields(request).lines("working"), {}}, Lang::En);
  } catch (const Refusal&) {
    return 0;
  }
  return 0;
}
