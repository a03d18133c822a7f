#include "bank/bank.hpp"

/// A problem, then a line of "===", then its rubric.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  const std::size_t divide = std::min(text.find("===\n"), size);
  try {
    misstep::load_problem(
        {"p", {"p.yaml", text.substr(0, divide)}, {"r.yaml", text.substr(std::min(divide + 4, size))}});
  } catch (const misstep::BankError&) {
    return 0;
  }
  return 0;
}
