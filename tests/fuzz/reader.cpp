#include <stdexcept>

#include "grading/pair.hpp"

/// The first byte picks the kind of box; the rest is typed into it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace misstep;
  static const std::array<Pair, 7> boxes{
      {{"number", "2.5"},
       {"quantity", "13.3 km/L"},
       {"quantity", "20 °C"},
       {"normal", "N(0, 1.8)"},
       {"vector", "(1, -2)"},
       {"expression", "x^2 + sin(y)"},
       {"expression", "sqrt(1 + t)", "", default_tolerance, {{"t", Domain{0, 2}}}}}};
  if (size == 0) return 0;
  Pair pair = boxes.at(data[0] % boxes.size());
  pair.answer = {reinterpret_cast<const char*>(data + 1), size - 1};
  if (grade_pair(pair, Lang::Ko).feedback.in(Lang::Ko).empty())
    throw std::logic_error("an answer got no feedback");
  return 0;
}
