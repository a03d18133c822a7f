#include "answer/up_to.hpp"

#include "math/arrays.hpp"
#include "math/complex.hpp"
#include "math/derivative.hpp"
#include "math/doubles.hpp"
#include "math/rewrite.hpp"

namespace misstep {
namespace {

/// With a number for each variable, or for each that is not fixed.
Expr at_point(Expr formula, const Point& point, std::span<const Variable> variables = {}) {
  for (int slot = 0; slot < std::ssize(point); ++slot) {
    if (variables.empty() || !variables[slot].fixed)
      formula = with_local(std::move(formula), slot, literal(point[slot]));
  }
  return formula;
}

/// For formulas that have no derivative as a formula.
Comparison compare_from_one_point(const Expr& answer, const Operand& reference,
                                  std::span<const Variable> variables, const Tolerance& tolerance) {
  const Points points(variables);
  for (int index = 0; index < points_in_a_round; ++index) {
    const Point point = points[index];
    if (!std::isfinite(evaluate(answer, {}, point) + evaluate(reference.formula, reference.scope, point)))
      continue;
    const Expr shift =
        node(Op::Subtract, at_point(answer, point, variables), at_point(reference.formula, point, variables));
    return compare_formulas(answer, {node(Op::Add, reference.formula, shift), reference.scope}, variables,
                            tolerance);
  }
  return {Agreement::Unsure};
}

}  // namespace

Comparison compare_up_to_constant(const Expr& answer, const Operand& reference,
                                  std::span<const Variable> variables, const Tolerance& tolerance) {
  const Expr key = expanded(reference.formula, reference.scope);
  for (int slot = 0; slot < std::ssize(variables); ++slot) {
    if (variables[slot].fixed) continue;
    const std::optional<Expr> typed_slope = derivative_of(answer, slot);
    const std::optional<Expr> right_slope = derivative_of(key, slot, reference.scope);
    Comparison slopes =
        typed_slope && right_slope
            ? compare_formulas(*typed_slope, {*right_slope, reference.scope}, variables, tolerance)
            : compare_from_one_point(answer, reference, variables, tolerance);
    if (slopes.agreement == Agreement::Different && !slopes.rounded_coarsely)
      return differs("differentiate-it");
    if (slopes.agreement != Agreement::Same) return slopes;
  }
  // ln x has the slope of ln |x|, but not its domain.
  const auto flat = [](const Expr& formula) { return node(Op::Multiply, literal(0), formula); };
  const Comparison domains = compare_formulas(flat(answer), {flat(key), reference.scope}, variables, {});
  return domains.agreement == Agreement::NoAnswerValue ? domains : Comparison{};
}

std::optional<std::vector<Expr>> scaled_to_meet(const Answer& answer, std::span<const Expr> key,
                                                const Scope& scope) {
  const Points points(answer.variables);
  std::optional<Expr> factor;
  double largest = 0;
  bool is_zero = true;
  for (int index = 0; index < (answer.variables.empty() ? 1 : sure_points); ++index) {
    const Point point = points[index];
    for (std::size_t i = 0; i < key.size(); ++i) {
      const Expr& typed = answer.components[i].value;
      const double typed_size = std::abs(complex_value(typed, {}, point));
      is_zero = is_zero && typed_size == 0;
      const double size = std::abs(complex_value(key[i], scope, point));
      if (!(size > largest && typed_size > 0)) continue;
      largest = size;
      factor = node(Op::Divide, at_point(typed, point), at_point(key[i], point));
    }
  }
  if (is_zero) return std::nullopt;
  std::vector<Expr> scaled;
  for (const Expr& entry : key) scaled.push_back(node(Op::Multiply, factor.value_or(literal(1)), entry));
  return scaled;
}

}  // namespace misstep
