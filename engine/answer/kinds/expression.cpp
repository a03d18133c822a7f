#include "answer/kinds/expression.hpp"

#include "answer/brackets.hpp"
#include "answer/up_to.hpp"
#include "answer/words.hpp"
#include "answer/wrapping.hpp"
#include "answer/written_form.hpp"
#include "base/strings.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"

namespace misstep {
namespace {

/// "+ constant" becomes "+ C", and "(C is a constant)" goes.
std::string with_constant_as_letter(std::string line) {
  const WordPlace word = find_word(line, words("constant"));
  if (!word) return line;
  const std::size_t remark = std::min(last_group(line), line.rfind(','));
  return remark < word.at ? std::string(trim(line.substr(0, remark)))
                          : line.replace(word.at, word.length, "C");
}

}  // namespace

void ExpressionKind::fit(std::string_view expected) {
  if (!variables.empty()) return;
  any_letter = true;
  if (up_to != UpTo::Constant) return;
  variables = read_in_own_letters(plain_line(expected)).variables;
  any_letter = false;
  std::erase_if(variables, [](const Variable& variable) { return lower(variable.name) == "c"; });
  if (variables.empty()) variables.push_back({"x"});
  for (const char* usual : {"x", "t"}) {
    if (std::ranges::count(variables, usual, &Variable::name) == 0) continue;
    for (Variable& variable : variables) variable.fixed = variable.name != usual;
    break;
  }
}

Answer ExpressionKind::read_in_own_letters(std::string_view line) const {
  const Working working = read_working(line, variables);
  Answer answer{.variables = variables};
  const Expr& formula = answer.components.emplace_back(read_entry(working.answer, answer.variables)).value;
  require_agreeing(working, [&](std::string_view side) {
    std::vector<Variable> met = answer.variables;
    const Expr worked = read_formula(side, met);
    if (met.size() > answer.variables.size()) refuse("not-a-name");
    return EntriesKind::compare(answer, {std::span(&worked, 1)}, default_tolerance).agreement ==
           Agreement::Same;
  });
  answer.read_as = to_text(formula);
  return answer;
}

Answer ExpressionKind::read_with_constant(std::string line) const {
  line = with_constant_as_letter(std::move(line));
  ExpressionKind open = *this;
  open.any_letter = true;
  std::vector<Variable> letters = variables;
  static_cast<void>(open.read_formula(read_working(line, variables).answer, letters));
  const auto is_own = [&](const Variable& letter) {
    return std::ranges::count(variables, lower(letter.name),
                              [](const Variable& own) { return lower(own.name); }) > 0;
  };
  const auto constant = std::find_if_not(letters.rbegin(), letters.rend(), is_own);
  if (constant == letters.rend()) return read_in_own_letters(line);

  ExpressionKind wider = *this;
  wider.variables.push_back({constant->name, Domain{1, 3}, true});
  Answer answer = wider.read_in_own_letters(line);
  answer.variables.pop_back();
  Expr& formula = answer.components[0].value;
  const auto with_constant = [&](double value) {
    return with_local(formula, static_cast<int>(variables.size()), literal(value));
  };
  if (compare_up_to_constant(with_constant(2), {with_constant(3)}, variables, {}).agreement ==
      Agreement::Different)
    refuse("constant-not-added", {{"letter", constant->name}});
  formula = with_constant(2);
  answer.has_constant = true;
  return answer;
}

Answer ExpressionKind::read(std::string_view typed) const {
  return up_to == UpTo::Constant ? read_with_constant(plain_line(typed))
                                 : read_in_own_letters(plain_line(typed));
}

Comparison ExpressionKind::compare(const Answer& answer, const Reference& reference,
                                   const Tolerance& tolerance) const {
  Comparison comparison = EntriesKind::compare(answer, reference, tolerance);
  if (comparison.agreement != Agreement::Same || !needs_constant || answer.has_constant) return comparison;
  return {.agreement = Agreement::Different,
          .wrong_form = true,
          .remark = Message{"grade.no-constant"},
          .mistake = missing_constant};
}

Expr ExpressionKind::written_key(const Reference& reference) const {
  Expr key = in_form(written_out(reference.components[0], reference.scope), written_as);
  const bool c_is_taken = std::ranges::count(variables, "C", &Variable::name) > 0;
  return up_to == UpTo::Constant ? node(Op::Add, std::move(key), named(Op::Local, c_is_taken ? "K" : "C"))
                                 : key;
}

std::string ExpressionKind::write(const Reference& reference, const Tolerance& /*tolerance*/) const {
  return to_text(written_key(reference));
}

std::string ExpressionKind::show(const Reference& reference, const Tolerance& /*tolerance*/) const {
  return as_math(written_key(reference));
}

}  // namespace misstep
