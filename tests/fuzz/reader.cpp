#include <stdexcept>

#include "grading/pair.hpp"

/// The first byte picks the kind of box; the rest is typed into it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace misstep;
  static const std::array<Pair, 14> boxes{
      {{"number", "2.5"},
       {"quantity", "13.3 km/L"},
       {"quantity", "20 °C"},
       {"normal", "N(0, 1.8)"},
       {"vector", "(1, -2)"},
       {"expression", "x^2 + sin(y)"},
       {"expression", "sqrt(1 + t)", "", default_tolerance, {.variables = {{"t", Domain{0, 2}}}}},
       {"set", "(-1, 4] U {7}"},
       {"equation", "x^2 + y^2 = 4"},
       {"matrix", "[1 2; 3 4]"},
       {"chemical", "C2H6O"},
       {"number", "3 + 4i", "", {}, {.complex = true}},
       {"expression", "x^3/3", "", {}, {.up_to = UpTo::Constant}},
       {"expression", "x^2 - 1", "", {}, {.written_as = WrittenAs::Factored}}}};
  if (size == 0) return 0;
  Pair pair = boxes.at(data[0] % boxes.size());
  pair.answer = {reinterpret_cast<const char*>(data + 1), size - 1};
  if (grade_pair(pair, Lang::Ko).feedback.in(Lang::Ko).empty())
    throw std::logic_error("an answer got no feedback");
  return 0;
}
