#include "math/rewrite.hpp"

#include "math/doubles.hpp"

namespace misstep {
namespace {

bool is(const Expr& expr, double value) { return expr.op == Op::Number && expr.number.value == value; }

/// Drops what changes nothing, such as + 0 and × 1, and moves signs outward.
Expr tidied(Expr expr) {
  using enum Op;
  if (expr.op == Negate && expr.args[0].op == Negate) return expr.args[0].args[0];
  if (!is_sum(expr) && !is_product(expr) && expr.op != Power) return expr;
  Expr& left = expr.args[0];
  Expr& right = expr.args[1];
  const bool sum = expr.op == Add || expr.op == Subtract;
  if (is(right, sum ? 0 : 1)) return left;
  if (sum && is(left, 0)) return expr.op == Add ? right : tidied(node(Negate, right));
  if (expr.op == Multiply && is(left, 1)) return right;
  if (sum && right.op == Negate) return node(expr.op == Add ? Subtract : Add, left, right.args[0]);
  if (sum || expr.op == Power || (left.op != Negate && right.op != Negate)) return expr;
  Expr& negated = left.op == Negate ? left : right;
  negated = Expr(negated.args[0]);
  return tidied(node(Negate, tidied(std::move(expr))));
}

class Writer {
 public:
  explicit Writer(const Scope& scope) : scope_(scope) {}

  /// `arguments` stand for the locals, inside a step that was called.
  Expr write(const Expr& expr, const std::vector<Expr>* arguments) {
    Budget::spend(copying_effort);
    if (expr.op == Op::Local)
      return arguments != nullptr && expr.slot < std::ssize(*arguments) ? (*arguments)[expr.slot] : expr;
    if (expr.op == Op::Given) return literal(scope_.given[expr.slot]);
    if (expr.args.empty() && expr.op != Op::Step) return expr;
    if (is_calculus(expr.op) && expr.args[1].slot == 0) {
      const double estimate = evaluate(expr, scope_);
      return std::isfinite(estimate) ? literal(round_to_digits(estimate, 9)) : expr;
    }
    Expr result = node(expr.op);
    for (const Expr& arg : expr.args) result.args.push_back(write(arg, arguments));
    if (expr.op == Op::Step) {
      // Steps that each use the last one twice would double in size every time.
      if (--steps_left_ < 0) return node(Op::Name);
      return write(scope_.formula_of(expr.slot), &result.args);
    }
    if (result.op == Op::If && !has_op(result.args[0], Op::Local))
      return result.args[evaluate(result.args[0]) != 0 ? 1 : 2];
    const double value = has_op(result, Op::Local) || has_op(result, Op::Step) ? NAN : evaluate(result);
    const bool even = std::isfinite(value) && nearly_equal(value, round_to_digits(value, 7), 1e-14);
    return even ? literal(round_to_digits(value, 7)) : tidied(std::move(result));
  }

 private:
  static constexpr Effort copying_effort = 50;

  const Scope& scope_;
  int steps_left_ = 2000;
};

}  // namespace

Expr written_out(const Expr& formula, const Scope& scope) { return Writer(scope).write(formula, nullptr); }

Expr with_values(const Expr& formula, const Scope& scope) {
  if (formula.op == Op::Step && !has_op(formula, Op::Local)) {
    const double value = evaluate(formula, scope);
    const bool even = nearly_equal(value, round_to_digits(value, 9), 1e-14);
    return std::isfinite(value) ? literal(round_to_digits(value, even ? 9 : 4)) : formula;
  }
  Expr result = formula;
  for (Expr& arg : result.args) arg = with_values(arg, scope);
  return result;
}

}  // namespace misstep
