#include "answer/kinds/equation.hpp"

#include <fmt/format.h>

#include "answer/kinds/set.hpp"
#include "answer/relation_line.hpp"
#include "answer/relations.hpp"
#include "answer/written_form.hpp"
#include "base/strings.hpp"
#include "math/derivative.hpp"
#include "math/doubles.hpp"
#include "math/print.hpp"
#include "math/real_set.hpp"
#include "math/rewrite.hpp"

namespace misstep {
namespace {

Expr within_domains(Expr condition, std::span<const Variable> variables) {
  for (int slot = 0; slot < std::ssize(variables); ++slot) {
    const std::optional<Domain>& domain = variables[slot].domain;
    if (!domain) continue;
    const Expr letter = named(Op::Local, variables[slot].name, slot);
    const Expr inside = node(Op::And, node(Op::LessEqual, literal(domain->from), letter),
                             node(Op::LessEqual, letter, literal(domain->to)));
    condition = node(Op::And, inside, std::move(condition));
  }
  return condition;
}

std::optional<std::vector<Expr>> difference_of(const Expr& typed, const Expr& key,
                                               std::span<const Variable> variables) {
  const int count = static_cast<int>(variables.size());
  auto anywhere = point_of_difference(typed, key, count);
  if (!anywhere ||
      std::ranges::none_of(variables, [](const Variable& each) { return each.domain.has_value(); }))
    return anywhere;
  return point_of_difference(within_domains(typed, variables), within_domains(key, variables), count);
}

/// Whether y = 0.333x + 1.667 is the key, solved for the same letter and rounded.
bool is_rounded_key(const Expr& typed, const Expr& key, std::span<const Variable> variables,
                    const Tolerance& tolerance) {
  if (variables.size() == 1)
    return SetKind()
               .compare({{{within_domains(typed, variables)}}}, {std::array{within_domains(key, variables)}},
                        tolerance)
               .agreement == Agreement::Same;
  if (!is_comparison(typed.op) || !is_comparison(key.op)) return false;
  // y - 1 = 0.333(x - 1) is as good as solved.
  if (const Expr& left = typed.args[0];
      is_sum(left) && left.args[0].op == Op::Local && !has_op(left.args[1], Op::Local)) {
    const Expr moved = node(left.op == Op::Add ? Op::Subtract : Op::Add, typed.args[1], left.args[1]);
    return is_rounded_key(node(typed.op, left.args[0], moved), key, variables, tolerance);
  }
  const std::size_t lone = typed.args[0].op == Op::Local ? 0 : 1;
  const int slot = typed.args[lone].slot;
  const Expr gap = node(Op::Subtract, key.args[0], key.args[1]);
  const std::optional<Expr> slope = derivative_of(gap, slot);
  if (typed.args[lone].op != Op::Local || !slope || uses(written_out(*slope, {}), slot)) return false;
  Expr unrounded = typed;
  unrounded.args[1 - lone] =
      node(Op::Divide, node(Op::Negate, with_local(gap, slot, literal(0))), written_out(*slope, {}));
  return compare_formulas(typed.args[1 - lone], {unrounded.args[1 - lone]}, variables, tolerance).agreement ==
             Agreement::Same &&
         !difference_of(unrounded, key, variables);
}

std::string text_of(const Expr& condition, std::string (*print)(const Expr&)) {
  return condition.op != Op::Number ? print(condition) : condition.number.value == 0 ? "∅" : "ℝ";
}

}  // namespace

Answer EquationKind::read(std::string_view typed) const {
  Answer answer{.variables = variables};
  std::string line = relation_line(typed);
  const auto is_a_letter = [&](const char* name) {
    return std::ranges::count(variables, name, &Variable::name) > 0;
  };
  for (const std::string name : {"f", "L", "T"}) {
    if (is_a_letter("y") && !is_a_letter(name.c_str())) replace_all(line, name + "(x)", "y");
  }
  replace_all(line, "y(x)", "y");
  Expr condition = read_relations(line, {[&](auto side) { return read_formula(side, answer.variables); }});
  answer.read_as = text_of(condition, to_text);
  answer.components.push_back({std::move(condition)});
  return answer;
}

Comparison EquationKind::compare(const Answer& answer, const Reference& reference,
                                 const Tolerance& tolerance) {
  const Expr& typed = answer.components[0].value;
  const Expr key = written_out(reference.components[0], reference.scope);
  if (has_op(key, Op::Name) || (!is_condition(key.op) && key.op != Op::Number))
    return {Agreement::NoReferenceValue};
  try {
    const auto point = difference_of(typed, key, answer.variables);
    if (!point ||
        (has_decimal(typed) && !tolerance.exact() && is_rounded_key(typed, key, answer.variables, tolerance)))
      return {};
    // A solution that is missed would be part of the answer.
    if (!holds_at(typed, *point)) return differs("misses-solutions");
    std::vector<std::string> values;
    for (std::size_t i = 0; i < point->size(); ++i)
      values.push_back(
          fmt::format("{} = {}", answer.variables[i].name, format_number(evaluate((*point)[i]), 4)));
    return differs("holds-too-widely", {{"point", fmt::to_string(fmt::join(values, ", "))}});
  } catch (const Undecided&) {
    return {Agreement::Unsure};
  }
}

/// Each comparison as the gap between its sides, which a constant factor must not change.
std::optional<Values> EquationKind::measure(const Reference& reference) const {
  constexpr int count = 6;
  const Points points(variables);
  const Expr condition = written_out(reference.components[0], reference.scope);
  Values values(count, has_op(condition, Op::Name) ? NAN : 0);
  for_each_node(condition, [&](const Expr& part) {
    if (part.op == Op::Or) values.front() += 3;
    if (!is_comparison(part.op)) return;
    Values gaps;
    for (int i = 0; i < count; ++i) {
      const double gap = evaluate(part.args[0], {}, points[i]) - evaluate(part.args[1], {}, points[i]);
      gaps.push_back(std::isfinite(gap) ? gap : 0);
    }
    const double largest = std::ranges::max(gaps, {}, [](double gap) { return std::abs(gap); });
    for (int i = 0; i < count && largest != 0; ++i) values[i] += gaps[i] / largest;
    const int side = largest > 0 ? 1 : -1;
    values.front() += (holds_in_order(part.op, side) ? 7 : 0) + (holds_in_order(part.op, -side) ? 11 : 0);
    values.back() += holds_in_order(part.op, 0) ? 0 : 5;
  });
  return values;
}

std::string EquationKind::write(const Reference& reference, const Tolerance& /*tolerance*/) const {
  return text_of(in_form(written_out(reference.components[0], reference.scope), written_as), to_text);
}

std::string EquationKind::show(const Reference& reference, const Tolerance& /*tolerance*/) const {
  return '$' + text_of(in_form(written_out(reference.components[0], reference.scope), written_as), to_latex) +
         '$';
}

}  // namespace misstep
