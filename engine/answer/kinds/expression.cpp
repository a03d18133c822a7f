#include "answer/kinds/expression.hpp"

#include "answer/amounts.hpp"
#include "answer/grammar.hpp"
#include "answer/wrapping.hpp"
#include "math/doubles.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"

namespace misstep {
namespace {

Expr read_formula(std::string_view value, const ExpressionKind& form, std::vector<Variable>& variables) {
  // A unit after the formula is dropped, unless its letters could be variables.
  const auto bare = without_unit(value, form.unit, true);
  const auto in_unit = [&](const Variable& variable) {
    return value.find(variable.name, bare->size()) != std::string_view::npos;
  };
  const bool has_unit =
      bare && (form.unit->spellings.front().size() > 2 || std::ranges::none_of(form.variables, in_unit));
  return parse_value(has_unit ? *bare : value, {true, form.any_letter}, variables);
}

}  // namespace

void ExpressionKind::fit(const Expected& expected) {
  variables = expected.variables;
  any_letter = variables.empty();
}

Answer ExpressionKind::read(std::string_view typed) const {
  const std::string line = plain_line(typed);
  const Working working = read_working(line, variables);
  Answer answer{.variables = variables};
  Expr formula = read_formula(working.answer, *this, answer.variables);
  require_sure_formula(formula, answer.variables);
  require_agreeing(working, [&](std::string_view side) {
    std::vector<Variable> met = answer.variables;
    const Expr worked = read_formula(side, *this, met);
    if (met.size() > answer.variables.size()) refuse("not-a-name");
    return compare_formulas(formula, {worked}, met, default_tolerance).agreement == Agreement::Same;
  });
  answer.read_as = to_text(formula);
  answer.components.push_back({std::move(formula)});
  return answer;
}

Comparison ExpressionKind::compare(const Answer& answer, const Reference& reference,
                                   const Tolerance& tolerance) {
  return compare_formulas(answer.components[0].value, {reference.components[0], reference.scope},
                          answer.variables, tolerance);
}

double ExpressionKind::distance(const Values& values, const Values& right, const Tolerance& tolerance) {
  const Allowance allowance{tolerance, typical_size(right)};
  double farthest = 0;
  for (std::size_t i = 0; i < values.size(); ++i)
    farthest = std::max(farthest, allowance.distance(values[i], right[i]));
  return farthest;
}

std::string ExpressionKind::write(const Reference& reference, const Tolerance& /*tolerance*/) {
  return to_text(written_out(reference.components[0], reference.scope));
}

std::string ExpressionKind::show(const Reference& reference, const Tolerance& /*tolerance*/) {
  return '$' + to_latex(written_out(reference.components[0], reference.scope)) + '$';
}

std::vector<Probe> ExpressionKind::probes(const Reference& reference) const {
  constexpr std::size_t wanted = 8;
  const Points even(variables);
  Evaluator<Doubles> evaluator(reference.scope);
  std::vector<Probe> found;
  // Points where the right answer has no value say nothing about any other.
  for (int index = 0; index < points_in_a_round && found.size() < wanted; ++index) {
    if (Point point = even[index]; std::isfinite(evaluator(reference.components[0], point)))
      found.push_back({0, std::move(point)});
  }
  if (found.empty()) found.push_back({0, even[0]});
  return found;
}

}  // namespace misstep
