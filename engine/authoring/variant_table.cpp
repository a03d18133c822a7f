#include "authoring/variant_table.hpp"

#include <ranges>

#include "grading/variants.hpp"
#include "math/budget.hpp"
#include "working/derivation.hpp"

namespace misstep {
namespace {

constexpr int draws_for_extremes = 4000;
constexpr std::size_t parts_with_extremes = 2;
constexpr std::uint64_t drawn_rows = 2;

void add_row(VariantTable& table, std::string_view label, const Variant& variant) {
  VariantRow row{label, numbers_by_name(variant)};
  if (std::ranges::find(table.rows, row.given, &VariantRow::given) != table.rows.end()) return;
  for (const std::string& part : table.parts)
    row.answers.push_back(written_last_line(variant, *variant.problem().find_part(part)));
  table.rows.push_back(std::move(row));
}

void add_extremes(VariantTable& table, const std::shared_ptr<const Scheme>& scheme, const Question& part) {
  std::multimap<double, Variant> by_answer;
  Random random(1, part.id);
  const Budget budget(opening_effort);
  for (int draw = 0; draw < draws_for_extremes && budget.spent() < opening_effort / 4; ++draw) {
    Variant variant{scheme, draw_numbers(scheme->problem, random)};
    if (!meets_requirements(scheme->problem, variant.given)) continue;
    if (const double answer = Replay(variant.scope(), part).value(0); std::isfinite(answer))
      by_answer.emplace(answer, std::move(variant));
  }
  const auto add_first_served = [&](std::string_view label, const auto& ordered) {
    const auto served =
        std::ranges::find_if(ordered, [](const auto& entry) { return !reject(entry.second); });
    if (served != ordered.end()) add_row(table, label, served->second);
  };
  add_first_served("smallest", by_answer);
  add_first_served("largest", std::views::reverse(by_answer));
}

}  // namespace

VariantTable variant_table(const std::shared_ptr<const Scheme>& scheme) {
  const Problem& problem = scheme->problem;
  VariantTable table;
  for (const Question& part : problem.parts) {
    if (!part.form.is_picked()) table.parts.push_back(part.id);
  }
  for (std::size_t i = 0; i < problem.given.size(); ++i) {
    if (problem.given[i].count > 1) table.givens.push_back(problem.steps[i].name);
  }
  try {
    const Budget budget(4 * opening_effort);
    add_row(table, "example", draw_variant(scheme, 0));
    for (std::size_t found = 0; const Question& part : problem.parts) {
      if (!table.givens.empty() && (part.kind() == "number" || part.kind() == "quantity") &&
          ++found <= parts_with_extremes)
        add_extremes(table, scheme, part);
    }
    for (std::uint64_t seed = 1; seed <= drawn_rows; ++seed)
      add_row(table, "drawn", draw_variant(scheme, seed));
  } catch (const OverBudget&) {
    return table;
  } catch (const BankError&) {
    return table;
  }
  return table;
}

}  // namespace misstep
