#include <stdexcept>

#include "math/doubles.hpp"
#include "math/formula_parser.hpp"
#include "math/print.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace misstep;
  try {
    Expr formula = parse_formula({reinterpret_cast<const char*>(data), size});
    bind_names(formula, {}, {"x"});
    evaluate(formula, {}, std::array{1.5});
    if (to_latex(formula).empty() || to_formula(formula).empty())
      throw std::logic_error("a formula printed as nothing");
  } catch (const FormulaError&) {
    return 0;
  }
  return 0;
}
