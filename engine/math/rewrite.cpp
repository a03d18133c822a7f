#include "math/rewrite.hpp"

#include "math/doubles.hpp"
#include "math/recasting.hpp"
#include "math/tidying.hpp"

namespace misstep {
namespace {

class Writer {
 public:
  explicit Writer(const Scope& scope) : scope_(scope) {}

  Expr write(const Expr& expr) {
    Budget::spend(2 * copying_effort);
    if (expr.op == Op::Given) return literal(scope_.given[expr.slot]);
    if (expr.args.empty() && expr.op != Op::Step) return expr;
    if ((is_calculus(expr.op) || expr.op == Op::Computed) && !has_free_local(expr)) {
      const double estimate = evaluate(expr, scope_);
      return std::isfinite(estimate) ? literal(round_to_digits(estimate, 9)) : node(Op::Name);
    }
    if (expr.op == Op::If && !has_op(expr.args[0], Op::Local))
      return write(expr.args[evaluate(expr.args[0], scope_) != 0 ? 1 : 2]);
    Expr result = named(expr.op, expr.name, expr.slot);
    for (const Expr& arg : expr.args) result.args.push_back(write(arg));
    // Steps that each use the last one twice would double in size every time.
    if (expr.op == Op::Step)
      return --steps_left_ < 0 ? node(Op::Name)
                               : write(substituted(scope_.formula_of(expr.slot), result.args));
    if (expr.op == Op::Sum || expr.op == Op::Product) return term_by_term(std::move(result));
    if (expr.op == Op::Recast) return recast(expr.name, std::move(result.args[0]));
    const bool expands =
        is_one_of(expr.op, {Op::Item, Op::OfList, Op::Slope, Op::Antiderivative, Op::Roots}) ||
        std::ranges::any_of(result.args, is_list);
    if (is_list(result)) return result;
    return expands ? write(expanded(result, {})) : tidied(std::move(result));
  }

 private:
  Expr term_by_term(Expr series) {
    const double from = evaluate(series.args[2]);
    const double count = evaluate(series.args[3]) - from + 1;
    if (!(count <= max_list_items)) return series;
    std::vector<Expr> terms;
    for (int i = 0; i < count; ++i)
      terms.push_back(with_local(series.args[0], series.args[1].slot, literal(from + i)));
    return write(series.op == Op::Sum ? joined(Op::Add, std::move(terms), 0)
                                      : joined(Op::Multiply, std::move(terms), 1));
  }

  const Scope& scope_;
  int steps_left_ = 2000;
};

}  // namespace

Expr written_out(const Expr& formula, const Scope& scope) { return Writer(scope).write(formula); }

Expr as_given(const Expr& formula, const Scope& scope) {
  if (!has_op(formula, Op::Local)) return written_out(formula, scope);
  if (formula.op == Op::Step)
    return as_given(substituted(scope.formula_of(formula.slot), formula.args), scope);
  Expr line = formula;
  for (Expr& arg : line.args) arg = as_given(arg, scope);
  const bool is_bracket =
      is_sum(line) && (is_sum(line.args[1]) || (is_sum(line.args[0]) && !has_op(line.args[1], Op::Local) &&
                                                !same_form(line.args[1], literal(0))));
  if (!is_bracket) return tidied(std::move(line));
  return line.args[1].op == Op::Negate
             ? node(line.op == Op::Add ? Op::Subtract : Op::Add, line.args[0], line.args[1].args[0])
             : line;
}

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
