#include "grading/key.hpp"

#include <fmt/format.h>

#include "answer/comparison.hpp"
#include "answer/reader.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"

namespace misstep {
namespace {

std::string with_figures(double value, int figures) {
  const int magnitude =
      value == 0 ? 0 : static_cast<int>(std::floor(std::log10(std::abs(round_to_digits(value, figures)))));
  if (magnitude >= figures || magnitude < -5) return fmt::format("{:.{}e}", value, figures - 1);
  return fmt::format("{:.{}f}", value, figures - 1 - magnitude);
}

/// With at least `digits` digits, and as many more as the tolerance calls for.
std::string write_number(double value, const Expr& formula, const Scope& scope, const Question& question,
                         int digits) {
  if (!std::isfinite(value)) return "?";
  if (question.form.decimals) return fmt::format("{:.{}f}", value, *question.form.decimals);
  if (question.form.significant_figures) return with_figures(value, *question.form.significant_figures);
  const double allowed = question.marking.tolerance.around(std::abs(value)) / 4;
  for (; digits <= 13; ++digits) {
    if (std::abs(round_to_digits(value, digits) - value) <= std::max(allowed, 1e-15 * std::abs(value)))
      return format_number(value, digits);
  }
  return to_text(written_out(formula, scope));
}

std::string write_values(const Variant& variant, const Question& question, const Mistakes& mistakes,
                         int digits) {
  const std::vector<Replacement> replaced = replacements_of(mistakes);
  const Scope scope = variant.scope(replaced);
  if (question.form.kind == Kind::Expression) return to_text(written_out(question.answer[0], scope));
  const Values values = Replay(variant.scope(), question).with(mistakes).values();
  std::vector<std::string> numbers;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const bool as_sd = i == 1 && std::ranges::any_of(mistakes, &Mistake::notation);
    numbers.push_back(write_number(values[i], as_sd ? node(Op::Sqrt, question.answer[i]) : question.answer[i],
                                   scope, question, digits));
  }
  if (numbers.size() == 1) return numbers[0];
  return fmt::format("{}({})", question.form.kind == Kind::Normal ? "N" : "", fmt::join(numbers, ", "));
}

}  // namespace

const Option* right_option(const Variant& variant, const Question& question) {
  Evaluator<Doubles> evaluator(variant.scope());
  for (std::size_t i = 0; i < question.options.size(); ++i) {
    if (evaluator(question.answer[i]) == 1) return &question.options[i];
  }
  return nullptr;
}

std::string write_answer(const Variant& variant, const Question& question, const Mistakes& mistakes) {
  if (question.form.kind == Kind::Choice) {
    const Option* option = right_option(variant, question);
    return option != nullptr ? option->id : "";
  }
  const std::string written = write_values(variant, question, mistakes, 6);
  return question.form.kind == Kind::Quantity ? written + ' ' + question.unit.in(Lang::En) : written;
}

Wording show_answer(const Variant& variant, const Question& question) {
  if (question.form.kind == Kind::Expression) {
    return join(everywhere('$' + to_latex(written_out(question.answer[0], variant.scope())) + '$'),
                question.unit);
  }
  if (question.form.kind != Kind::Choice)
    return join(everywhere(write_values(variant, question, {}, 4)), question.unit);
  const Option* option = right_option(variant, question);
  return option != nullptr ? fill(option->text, variant.scope()) : Wording{};
}

bool can_write_answer(const Variant& variant, const Question& question) {
  if (question.form.kind != Kind::Expression) return true;
  return !any_node(written_out(question.answer[0], variant.scope()), [](const Expr& part) {
    return is_calculus(part.op) || part.op == Op::If || part.op == Op::Name;
  });
}

bool key_holds(const Variant& variant, const Question& question) {
  if (question.form.kind == Kind::Choice) return right_option(variant, question) != nullptr;
  if (!can_write_answer(variant, question)) return true;
  const Reading reading = read_answer(write_answer(variant, question), question.form);
  const auto* answer = std::get_if<Answer>(&reading);
  const Budget budget(comparing_effort);
  return answer != nullptr &&
         compare(*answer, {question.answer, variant.scope()}, question.form, question.marking.tolerance)
                 .agreement == Agreement::Same;
}

}  // namespace misstep
