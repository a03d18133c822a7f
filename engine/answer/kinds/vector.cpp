#include "answer/kinds/vector.hpp"

#include <fmt/format.h>

#include "answer/amounts.hpp"
#include "answer/brackets.hpp"
#include "answer/kinds/components.hpp"
#include "answer/labels.hpp"
#include "answer/wrapping.hpp"
#include "base/strings.hpp"
#include "math/print.hpp"

namespace misstep {
namespace {

Answer read_components(std::string_view value, const VectorKind& form) {
  value = without_unit(value, form.unit).value_or(value);
  for (const std::string_view transposed : {"^T", "^(T)", "'"}) {
    if (value.ends_with(transposed)) value.remove_suffix(transposed.size());
  }
  const Scaled scaled = split_scaled(value);
  Items items = scaled.bracketed ? split_row(scaled.inside, form.length) : split_items(value, form.length);
  while (items.size() > form.length && items.back().empty()) items.pop_back();
  const bool one_number =
      !scaled.bracketed && value.find_first_of(" ;") == std::string_view::npos && form.length == 2;
  if (items.size() != form.length || one_number || contains(items, "") || contains(value, '='))
    refuse("vector-form", {{"length", std::to_string(form.length)}});
  Answer answer = form.read_entries(items, scaled, 0);
  answer.read_as = fmt::format("({}){}", answer.read_as, form.unit ? ' ' + form.unit->spellings.front() : "");
  return answer;
}

/// The (x, y) of (x, y) = (1, 2). In another order it would name other components.
bool names_components(std::string_view side) {
  if (last_group(side) != 0) return false;
  const Items names = split(side.substr(1, side.size() - 2), ',');
  return std::ranges::all_of(names, [](std::string_view name) { return is_label(name); }) &&
         std::ranges::is_sorted(names);
}

/// (1, 2) for "x = 1, y = 2".
std::optional<std::string> without_names(std::string_view line, std::size_t length) {
  Items names;
  Items values;
  std::string listed(line);
  replace_all(listed, " and ", ", ");
  Items items = split_outside_brackets(listed, ",");
  std::ranges::sort(items);
  for (const std::string_view item : items) {
    const Items sides = split_outside_brackets(item, "=");
    if (sides.size() != 2) return std::nullopt;
    names.push_back(sides[0]);
    values.push_back(sides[1]);
  }
  const bool named = names.size() == length && std::ranges::adjacent_find(names) == names.end() &&
                     names_components(fmt::format("({})", fmt::join(names, ",")));
  return named ? std::optional(fmt::format("({})", fmt::join(values, "; "))) : std::nullopt;
}

}  // namespace

void VectorKind::fit(std::string_view expected) {
  const std::string line = plain_line(expected);
  length = split_row(split_scaled(read_working(line).answer).inside, 0).size();
  fit_letters(*this, expected);
}

Answer VectorKind::read(std::string_view typed) const {
  const std::string line = plain_line(typed);
  if (const std::optional<std::string> unnamed = without_names(line, length))
    return read_components(*unnamed, *this);
  Working working = read_working(line, variables);
  Answer answer = read_components(working.answer, *this);
  if (!working.earlier.empty() && names_components(working.earlier[0])) {
    working.labelled = true;
    working.earlier.erase(working.earlier.begin());
  }
  require_agreeing(working, [&](std::string_view side) {
    static const Tolerance slack{shortest_decimal(working_slack), true};
    const Answer worked = read_components(side, *this);
    if (worked.variables.size() > answer.variables.size()) refuse("not-a-name");
    return compare(answer, {worked.as_list.value().args}, slack).agreement == Agreement::Same;
  });
  return answer;
}

std::string VectorKind::write(const Reference& reference, const Tolerance& tolerance) const {
  if (!is_formula() && written_as == WrittenAs::Anything)
    return fmt::format("({})", write_components(reference, *this, tolerance, written_digits));
  const std::string list = to_text(list_of(written(reference, tolerance, written_digits)));
  return fmt::format("({})", list.substr(1, list.size() - 2));
}

std::string VectorKind::show(const Reference& reference, const Tolerance& tolerance) const {
  if (!is_formula() && written_as == WrittenAs::Anything)
    return fmt::format("({})", write_components(reference, *this, tolerance, shown_digits));
  return as_math(list_of(written(reference, tolerance, shown_digits)));
}

std::vector<std::string> VectorKind::component_names() const {
  std::vector<std::string> names;
  while (names.size() < length) names.push_back(fmt::format("yours{}", names.size() + 1));
  return names;
}

}  // namespace misstep
