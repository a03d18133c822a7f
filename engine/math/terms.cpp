#include "math/terms.hpp"

#include "math/doubles.hpp"
#include "math/print.hpp"
#include "math/tidying.hpp"

namespace misstep {
namespace {

using Terms = std::vector<Term>;

/// NaN unless it is a plain number or fraction.
double plain_value(const Expr& formula) {
  const auto is_more = [](const Expr& part) {
    return !is_one_of(part.op, {Op::Number, Op::Negate, Op::Divide});
  };
  return any_node(formula, is_more) ? NAN : evaluate(formula);
}

bool is_small_whole(double value) {
  return value == std::round(value) && std::abs(value) <= Polynomial::max_degree;
}

Polynomial to_the_power(const Polynomial& number, double exponent) {
  const Polynomial size = number.power(static_cast<long>(std::abs(exponent)));
  return exponent < 0 ? Polynomial::whole(1) / size : size;
}

Expr power_formula(const Expr& base, const Expr& exponent) {
  const double value = plain_value(exponent);
  if (value == 0.5 && base.op != Op::E) return tidied(node(Op::Sqrt, base));
  return value == 1 ? base : node(Op::Power, base, exponent);
}

/// Without its sign.
Expr size_of_term(const Term& term, bool in_decimals) {
  const double value = std::abs(term.coefficient.leading());
  Expr number = in_decimals && nearly_equal(value, round_to_digits(value, 10), 1e-15)
                    ? literal(round_to_digits(value, 10))
                    : term.coefficient.to_formula({});
  if (number.op == Op::Negate) number = Expr(number.args[0]);
  std::vector<Expr> top;
  std::vector<Expr> bottom;
  if (number.op == Op::Divide) bottom.push_back(number.args[1]);
  if (const Expr& above = number.op == Op::Divide ? number.args[0] : number; above.number.value != 1)
    top.push_back(above);
  for (const auto& [base, exponent] : term.factors) {
    const bool divides = plain_value(exponent) < 0 && exponent.op == Op::Negate && base.op != Op::E;
    (divides ? bottom : top).push_back(power_formula(base, divides ? exponent.args[0] : exponent));
  }
  Expr size = joined(Op::Multiply, std::move(top), 1);
  return bottom.empty() ? size
                        : node(Op::Divide, std::move(size), joined(Op::Multiply, std::move(bottom), 1));
}

/// By falling degree, with a constant after sin x, and an imaginary part after the real one.
std::pair<double, bool> place_of(const Term& term) {
  bool is_constant = true;
  bool is_imaginary = false;
  double degree = 0;
  for (const auto& [base, exponent] : term.factors) {
    is_constant = is_constant && !has_op(base, Op::Local) && !has_op(exponent, Op::Local);
    if (base.op == Op::Local && std::isfinite(plain_value(exponent))) degree += plain_value(exponent);
    is_imaginary = is_imaginary || base.op == Op::I;
  }
  return {is_constant ? 0.01 : -degree, is_imaginary};
}

class Collector {
 public:
  Collector(Brackets brackets, bool in_decimals)
      : multiplies_out_(brackets == Brackets::MultipliedOut), in_decimals_(in_decimals) {}

  Terms read(const Expr& formula) {
    using enum Op;
    Budget::spend(10 * copying_effort);
    const auto arg = [&](int i) { return read(formula.args[i]); };
    switch (formula.op) {
      case Number: return formula.number.digits == "0" ? Terms{} : Terms{{Polynomial(formula.number)}};
      case Negate: return plus({}, arg(0), -1);
      case Add:
      case Subtract: return plus(arg(0), arg(1), formula.op == Add ? 1 : -1);
      case Multiply: return times(arg(0), arg(1));
      case Divide: return times(arg(0), raised(arg(1), literal(-1)));
      case Power: return raised(arg(0), write(arg(1)));
      case Sqrt: return raised(arg(0), node(Divide, literal(1), literal(2)));
      case Exp: return raised(read(node(E)), write(arg(0)));
      default: break;
    }
    Expr call = formula;
    for (Expr& each : call.args) each = write(read(each));
    if (call.op == Ln && call.args[0].op == Power && call.args[0].args[0].op == E)
      return read(call.args[0].args[1]);
    if (const Expr number = call.args.empty() ? call : tidied(call); std::isfinite(plain_value(number)))
      return read(number);
    return {{.factors = {{std::move(call), literal(1)}}}};
  }

  [[nodiscard]] Expr write(Terms terms) const {
    std::ranges::stable_sort(terms, {}, place_of);
    const auto is_negative = [](const Term& term) { return term.coefficient.leading() < 0; };
    // 5 - x, but -5 + 3i.
    if (terms.size() == 2 && is_negative(terms[0]) && !is_negative(terms[1]) && !place_of(terms[1]).second)
      std::swap(terms[0], terms[1]);
    Expr sum = literal(0);
    for (const Term& term : terms) {
      Expr size = size_of_term(term, in_decimals_);
      sum = &term != terms.data()
                ? node(is_negative(term) ? Op::Subtract : Op::Add, std::move(sum), std::move(size))
            : is_negative(term) ? node(Op::Negate, std::move(size))
                                : std::move(size);
    }
    return sum;
  }

 private:
  static Terms plus(Terms sum, Terms more, long sign) {
    const auto same_factor = [](const Factor& a, const Factor& b) {
      return same_form(a.base, b.base) && same_form(a.exponent, b.exponent);
    };
    for (Term& term : more) {
      Budget::spend(copying_effort * std::ssize(sum));
      term.coefficient = term.coefficient * Polynomial::whole(sign);
      const auto like = std::ranges::find_if(sum, [&](const Term& other) {
        return std::ranges::equal(other.factors, term.factors, same_factor);
      });
      if (like == sum.end()) {
        sum.push_back(std::move(term));
      } else {
        like->coefficient = like->coefficient + term.coefficient;
        if (like->coefficient.is_zero()) sum.erase(like);
      }
    }
    return sum;
  }

  [[nodiscard]] Term as_term(Terms terms) const {
    return terms.size() == 1 ? std::move(terms[0]) : Term{.factors = {{write(std::move(terms)), literal(1)}}};
  }

  void multiply(Term& term, Factor factor) {
    const auto like = std::ranges::find_if(
        term.factors, [&](const Factor& other) { return same_form(other.base, factor.base); });
    if (like != term.factors.end()) {
      factor.exponent = write(plus(read(like->exponent), read(factor.exponent), 1));
      term.factors.erase(like);
    }
    const double exponent = plain_value(factor.exponent);
    if (exponent == 0) return;
    if (is_small_whole(exponent) && factor.base.op == Op::Number && factor.base.number.value != 0) {
      term.coefficient = term.coefficient * to_the_power(Polynomial(factor.base.number), exponent);
      return;
    }
    if (is_small_whole(exponent) && factor.base.op == Op::I) {
      const int turns = (static_cast<int>(exponent) % 4 + 4) % 4;
      term.coefficient = term.coefficient * Polynomial::whole(turns < 2 ? 1 : -1);
      if (turns % 2 == 0) return;
      factor.exponent = literal(1);
    }
    term.factors.push_back(std::move(factor));
    std::ranges::sort(term.factors, {}, [](const Factor& each) {
      const bool varies = has_op(each.base, Op::Local) || has_op(each.exponent, Op::Local);
      return std::tuple(varies, each.base.op == Op::I, each.base.op != Op::Local, !is_sum(each.base),
                        each.base.op != Op::E, to_formula(each.base));
    });
  }

  /// A bracket with nothing before it but a sign is no bracket.
  Terms opened(Term term) {
    const double size = term.coefficient.leading();
    if (term.factors.size() != 1 || std::abs(size) != 1 || !is_sum(term.factors[0].base) ||
        plain_value(term.factors[0].exponent) != 1)
      return {std::move(term)};
    return plus({}, read(term.factors[0].base), size < 0 ? -1 : 1);
  }

  Terms times(Terms left, Terms right) {
    if (left.empty() || right.empty()) return {};
    if (!multiplies_out_) {
      left = {as_term(std::move(left))};
      right = {as_term(std::move(right))};
    }
    Terms sum;
    for (const Term& first : left) {
      for (const Term& second : right) {
        Term product{first.coefficient * second.coefficient, first.factors};
        for (const Factor& factor : second.factors) multiply(product, factor);
        sum = plus(std::move(sum), opened(std::move(product)), 1);
      }
    }
    return sum;
  }

  Terms raised(Terms base, const Expr& exponent) {
    const double value = plain_value(exponent);
    if (base.empty() && value > 0) return {};
    if (multiplies_out_ && base.size() > 1 && is_small_whole(value) && value > 1)
      return times(raised(base, literal(value - 1)), base);
    Term inner = as_term(base);
    // √(x²) is not x.
    const bool is_one_power = inner.factors.size() == 1 && inner.coefficient == Polynomial::whole(1) &&
                              std::fmod(plain_value(inner.factors[0].exponent), 2) != 0;
    if (!is_small_whole(value) && !is_one_power) inner = {.factors = {{write(std::move(base)), literal(1)}}};
    Term power{is_small_whole(value) ? to_the_power(inner.coefficient, value) : inner.coefficient};
    for (const Factor& factor : inner.factors)
      multiply(power, {factor.base, write(times(read(factor.exponent), read(exponent)))});
    return opened(std::move(power));
  }

  bool multiplies_out_;
  bool in_decimals_;
};

}  // namespace

std::vector<Term> terms_of(const Expr& formula, Brackets brackets) {
  return Collector(brackets, false).read(formula);
}

Expr formula_of(const Term& term) { return Collector(Brackets::Kept, false).write({term}); }

Expr collected(const Expr& formula, Brackets brackets) {
  Collector collector(brackets, has_decimal(formula));
  return collector.write(collector.read(formula));
}

}  // namespace misstep
