#include "working/line.hpp"

#include "base/strings.hpp"

namespace misstep {

bool is_solved(const Expr& condition) {
  if (!is_comparison(condition.op))
    return is_condition(condition.op) ? std::ranges::all_of(condition.args, is_solved) : true;
  const auto stands_alone = [&](std::size_t side) {
    return condition.args[side].op == Op::Local && !uses(condition.args[1 - side], condition.args[side].slot);
  };
  return stands_alone(0) || stands_alone(1);
}

std::optional<int> letter_isolated_by(const Expr& formula) {
  if (!is_condition(formula.op) || !is_solved(formula)) return std::nullopt;
  const Expr* comparison = &formula;
  while (!is_comparison(comparison->op) && !comparison->args.empty()) comparison = comparison->args.data();
  const auto letter = std::ranges::find(comparison->args, Op::Local, &Expr::op);
  return letter != comparison->args.end() ? std::optional(letter->slot) : std::nullopt;
}

bool is_range(const Line& line) {
  return line.type == Line::Condition && letters_of(line.formula).size() == 1 &&
         !has_op(line.formula, Op::Equal) && !has_op(line.formula, Op::NotEqual);
}

Line with_supposed_value_joined(Line line) {
  if (!line.on_parameter || !line.supposed || line.supposed->op != Op::Equal) return line;
  const Expr& value = *line.supposed;
  return {Line::Condition, same_form(value, line.formula) ? value : node(Op::And, value, line.formula)};
}

std::vector<int> letters_of(const Expr& formula) {
  std::vector<int> slots;
  for_each_node(formula, [&](const Expr& part) {
    if (part.op == Op::Local && !contains(slots, part.slot)) slots.push_back(part.slot);
  });
  return slots;
}

}  // namespace misstep
