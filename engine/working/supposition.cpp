#include "working/supposition.hpp"

#include "math/doubles.hpp"
#include "math/real_set.hpp"

namespace misstep {
namespace {

/// The formulas on whose signs the cases depend: in an absolute value, or what an inequality may be
/// multiplied by.
std::vector<Expr> signs_that_matter(const Expr& condition) {
  std::vector<Expr> found;
  for_each_node(condition, [&](const Expr& part) {
    const bool divides = part.op == Op::Divide && !is_equations(condition);
    if ((divides || part.op == Op::Abs) && has_op(part.args.back(), Op::Local))
      found.push_back(part.args.back());
  });
  return found;
}

}  // namespace

bool depends_on_signs(const Expr& condition) {
  return !signs_that_matter(condition).empty() || (!is_equations(condition) && has_op(condition, Op::Power));
}

bool ends_at_changes_of_sign(const Line& line, const Expr& whole) {
  const std::vector<int> letters = letters_of(node(Op::And, whole, line.formula));
  const std::vector<Expr> signs = signs_that_matter(whole);
  const bool is_plain = is_solved(line.formula) || same_form(line.formula.args.back(), literal(0));
  if (signs.empty() || letters.size() != 1 || !is_range(line) || !is_plain) return false;
  std::vector<double> point(letters[0] + 1);
  const std::vector<Expr> ends = solve(line.formula, letters[0]).ends;
  return !ends.empty() && std::ranges::all_of(ends, [&](const Expr& end) {
    point.back() = evaluate(end);
    return std::ranges::any_of(signs,
                               [&](const Expr& sign) { return std::abs(evaluate(sign, {}, point)) < 1e-9; });
  });
}

Expr Supposition::settled(Expr condition, const Following& following) const {
  for (Expr& part : condition.args) part = settled(std::move(part), following);
  if (condition.op != Op::Abs || !has_op(condition, Op::Local)) return condition;
  const Expr& inner = condition.args[0];
  if (following.implies(range, node(Op::GreaterEqual, inner, literal(0)))) return inner;
  return following.implies(range, node(Op::LessEqual, inner, literal(0))) ? node(Op::Negate, inner)
                                                                          : condition;
}

bool Supposition::allows(const Expr& above, const Expr& below, const Following& following) const {
  const Expr within = node(Op::And, range, above);
  const Expr plain = settled(above, following);
  if (following.same_solutions(plain, below) || following.same_solutions(within, below)) return true;
  // An inequality may be multiplied or divided by what has one sign there.
  return !is_equations(plain) && depends_on_signs(plain) &&
         following.same_solutions(within, node(Op::And, range, below));
}

bool are_other_cases(const Expr& first, const Expr& second, const Following& following) {
  return !following.implies(first, second) && !following.implies(second, first);
}

}  // namespace misstep
