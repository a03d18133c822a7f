#include "math/antiderivative.hpp"

#include <map>

#include "math/derivative.hpp"
#include "math/doubles.hpp"
#include "math/formula_parser.hpp"
#include "math/recasting.hpp"
#include "math/terms.hpp"

namespace misstep {
namespace {

using Found = std::optional<Expr>;

/// A rule in the letters u, a, b, c, p and q, for which `values` stand in that order.
Expr by_rule(std::string_view rule, const std::vector<Expr>& values) {
  Expr formula = parse_formula(rule);
  bind_names(formula, {}, {"u", "a", "b", "c", "p", "q"});
  return substituted(std::move(formula), values);
}

/// By a function of u, and its power.
const std::map<std::pair<Op, double>, std::string_view>& integral_table() {
  using enum Op;
  // clang-format off
  static const std::map<std::pair<Op, double>, std::string_view> table{
      {{Sin, 1}, "-cos(u)"}, {{Cos, 1}, "sin(u)"}, {{Tan, 1}, "ln(abs(sec(u)))"}, {{Cot, 1}, "ln(abs(sin(u)))"},
      {{Sec, 1}, "ln(abs(sec(u) + tan(u)))"}, {{Csc, 1}, "-ln(abs(csc(u) + cot(u)))"},
      {{Sin, 2}, "u / 2 - sin(2 * u) / 4"}, {{Cos, 2}, "u / 2 + sin(2 * u) / 4"},
      {{Tan, 2}, "tan(u) - u"}, {{Cot, 2}, "-cot(u) - u"},
      {{Sec, 2}, "tan(u)"}, {{Cos, -2}, "tan(u)"}, {{Csc, 2}, "-cot(u)"}, {{Sin, -2}, "-cot(u)"},
      {{Sin, 3}, "cos(u)^3 / 3 - cos(u)"}, {{Cos, 3}, "sin(u) - sin(u)^3 / 3"},
      {{Sinh, 1}, "cosh(u)"}, {{Cosh, 1}, "sinh(u)"}, {{Tanh, 1}, "ln(cosh(u))"}, {{Sech, 2}, "tanh(u)"},
      {{Sinh, 2}, "sinh(2 * u) / 4 - u / 2"}, {{Cosh, 2}, "sinh(2 * u) / 4 + u / 2"}};
  // clang-format on
  return table;
}

Expr times_formula(Expr a, Expr b) { return node(Op::Multiply, std::move(a), std::move(b)); }
Expr over_formula(Expr a, Expr b) { return node(Op::Divide, std::move(a), std::move(b)); }

class Integrator {
 public:
  explicit Integrator(Expr letter) : x_(std::move(letter)) {}

  [[nodiscard]] Found of(const Expr& formula, int depth = 0) const {
    constexpr int deepest = 12;
    if (depth > deepest) return std::nullopt;
    Expr sum = literal(0);
    for (const Term& term : terms_of(formula)) {
      Term constant{term.coefficient};
      Term varying;
      for (const Factor& factor : term.factors)
        (varies(factor.base) || varies(factor.exponent) ? varying : constant).factors.push_back(factor);
      Found area = of_product(varying, depth + 1);
      if (!area) return std::nullopt;
      sum = node(Op::Add, std::move(sum), times_formula(formula_of(constant), std::move(*area)));
    }
    return collected(sum);
  }

 private:
  [[nodiscard]] bool varies(const Expr& formula) const { return uses(formula, x_.slot); }

  [[nodiscard]] Found of_product(const Term& product, int depth) const {
    if (product.factors.empty()) return x_;
    const Expr whole = formula_of(product);
    if (is_sum(whole)) return of(whole, depth);
    for (const Factor& factor : product.factors) {
      if (Found found = by_substitution(whole, factor)) return found;
    }
    if (Found found = by_poles(whole, depth)) return found;
    if (Found found = under_a_root(product)) return found;
    if (const Expr opened = collected(whole, Brackets::MultipliedOut); is_sum(opened))
      return of(opened, depth);
    return by_parts(product, depth);
  }

  /// `area` times whatever constant makes `whole` of `outer` and the slope of `inner`.
  [[nodiscard]] Found if_chained(const Expr& whole, const Expr& outer, const Expr& inner, Expr area) const {
    const Found slope = derivative_of(inner, x_.slot);
    if (!slope || terms_of(*slope).empty()) return std::nullopt;
    Expr scale = collected(over_formula(whole, times_formula(outer, *slope)));
    if (varies(scale)) scale = recast("together", scale);
    return varies(scale) ? Found() : times_formula(std::move(scale), std::move(area));
  }

  [[nodiscard]] Found by_substitution(const Expr& whole, const Factor& factor) const {
    const auto& [base, exponent] = factor;
    const Expr power = node(Op::Power, base, exponent);
    if (varies(exponent)) {
      if (varies(base)) return std::nullopt;
      return if_chained(whole, power, exponent, over_formula(power, node(Op::Ln, base)));
    }
    const double degree = evaluate(exponent);
    if (const auto rule = integral_table().find({base.op, std::isnan(degree) ? 0 : degree});
        rule != integral_table().end()) {
      if (Found found = if_chained(whole, power, base.args[0], by_rule(rule->second, base.args)))
        return found;
    }
    const Expr area = by_rule(degree == -1 ? "ln(abs(u))" : "u^(a + 1) / (a + 1)", {base, exponent});
    if (Found found = if_chained(whole, power, base, area)) return found;
    // The slope of sec x has sec x in it.
    return if_chained(whole, over_formula(power, base), base, over_formula(power, exponent));
  }

  /// Nothing unless x stands in sums, products and whole powers alone.
  [[nodiscard]] std::optional<Fraction> as_rational(const Expr& formula, Ring& ring) const {
    ring.index_of(x_);
    Fraction value = cancelled(ring.read(formula));
    const auto hides_x = [this](const Expr& kernel) { return kernel.op != Op::Local && varies(kernel); };
    return std::ranges::any_of(ring.kernels(), hides_x) ? std::nullopt : std::optional(std::move(value));
  }

  /// x, then a, b and c of ax² + bx + c, then p and q of px + q.
  [[nodiscard]] std::vector<Expr> coefficients(const Polynomial& square, const Polynomial& line,
                                               const Ring& ring) const {
    std::vector<Expr> values{x_};
    for (const long power : {2, 1, 0}) values.push_back(ring.write(square.coefficient(0, power)));
    for (const long power : {1, 0}) values.push_back(ring.write(line.coefficient(0, power)));
    return values;
  }

  /// Takes one piece off a rational function, and goes on with the rest.
  [[nodiscard]] Found by_poles(const Expr& whole, int depth) const {
    Ring ring;
    const std::optional<Fraction> value = as_rational(whole, ring);
    if (!value || value->bottom.degree(0) < 1) return std::nullopt;
    const auto& [top, bottom] = *value;
    const auto split_off = [&](const Expr& piece) {
      const Found first = of(piece, depth);
      const Found rest = first ? of(recast("together", node(Op::Subtract, whole, piece)), depth) : Found();
      return rest ? Found(node(Op::Add, *first, *rest)) : rest;
    };
    if (const long excess = top.degree(0) - bottom.degree(0); excess >= 0)
      return split_off(by_rule("a / b * u^c", {x_, ring.write(top.coefficient(0, top.degree(0))),
                                               ring.write(bottom.coefficient(0, bottom.degree(0))),
                                               literal(static_cast<double>(excess))}));
    for (const auto& [line, times] : bottom.factors()) {
      if (line.degree(0) != 1) continue;
      const Expr pole = by_rule("-q / p", coefficients(line, line, ring));
      const Expr rest = over_formula(ring.write(top), ring.write(bottom / line.power(times)));
      return split_off(
          by_rule("a / u^b", {ring.write(line), recast("together", with_local(rest, x_.slot, pole)),
                              literal(static_cast<double>(times))}));
    }
    if (bottom.degree(0) != 2) return std::nullopt;
    const std::vector<Expr> values = coefficients(bottom, top, ring);
    if (!(evaluate(by_rule("4 * a * c - b^2", values)) > 0)) return std::nullopt;
    return by_rule(
        "p / (2 * a) * ln(a * u^2 + b * u + c) + (2 * q - p * b / a) / sqrt(4 * a * c - b^2) * "
        "atan((2 * a * u + b) / sqrt(4 * a * c - b^2))",
        values);
  }

  /// 1 / √(ax² + bx + c).
  [[nodiscard]] Found under_a_root(const Term& product) const {
    if (product.factors.size() != 1 || evaluate(product.factors[0].exponent) != -0.5) return std::nullopt;
    Ring ring;
    const std::optional<Fraction> value = as_rational(product.factors[0].base, ring);
    if (!value || !value->bottom.is_constant() || value->top.degree(0) != 2) return std::nullopt;
    const std::vector<Expr> values = coefficients(value->top, value->top, ring);
    const double lead = evaluate(values[1]);
    if (lead < 0) return by_rule("asin(-(2 * a * u + b) / sqrt(b^2 - 4 * a * c)) / sqrt(-a)", values);
    return lead > 0 ? by_rule("ln(abs(sqrt(a * (a * u^2 + b * u + c)) + a * u + b / 2)) / sqrt(a)", values)
                    : Found();
  }

  /// A logarithm or an inverse function is differentiated if there is one, and otherwise a power of x.
  [[nodiscard]] Found by_parts(Term product, int depth) const {
    const auto is_raised = [](const Factor& factor) {
      const double power = evaluate(factor.exponent);
      return power >= 1 && power == std::round(power);
    };
    auto chosen = std::ranges::find_if(product.factors, [&](const Factor& factor) {
      return is_raised(factor) && (factor.base.op == Op::Ln || is_inverse_trigonometric(factor.base.op));
    });
    if (chosen == product.factors.end())
      chosen = std::ranges::find_if(product.factors, [&](const Factor& factor) {
        return is_raised(factor) && factor.base.op == Op::Local;
      });
    if (chosen == product.factors.end()) return std::nullopt;
    const Expr u = formula_of({.factors = {*chosen}});
    product.factors.erase(chosen);
    const Found slope = derivative_of(u, x_.slot);
    const Found v = slope ? of_product(product, depth) : Found();
    const Found rest = v ? of(times_formula(*v, *slope), depth) : Found();
    return rest ? Found(node(Op::Subtract, times_formula(u, *v), *rest)) : rest;
  }

  Expr x_;
};

}  // namespace

std::optional<Expr> antiderivative_of(const Expr& formula, const Expr& letter) {
  return has_op(formula, Op::Name) ? std::nullopt : Integrator(letter).of(formula);
}

}  // namespace misstep
