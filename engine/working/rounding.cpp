#include "working/rounding.hpp"

#include "math/doubles.hpp"

namespace misstep {

double play_of(const Expr& formula, const std::function<bool(const Expr&)>& rounded,
               std::span<const double> point) {
  const double value = evaluate(formula, {}, point);
  double play = 0;
  Expr moved = formula;
  for_each_node(moved, [&](Expr& part) {
    if (part.op != Op::Number || !rounded(part)) return;
    const double written = part.number.value;
    part.number.value += std::pow(10.0, part.number.exponent);
    if (const double shift = std::abs(evaluate(moved, {}, point) - value); std::isfinite(shift))
      play += shift;
    part.number.value = written;
  });
  // Just short of it, since 4.3 is no rounding of 4.2.
  return play * (1 - 1e-6);
}

}  // namespace misstep
