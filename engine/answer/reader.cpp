#include "answer/reader.hpp"

#include <fmt/format.h>

#include "answer/amounts.hpp"
#include "answer/characters.hpp"
#include "answer/equivalence.hpp"
#include "answer/grammar.hpp"
#include "answer/tuples.hpp"
#include "answer/wrapping.hpp"
#include "math/budget.hpp"
#include "math/print.hpp"
#include "math/strings.hpp"

namespace misstep {
namespace {

Answer read_choice(std::string_view typed, const Form& form) {
  const auto folded = [](std::string_view text) { return lower(trim(plain_characters(text))); };
  const std::string picked = folded(typed);
  if (picked.empty()) refuse("empty");
  for (const OptionName& option : form.options) {
    if (option.id == trim(typed)) return {.read_as = option.id};
  }
  std::vector<std::string_view> ids;
  for (const OptionName& option : form.options) {
    const auto is_picked = [&](const std::string& wording) { return folded(wording) == picked; };
    if (is_picked(option.id) || std::ranges::any_of(option.wordings, is_picked))
      return {.read_as = option.id};
    ids.push_back(option.id);
  }
  refuse("unknown-option", {{"typed", picked}, {"options", fmt::format("{}", fmt::join(ids, ", "))}});
}

Expr read_formula(std::string_view value, const Form& form, std::vector<Variable>& variables) {
  // A unit after the formula is dropped, unless its letters could be variables.
  const auto bare = without_own_unit(value, form);
  const auto in_unit = [&](const Variable& variable) {
    return value.find(variable.name, bare->size()) != std::string_view::npos;
  };
  const bool has_unit =
      bare && (form.unit->spellings.front().size() > 2 || std::ranges::none_of(form.variables, in_unit));
  return parse_value(has_unit ? *bare : value, form, variables);
}

Answer read_expression(std::string_view line, const Form& form) {
  const Working working = read_working(line, form.variables);
  Answer answer{.variables = form.variables};
  Expr formula = read_formula(working.answer, form, answer.variables);
  require_sure_formula(formula, answer.variables);
  require_agreeing(working, [&](std::string_view side) {
    std::vector<Variable> variables = answer.variables;
    const Expr worked = read_formula(side, form, variables);
    if (variables.size() > answer.variables.size()) refuse("not-a-name");
    return compare_formulas(formula, {worked}, variables, default_tolerance).agreement == Agreement::Same;
  });
  answer.read_as = to_text(formula);
  answer.components.push_back({std::move(formula)});
  return answer;
}

Answer read(std::string_view typed, const Form& form) {
  if (form.kind == Kind::Choice) return read_choice(typed, form);
  const std::string line = plain_line(typed);
  if (form.kind == Kind::Expression) return read_expression(line, form);
  if (form.kind == Kind::Normal) return read_normal(line);
  if (form.kind == Kind::Vector) return read_vector(line, form);
  Amount amount = read_amount(line, form);
  return {{std::move(amount.component)}, std::move(amount.read_as)};
}

}  // namespace

Reading read_answer(std::string_view typed, const Form& form) {
  const Budget budget(reading_effort);
  try {
    return read(typed, form);
  } catch (Unreadable& unreadable) {
    return std::move(unreadable);
  } catch (const OverBudget&) {
    return Unreadable{{"answer.too-costly"}};
  }
}

}  // namespace misstep
