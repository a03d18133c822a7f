#include "math/derivative.hpp"

#include <map>

#include "math/arrays.hpp"
#include "math/budget.hpp"
#include "math/formula_parser.hpp"

namespace misstep {
namespace {

struct NoRule {};

/// The derivative of each function of one argument, at u.
const Expr& rule_for(Op op) {
  static const std::map<Op, Expr> rules = [] {
    using enum Op;
    // clang-format off
    const std::map<Op, std::string_view> written{
        {Sqrt, "1 / (2 * sqrt(u))"}, {Cbrt, "1 / (3 * cbrt(u)^2)"}, {Abs, "u / abs(u)"}, {Exp, "exp(u)"},
        {Ln, "1 / u"}, {Log10, "1 / (u * ln(10))"}, {Log2, "1 / (u * ln(2))"},
        {Erf, "2 * exp(-u^2) / sqrt(pi)"}, {Erfc, "-2 * exp(-u^2) / sqrt(pi)"}, {Phi, "exp(-u^2 / 2) / sqrt(2 * pi)"},
        {Sin, "cos(u)"}, {Cos, "-sin(u)"}, {Tan, "sec(u)^2"},
        {Sec, "sec(u) * tan(u)"}, {Csc, "-csc(u) * cot(u)"}, {Cot, "-csc(u)^2"},
        {Asin, "1 / sqrt(1 - u^2)"}, {Acos, "-1 / sqrt(1 - u^2)"}, {Atan, "1 / (1 + u^2)"},
        {Asec, "1 / (abs(u) * sqrt(u^2 - 1))"}, {Acsc, "-1 / (abs(u) * sqrt(u^2 - 1))"}, {Acot, "-1 / (1 + u^2)"},
        {Sinh, "cosh(u)"}, {Cosh, "sinh(u)"}, {Tanh, "sech(u)^2"},
        {Sech, "-sech(u) * tanh(u)"}, {Csch, "-csch(u) * coth(u)"}, {Coth, "-csch(u)^2"},
        {Asinh, "1 / sqrt(u^2 + 1)"}, {Acosh, "1 / sqrt(u^2 - 1)"}, {Atanh, "1 / (1 - u^2)"}, {Acoth, "1 / (1 - u^2)"},
        {Asech, "-1 / (u * sqrt(1 - u^2))"}, {Acsch, "-1 / (abs(u) * sqrt(1 + u^2))"}};
    // clang-format on
    std::map<Op, Expr> parsed;
    for (const auto& [function, text] : written)
      bind_names(parsed[function] = parse_formula(text), {}, {"u"});
    return parsed;
  }();
  const auto found = rules.find(op);
  if (found == rules.end()) throw NoRule{};
  return found->second;
}

class Differentiator {
  using enum Op;

 public:
  Differentiator(int slot, const Scope& scope) : slot_(slot), scope_(scope) {}

  Expr rate(const Expr& expr) {
    constexpr int most_steps = 500;
    for_each_node(expr, [](const Expr& /*part*/) { Budget::spend(copying_effort); });
    if (!varies(expr)) return literal(0);
    if (expr.op == Local) return literal(1);
    if (expr.op == Step) {
      if (++steps_opened_ > most_steps) throw NoRule{};
      return rate(expanded(substituted(scope_.formula_of(expr.slot), expr.args), scope_));
    }
    const Expr& u = expr.args[0];
    if (expr.op == Negate) return node(Negate, rate(u));
    if (expr.args.size() == 1) return scaled(substituted(rule_for(expr.op), expr.args), u);
    const Expr& v = expr.args[1];
    if (is_sum(expr)) return node(expr.op, rate(u), rate(v));
    if (expr.op == Multiply)
      return !varies(u) ? scaled(u, v) : !varies(v) ? scaled(v, u) : node(Add, scaled(v, u), scaled(u, v));
    if (expr.op == Power) return of_power(expr);
    if (expr.op != Divide) throw NoRule{};
    if (!varies(v)) return node(Divide, rate(u), v);
    return node(Divide, varies(u) ? node(Subtract, scaled(v, u), scaled(u, v)) : node(Negate, scaled(u, v)),
                node(Power, v, literal(2)));
  }

 private:
  [[nodiscard]] bool varies(const Expr& expr) const { return uses(expr, slot_); }

  /// `factor` times the rate of `inner`.
  Expr scaled(Expr factor, const Expr& inner) {
    return inner.op == Local ? std::move(factor) : node(Multiply, rate(inner), std::move(factor));
  }

  Expr of_power(const Expr& power) {
    const Expr& base = power.args[0];
    const Expr& exponent = power.args[1];
    const auto by_base = [&] {
      return scaled(node(Multiply, exponent, node(Power, base, node(Subtract, exponent, literal(1)))), base);
    };
    if (!varies(exponent)) return by_base();
    Expr by_exponent = scaled(base.op == E ? power : node(Multiply, power, node(Ln, base)), exponent);
    return varies(base) ? node(Add, by_base(), std::move(by_exponent)) : std::move(by_exponent);
  }

  int slot_;
  const Scope& scope_;
  int steps_opened_ = 0;
};

}  // namespace

std::optional<Expr> derivative_of(const Expr& formula, int slot, const Scope& scope) {
  try {
    return Differentiator(slot, scope).rate(formula);
  } catch (const NoRule&) {
    return std::nullopt;
  }
}

}  // namespace misstep
