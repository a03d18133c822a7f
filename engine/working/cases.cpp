#include "working/cases.hpp"

#include "working/rounding.hpp"

namespace misstep {
namespace {

/// A further case that is begun after one is solved shows that none was lost, even if it has a slip.
bool tries_another_case(const Expr& whole, const Line& first, std::span<const Readings> later,
                        const Following& following) {
  bool is_done = is_solved(first.formula);
  for (const Readings& each : later) {
    if (each.empty() || each[0].type != Line::Condition || each[0].formula.op != Op::Equal) continue;
    if (is_case_of(whole, each[0], following)) {
      is_done = is_solved(each[0].formula);
    } else if (is_done && letters_of(each[0].formula) == letters_of(whole)) {
      return true;
    }
  }
  return false;
}

}  // namespace

bool is_case_of(const Expr& whole, const Line& line, const Following& following) {
  return line.type == Line::Condition && is_condition(whole.op) && has_op(line.formula, Op::Local) &&
         following.implies(line.formula, whole);
}

bool begins_cases_of(const Expr& whole, const Line& line, const Line& above, std::span<const Readings> later,
                     const Following& following) {
  if (!is_case_of(whole, line, following)) return false;
  std::vector<Expr> cases{with_exact_ends(line.formula, whole)};
  const auto add = [&](const Line& each) {
    if (is_case_of(whole, each, following) && !following.implies(whole, each.formula))
      cases.push_back(with_exact_ends(each.formula, whole));
  };
  add(above);
  for (const Readings& each : later) {
    if (!each.empty()) add(each[0]);
  }
  return following.same_solutions(whole, joined(Op::Or, std::move(cases), 0)) ||
         (is_equations(whole) && tries_another_case(whole, line, later, following));
}

std::optional<Expr> square_for_cases(const Expr& condition) {
  if (condition.op != Op::Equal || !(has_op(condition, Op::Abs) || has_op(condition, Op::Sqrt)))
    return std::nullopt;
  return with_sides_squared(condition);
}

}  // namespace misstep
