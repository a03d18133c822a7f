#include <nlohmann/json.hpp>

#include "base/refusal.hpp"
#include "lti/jwt.hpp"

/// What a platform sends: a token, and on the next line its set of keys.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace misstep;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const std::size_t divide = std::min(text.find('\n'), size);
  try {
    KeySet keys = read_key_set(text.substr(divide));
    verified_claims(text.substr(0, divide), [&](const std::string& id) { return keys[id]; });
  } catch (const Refusal&) {
    return 0;
  }
  return 0;
}
