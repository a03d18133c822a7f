#include "math/tidying.hpp"

#include "math/doubles.hpp"

namespace misstep {
namespace {

bool is(const Expr& expr, double value) { return expr.op == Op::Number && expr.number.value == value; }

Expr negated(Expr expr) {
  if (expr.op == Op::Negate) return std::move(expr.args[0]);
  return is(expr, 0) ? std::move(expr) : node(Op::Negate, std::move(expr));
}

/// In decimals if it was worked out from some.
std::optional<Expr> plainly(double value, bool in_decimals) {
  if (!std::isfinite(value)) return std::nullopt;
  if (!in_decimals) {
    if (std::optional<Expr> fraction = as_fraction(value)) return fraction;
  }
  const double round = round_to_digits(value, 7);
  return nearly_equal(value, round, 1e-14) ? std::optional(literal(round)) : std::nullopt;
}

bool is_rational(const Expr& expr) {
  return !any_node(
      expr, [](const Expr& part) { return !is_one_of(part.op, {Op::Number, Op::Negate, Op::Divide}); });
}

struct Factors {
  double coefficient = 1;
  bool in_decimals = false;
  std::vector<Expr> top{}, bottom{};

  void add(const Expr& expr, bool above) {
    if (expr.op == Op::Number && (above || !is(expr, 0))) {
      coefficient = above ? coefficient * expr.number.value : coefficient / expr.number.value;
      in_decimals = in_decimals || expr.number.exponent < 0;
    } else if (expr.op == Op::Negate) {
      coefficient = -coefficient;
      add(expr.args[0], above);
    } else if (expr.op == Op::Multiply || (expr.op == Op::Divide && (above || is_rational(expr)))) {
      add(expr.args[0], above);
      add(expr.args[1], above == (expr.op == Op::Multiply));
    } else {
      (above ? top : bottom).push_back(expr);
    }
  }
};

Expr tidy_product(Expr product) {
  Factors factors;
  factors.add(product, true);
  std::optional<Expr> size = plainly(std::abs(factors.coefficient), factors.in_decimals);
  if (!size) return product;
  if (is(*size, 0) && factors.bottom.empty()) return std::move(*size);
  const auto is_bare_letter = [](const Expr& factor) {
    return (factor.op == Op::Power ? factor.args[0] : factor).op == Op::Local;
  };
  std::ranges::stable_partition(
      factors.top, [&](const Expr& factor) { return !has_op(factor, Op::Local) || is_bare_letter(factor); });
  if (size->op == Op::Divide) {
    factors.bottom.insert(factors.bottom.begin(), size->args[1]);
    size = Expr(size->args[0]);
  }
  if (!is(*size, 1)) factors.top.insert(factors.top.begin(), std::move(*size));
  Expr result = joined(Op::Multiply, std::move(factors.top), 1);
  if (!factors.bottom.empty())
    result = node(Op::Divide, std::move(result), joined(Op::Multiply, std::move(factors.bottom), 1));
  return factors.coefficient < 0 ? negated(std::move(result)) : result;
}

Expr tidy_sum(Expr sum) {
  using enum Op;
  Expr& left = sum.args[0];
  Expr& right = sum.args[1];
  if (is(right, 0)) return left;
  if (is(left, 0)) return sum.op == Add ? right : negated(right);
  if (right.op == Negate) return tidy_sum(node(sum.op == Add ? Subtract : Add, left, right.args[0]));
  if (sum.op == Add && is_sum(right))
    return tidy_sum(node(right.op, tidy_sum(node(Add, left, right.args[0])), right.args[1]));
  if (!is_sum(left) || !is_rational(left.args[1]) || !is_rational(right)) return sum;
  const Expr numbers = node(sum.op, node(left.op, literal(0), left.args[1]), right);
  const std::optional<Expr> constant = plainly(evaluate(numbers), has_decimal(numbers));
  return constant ? tidy_sum(node(Add, left.args[0], *constant)) : sum;
}

/// √12 is 2√3.
Expr tidy_root(Expr root) {
  const double value = root.args[0].number.value;
  if (root.args[0].op != Op::Number || value != std::round(value) || value > 1e6) return root;
  for (auto factor = static_cast<int>(std::sqrt(value)); factor > 1; --factor) {
    if (std::fmod(value, factor * factor) == 0)
      return node(Op::Multiply, literal(factor), node(Op::Sqrt, literal(value / factor / factor)));
  }
  return root;
}

}  // namespace

std::optional<Expr> as_fraction(double value) {
  constexpr double largest_denominator = 1e4;
  const double size = std::abs(value);
  double earlier = 0;
  double bottom = 1;
  // The denominators of its continued fraction.
  for (double rest = size; bottom <= largest_denominator && size < 1e15;) {
    if (const double top = std::round(size * bottom); nearly_equal(top / bottom, size, 1e-14)) {
      Expr fraction = bottom == 1 ? literal(top) : node(Op::Divide, literal(top), literal(bottom));
      return value < 0 ? negated(std::move(fraction)) : std::move(fraction);
    }
    rest = 1 / (rest - std::floor(rest));
    earlier = std::exchange(bottom, std::floor(rest) * bottom + earlier);
  }
  return std::nullopt;
}

Expr tidied(Expr expr) {
  if (!has_op(expr, Op::Local)) {
    if (std::optional<Expr> number = plainly(evaluate(expr), has_decimal(expr))) return std::move(*number);
  }
  if (expr.op == Op::Negate) return negated(std::move(expr.args[0]));
  if (expr.op == Op::Sqrt) return tidy_root(std::move(expr));
  if (is_sum(expr)) return tidy_sum(std::move(expr));
  if (is_product(expr)) return tidy_product(std::move(expr));
  if (expr.op == Op::Power && is(expr.args[1], 0)) return literal(1);
  return expr.op == Op::Power && is(expr.args[1], 1) ? std::move(expr.args[0]) : std::move(expr);
}

}  // namespace misstep
