#include "answer/kinds/components.hpp"

#include <fmt/format.h>

#include "answer/brackets.hpp"
#include "answer/unbounded.hpp"
#include "math/doubles.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"

namespace misstep {
namespace {

/// A temperature on another scale is right if it is the key rounded to at least this many digits.
constexpr int temperature_digits = 4;

/// Whoever rounds as the part asks must pass, however fine the tolerance. The key sets the size of that
/// rounding, since what was typed could make it as large as it liked.
double asked_rounding(const Precision& typed, double right, const AmountForm& form) {
  double place = typed.other_scale && typed.digits >= temperature_digits ? typed.last_place : 0;
  if (form.decimals) place = std::max(place, std::pow(10.0, -*form.decimals));
  if (form.significant_figures && std::isnormal(right)) {
    const double unit = typed.other_scale ? 1 : typed.unit_size;
    const double magnitude = std::floor(std::log10(std::abs(right) / unit) + 1e-13);
    place = std::max(place, unit * std::pow(10.0, magnitude + 1 - *form.significant_figures));
  }
  return place > 0 ? round_to_digits(place / 2, 12) : 0;
}

Allowance allowance_for(const Component& typed, const Values& right, std::size_t index,
                        const AmountForm& form, const Tolerance& tolerance, OwnScale scale) {
  double size = scale != nullptr ? scale(right, index) : 0;
  // Large neighbours excuse a rounding, but not another whole number.
  const bool is_whole = typed.precision.digits > 0 && typed.precision.last_place == 1;
  if (tolerance.relative && is_whole && tolerance.around(size) > 0.5) size *= 0.5 / tolerance.around(size);
  return {tolerance, size, asked_rounding(typed.precision, right[index], form), typed.squared ? 2 : 1};
}

std::string write_number(const Operand& number, const AmountForm& form, const Tolerance& tolerance,
                         int digits) {
  const double value = evaluate(number.formula, number.scope);
  if (!std::isfinite(value))
    return to_text(unbounded_for(stand_in_for(number).value_or(0)).value_or(node(Op::Name)));
  if (form.decimals) return fmt::format("{:.{}f}", value, *form.decimals);
  if (form.significant_figures) return with_figures(value, *form.significant_figures);
  const double allowed = std::max(tolerance.around(std::abs(value)) / 4, 1e-15 * std::abs(value));
  for (; digits <= 13; ++digits) {
    if (std::abs(round_to_digits(value, digits) - value) <= allowed) return format_number(value, digits);
  }
  return to_text(written_out(number.formula, number.scope));
}

}  // namespace

Comparison compare_components(const Answer& answer, const Reference& reference, const AmountForm& form,
                              const Tolerance& tolerance, OwnScale scale) {
  // A lone number needs no scale, and its key may be a costly integral.
  Values right(reference.components.size());
  if (scale != nullptr || form.significant_figures)
    std::ranges::transform(reference.components, right.begin(), Evaluator<Doubles>(reference.scope));
  for (std::size_t i = 0; i < right.size(); ++i) {
    const Component& typed = answer.components[i];
    const std::optional<double> unbounded = stand_in_for({typed.value});
    if (unbounded != stand_in_for({reference.components[i], reference.scope})) return {Agreement::Different};
    if (unbounded) continue;
    const Agreement agreement = agree_at({typed.value}, {reference.components[i], reference.scope}, {},
                                         allowance_for(typed, right, i, form, tolerance, scale));
    if (agreement != Agreement::Same) return {agreement};
  }
  return {};
}

double distance_of_components(const Values& values, const Values& right, const AmountForm& form,
                              const Tolerance& tolerance, OwnScale scale) {
  static const Component plainly_typed{};
  double farthest = 0;
  for (std::size_t i = 0; i < values.size(); ++i)
    farthest = std::max(
        farthest,
        allowance_for(plainly_typed, right, i, form, tolerance, scale).distance(values[i], right[i]));
  return farthest;
}

std::string write_components(const Reference& reference, const AmountForm& form, const Tolerance& tolerance,
                             int digits) {
  std::vector<std::string> numbers;
  for (const Expr& component : reference.components)
    numbers.push_back(write_number({component, reference.scope}, form, tolerance, digits));
  return fmt::to_string(fmt::join(numbers, ", "));
}

std::string with_figures(double value, int figures) {
  const int magnitude =
      value == 0 ? 0 : static_cast<int>(std::floor(std::log10(std::abs(round_to_digits(value, figures)))));
  if (magnitude >= figures || magnitude < -5) return fmt::format("{:.{}e}", value, figures - 1);
  return fmt::format("{:.{}f}", value, figures - 1 - magnitude);
}

Items split_items(std::string_view text, std::size_t count) {
  for (const std::string_view separator : {";", ", "}) {
    Items items = split_outside_brackets(text, separator);
    if (items.size() == count || (separator == ";" && items.size() > 1)) return items;
  }
  Items items = split_outside_brackets(text, ",");
  if (items.size() == count + 1 && count == 2 && text.find_first_of(". ") == std::string_view::npos) {
    refuse("ambiguous", {{"typed", std::string(text)},
                         {"first", fmt::format("({}, {}.{})", items[0], items[1], items[2])},
                         {"second", fmt::format("({}.{}, {})", items[0], items[1], items[2])}});
  }
  return items;
}

}  // namespace misstep
