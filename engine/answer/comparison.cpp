#include "answer/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "math/doubles.hpp"

namespace misstep {
namespace {

/// A temperature on another scale is right if it is the key rounded to at least this many digits.
constexpr int temperature_digits = 4;

/// Whoever rounds as the part asks must pass, however fine the tolerance. The key sets the size of that
/// rounding, since what was typed could make it as large as it liked.
double asked_rounding(const Precision& typed, double right, const Form& form) {
  double place = typed.other_scale && typed.digits >= temperature_digits ? typed.last_place : 0;
  if (form.decimals) place = std::max(place, std::pow(10.0, -*form.decimals));
  if (form.significant_figures && std::isnormal(right)) {
    const double unit = typed.other_scale ? 1 : typed.unit_size;
    const double magnitude = std::floor(std::log10(std::abs(right) / unit) + 1e-13);
    place = std::max(place, unit * std::pow(10.0, magnitude + 1 - *form.significant_figures));
  }
  return place > 0 ? round_to_digits(place / 2, 12) : 0;
}

}  // namespace

double own_scale(Kind kind, std::span<const double> values, std::size_t index) {
  if (kind == Kind::Normal) return index == 0 && values[1] > 0 ? std::sqrt(values[1]) : 0;
  if (kind == Kind::Expression) return typical_size(values);
  // A vector's small component may matter as much as its large one, so only a zero borrows a scale.
  if (kind != Kind::Vector || values[index] != 0) return 0;
  double largest = 0;
  for (const double value : values)
    largest = std::isfinite(value) ? std::max(largest, std::abs(value)) : largest;
  return largest;
}

Comparison compare(const Answer& answer, const Reference& reference, const Form& form,
                   const Tolerance& tolerance) {
  if (form.kind == Kind::Expression) {
    return compare_formulas(answer.components[0].value, {reference.components[0], reference.scope},
                            answer.variables, tolerance);
  }
  // A lone number needs no scale, and its key may be a costly integral.
  std::vector<double> values(reference.components.size());
  if (values.size() > 1 || form.significant_figures)
    std::ranges::transform(reference.components, values.begin(), Evaluator<Doubles>(reference.scope));
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Component& typed = answer.components[i];
    const Allowance allowance{tolerance, own_scale(form.kind, values, i),
                              asked_rounding(typed.precision, values[i], form), typed.squared ? 2 : 1};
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
