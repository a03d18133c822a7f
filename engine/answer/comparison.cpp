#include "answer/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "answer/points.hpp"
#include "math/doubles.hpp"

namespace misstep {
namespace {

/// Two smooth formulas that are exactly equal at a few arbitrary points are equal everywhere.
constexpr int sure_points = 4;

/// How long to look for points where both formulas have values, when no domain says where that is.
constexpr int max_points = 16 * points_in_a_round;

/// Whether a formula can change its law, or cease to have a value, from one stretch to the next.
bool has_pieces(const Expr& formula) {
  return any_node(formula, [](const Expr& part) {
    using enum Op;
    if (part.op == Power)
      return part.args[0].op != E && (part.args[1].op != Number || part.args[1].number.exponent < 0);
    return !(part.op <= E || (part.op >= Local && part.op <= Divide) || part.op == Exp ||
             is_trigonometric(part.op) || part.op == Sinh || part.op == Cosh);
  });
}

class FormulaComparison {
 public:
  FormulaComparison(const Answer& answer, const Reference& reference, const Tolerance& tolerance)
      : typed_(answer.components[0].value),
        variables_(answer.variables),
        right_{reference.components[0], reference.scope},
        right_in_doubles_(reference.scope),
        allowance_{tolerance} {}

  Comparison run() {
    if (variables_.empty()) return {agree_at({typed_}, right_, {}, allowance_)};
    if (allowance_.tolerance.relative) allowance_.scale = typical_size();
    const bool few_suffice =
        allowance_.tolerance.exact() && !has_pieces(typed_) && !has_pieces(right_.formula);
    const bool declared = variables_.front().domain.has_value();
    int same = 0;
    int unsure = 0;
    int without_value = 0;
    for (int index = 0; index < (declared ? points_in_a_round : max_points) && unsure <= sure_points;
         ++index) {
      if (same >= sure_points && (few_suffice || index >= points_in_a_round)) break;
      sample_point(variables_, index, point_);
      // Doubles only pick out which of the remaining points deserve a sure look.
      if ((same >= sure_points || index >= points_in_a_round) && !looks_telling(declared, same < sure_points))
        continue;
      const Agreement agreement = agree_at({typed_}, right_, point_, allowance_);
      // One stray point may be the end of a domain, moved by a rounded coefficient.
      if (agreement == Agreement::Different ||
          (agreement == Agreement::NoAnswerValue && declared && ++without_value > 1)) {
        return {agreement, roundest_point(agreement)};
      }
      same += agreement == Agreement::Same ? 1 : 0;
      unsure += agreement == Agreement::Unsure ? 1 : 0;
      if (agreement == Agreement::NoAnswerValue) point_without_value_ = point_;
    }
    if (same >= sure_points && unsure <= sure_points) return {};
    if (unsure > 0 || same > 0) return {Agreement::Unsure};
    if (point_without_value_.empty()) return {Agreement::NoReferenceValue};
    point_ = point_without_value_;
    return {Agreement::NoAnswerValue, roundest_point(Agreement::NoAnswerValue)};
  }

 private:
  double typical_size() {
    std::vector<double> values;
    for (int index = 0; index < 2 * sure_points; ++index) {
      sample_point(variables_, index, point_);
      values.push_back(right_in_doubles_(right_.formula, point_));
    }
    return own_scale(Kind::Expression, values, 0);
  }

  bool looks_telling(bool declared, bool needs_agreement) {
    const double right = right_in_doubles_(right_.formula, point_);
    if (std::isnan(right)) return false;
    const double typed = evaluate(typed_, {}, point_);
    if (!std::isfinite(typed - right)) return declared;
    const double allowed = allowance_.tolerance.around(std::max(std::abs(right), allowance_.scale));
    return needs_agreement ||
           (std::abs(typed - right) > 0.999 * allowed && !nearly_equal(typed, right, 1e-13));
  }

  /// The failing point with as few digits as still fail, so that the student can try it by hand.
  std::vector<double> roundest_point(Agreement failure) {
    for (const double grid : {1.0, 10.0, 100.0, 1e4, 1e8}) {
      std::vector<double> rounded = point_;
      bool inside = true;
      for (std::size_t i = 0; i < rounded.size(); ++i) {
        rounded[i] = std::round(rounded[i] * grid) / grid;
        const auto& domain = variables_[i].domain;
        inside = inside && (!domain || (rounded[i] >= domain->from && rounded[i] <= domain->to));
      }
      const bool looks_same =
          nearly_equal(evaluate(typed_, {}, rounded), right_in_doubles_(right_.formula, rounded), 1e-13);
      if (inside && !looks_same && agree_at({typed_}, right_, rounded, allowance_) == failure) return rounded;
    }
    return point_;
  }

  const Expr& typed_;
  const std::vector<Variable>& variables_;
  Operand right_;
  Evaluator<Doubles> right_in_doubles_;
  Allowance allowance_;
  std::vector<double> point_;
  std::vector<double> point_without_value_;
};

}  // namespace

double own_scale(Kind kind, std::span<const double> values, std::size_t index) {
  if (kind == Kind::Normal) return index == 0 && values[1] > 0 ? std::sqrt(values[1]) : 0;
  if (kind != Kind::Expression && kind != Kind::Vector) return 0;
  std::vector<double> sizes;
  for (const double value : values) {
    if (std::isfinite(value)) sizes.push_back(std::abs(value));
  }
  if (sizes.empty()) return 0;
  std::ranges::sort(sizes);
  // A vector's small component may matter as much as its large one, so only a zero borrows a scale.
  if (kind == Kind::Vector) return values[index] == 0 ? sizes.back() : 0;
  return sizes[sizes.size() / 2];
}

Comparison compare(const Answer& answer, const Reference& reference, const Form& form,
                   const Tolerance& tolerance) {
  if (form.kind == Kind::Expression) return FormulaComparison(answer, reference, tolerance).run();
  std::vector<double> values;
  Evaluator<Doubles> in_doubles(reference.scope);
  for (const Expr& component : reference.components) values.push_back(in_doubles(component));
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Component& typed = answer.components[i];
    // Whoever rounds as the part asks must pass, however fine the tolerance.
    const bool asks_rounding = form.decimals || (form.significant_figures && typed.precision.digits > 0 &&
                                                 evaluate(typed.value) != 0);
    const int spare_digits =
        form.significant_figures ? typed.precision.digits - *form.significant_figures : 0;
    const double rounding =
        asks_rounding ? round_to_digits(typed.precision.last_place * std::pow(10, spare_digits) / 2, 12) : 0;
    const Allowance allowance{tolerance, own_scale(form.kind, values, i), rounding, typed.squared ? 2 : 1};
    const Agreement agreement =
        agree_at({typed.value}, {reference.components[i], reference.scope}, {}, allowance);
    if (agreement != Agreement::Same) return {agreement};
  }
  return {};
}

Message failing_point(const Comparison& comparison, const Answer& answer) {
  std::string point;
  for (std::size_t i = 0; i < comparison.point.size(); ++i) {
    point += fmt::format("{}{} = {}", i > 0 ? ", " : "", answer.variables[i].name, comparison.point[i] + 0.0);
  }
  return {comparison.agreement == Agreement::NoAnswerValue ? "answer.no-value-at" : "answer.fails-at",
          {{"point", point}}};
}

}  // namespace misstep
