#include "answer/kinds/vector.hpp"

#include <fmt/format.h>

#include "answer/amounts.hpp"
#include "answer/brackets.hpp"
#include "answer/kinds/components.hpp"
#include "answer/labels.hpp"
#include "answer/wrapping.hpp"
#include "base/strings.hpp"
#include "math/doubles.hpp"
#include "math/print.hpp"

namespace misstep {
namespace {

Answer read_components(std::string_view value, const VectorKind& form) {
  value = without_unit(value, form.unit).value_or(value);
  for (const std::string_view transposed : {"^T", "^(T)", "'"}) {
    if (value.ends_with(transposed)) value.remove_suffix(transposed.size());
  }
  const bool bracketed = last_group(value) == 0 || (value.starts_with('<') && value.ends_with('>'));
  const Items items = split_items(bracketed ? value.substr(1, value.size() - 2) : value, form.length);
  const bool one_number =
      !bracketed && value.find_first_of(" ;") == std::string_view::npos && form.length == 2;
  if (items.size() != form.length || one_number || contains(items, "") || contains(value, '='))
    refuse("vector-form", {{"length", std::to_string(form.length)}});
  Answer answer;
  std::vector<std::string> shown;
  for (const std::string_view item : items) {
    answer.components.push_back(read_amount(item, form).component);
    const Expr& read = answer.components.back().value;
    shown.push_back(has_op(read, Op::Multiply) && form.unit ? format_number(evaluate(read)) : to_text(read));
  }
  answer.read_as =
      fmt::format("({}){}", fmt::join(shown, ", "), form.unit ? ' ' + form.unit->spellings.front() : "");
  return answer;
}

/// The (x, y) of (x, y) = (1, 2). In another order it would name other components.
bool names_components(std::string_view side) {
  if (last_group(side) != 0) return false;
  const Items names = split(side.substr(1, side.size() - 2), ',');
  return std::ranges::all_of(names, [](std::string_view name) { return is_label(name); }) &&
         std::ranges::is_sorted(names);
}

/// A small component may matter as much as a large one, so only a zero borrows a scale.
double scale_in_vector(const Values& right, std::size_t index) {
  double largest = 0;
  for (const double value : right)
    largest = std::isfinite(value) ? std::max(largest, std::abs(value)) : largest;
  return right[index] == 0 ? largest : 0;
}

}  // namespace

void VectorKind::fit(const Expected& expected) {
  length = std::ranges::count(expected.text, contains(expected.text, ';') ? ';' : ',') + 1;
}

Answer VectorKind::read(std::string_view typed) const {
  const std::string line = plain_line(typed);
  Working working = read_working(line);
  Answer answer = read_components(working.answer, *this);
  working.labelled = working.labelled || (!working.earlier.empty() && names_components(working.earlier[0]));
  require_agreeing(working, [&](std::string_view side) {
    return std::ranges::equal(read_components(side, *this).components, answer.components,
                              [](const Component& a, const Component& b) {
                                return nearly_equal(a.nearest, b.nearest, working_slack);
                              });
  });
  return answer;
}

Comparison VectorKind::compare(const Answer& answer, const Reference& reference,
                               const Tolerance& tolerance) const {
  return compare_components(answer, reference, *this, tolerance, scale_in_vector);
}

double VectorKind::distance(const Values& values, const Values& right, const Tolerance& tolerance) const {
  return distance_of_components(values, right, *this, tolerance, scale_in_vector);
}

std::string VectorKind::write(const Reference& reference, const Tolerance& tolerance) const {
  return fmt::format("({})", write_components(reference, *this, tolerance, written_digits));
}

std::string VectorKind::show(const Reference& reference, const Tolerance& tolerance) const {
  return fmt::format("({})", write_components(reference, *this, tolerance, shown_digits));
}

std::vector<std::string> VectorKind::component_names() const {
  std::vector<std::string> names;
  while (names.size() < length) names.push_back(fmt::format("yours{}", names.size() + 1));
  return names;
}

}  // namespace misstep
