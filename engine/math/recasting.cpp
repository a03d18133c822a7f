#include "math/recasting.hpp"

#include <flint/ulong_extras.h>

#include "math/arrays.hpp"
#include "math/terms.hpp"
#include "math/tidying.hpp"

namespace misstep {
namespace {

Expr factored(const Polynomial& polynomial, const Ring& ring) {
  std::vector<Expr> factors{ring.write(polynomial.content())};
  for (const auto& [factor, power] : polynomial.factors())
    factors.push_back(tidied(node(Op::Power, ring.write(factor), literal(static_cast<double>(power)))));
  return tidied(joined(Op::Multiply, std::move(factors), 1));
}

Expr in_primes(double number) {
  n_factor_t primes;
  n_factor_init(&primes);
  n_factor(&primes, static_cast<ulong>(number), 1);
  std::vector<Expr> factors;
  for (int i = 0; i < primes.num; ++i) {
    const Expr prime = literal(static_cast<double>(primes.p[i]));
    factors.push_back(primes.exp[i] == 1 ? prime : node(Op::Power, prime, literal(primes.exp[i])));
  }
  return joined(Op::Multiply, std::move(factors), 1);
}

Expr over_one_line(const Expr& formula) {
  Ring ring;
  const auto [top, bottom] = cancelled(ring.read(formula));
  if (bottom.is_zero()) return formula;
  const auto expanded_form = [&](const Polynomial& side) {
    return collected(ring.write(side), Brackets::MultipliedOut);
  };
  return bottom.is_constant() ? expanded_form(top)
                              : tidied(node(Op::Divide, expanded_form(top), expanded_form(bottom)));
}

struct Recasting {
  std::string_view name;
  Expr (*apply)(const Expr&);
};

constexpr auto recastings = std::to_array<Recasting>({
    {"simplify", [](const Expr& formula) { return collected(formula); }},
    {"expand", [](const Expr& formula) { return collected(formula, Brackets::MultipliedOut); }},
    {"factor", factorised},
    {"together", over_one_line},
});

}  // namespace

std::vector<Function> recasting_functions() {
  std::vector<Function> all;
  for (const Recasting& each : recastings) all.push_back({each.name, Op::Recast});
  return all;
}

Expr recast(std::string_view name, Expr formula) {
  if (has_op(formula, Op::Name)) return formula;
  if (!is_list(formula) && !is_condition(formula.op))
    return std::ranges::find(recastings, name, &Recasting::name)->apply(formula);
  for (Expr& piece : formula.args) piece = recast(name, std::move(piece));
  return formula;
}

Fraction cancelled(const Fraction& fraction) {
  if (fraction.bottom.is_zero()) return fraction;
  if (fraction.top.is_zero()) return {};
  const Polynomial bottom = (fraction.bottom / fraction.top.common_factor(fraction.bottom)).primitive();
  return {fraction.top / (fraction.bottom / bottom), bottom};
}

Expr factorised(const Expr& formula) {
  const double number = formula.number.value;
  if (formula.op == Op::Number && number == std::round(number) && number > 1 && number < 1e15)
    return in_primes(number);
  Ring ring;
  const auto [top, bottom] = cancelled(ring.read(formula));
  if (bottom.is_zero() || top.is_zero()) return formula;
  return tidied(node(Op::Divide, factored(top, ring), factored(bottom, ring)));
}

}  // namespace misstep
