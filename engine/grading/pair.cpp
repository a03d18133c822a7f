#include "grading/pair.hpp"

#include <stdexcept>

#include "answer/amounts.hpp"
#include "base/catalogue.hpp"
#include "grading/chance.hpp"

namespace misstep {
namespace {

[[noreturn]] void fail_expected(const Message& why, Lang lang) {
  throw std::invalid_argument("the expected value cannot be used: " + say(why, lang));
}

void take_demands(AmountForm& amounts, AmountForm demands, const Form& form) {
  demands.needs_unit = amounts.needs_unit;
  if (!form.takes("variables") || demands.variables.empty()) demands.variables = amounts.variables;
  amounts = std::move(demands);
}

bool rounded_coarsely(const Answer& answer, std::span<const Expr> reference, const Form& form,
                      const Tolerance& tolerance) {
  if (form.is_formula() || form.is_picked()) return false;
  const Question question{
      .id = "", .form = form, .answer = {reference.begin(), reference.end()}, .marking = {tolerance}};
  Replay replay({}, question);
  const Values right = replay.values();
  return Evidence(question, answer, replay.values_of(answer), right).rounds_coarsely_from(right, 1);
}

}  // namespace

Result grade_pair(const Pair& pair, Lang lang) {
  Form form = Form::named(pair.kind);
  AmountForm* amounts = form.amounts();
  if (amounts != nullptr) take_demands(*amounts, pair.demands, form);
  try {
    form.fit(pair.expected);
  } catch (const Unreadable& unreadable) {
    fail_expected(unreadable.why, lang);
  }
  if (pair.difference && form.takes("count") && !make_difference(*form.unit_option()))
    throw std::invalid_argument("only a temperature can be a difference");
  Reading expected = form.read(pair.expected);
  if (const auto* unreadable = std::get_if<Unreadable>(&expected)) fail_expected(unreadable->why, lang);
  auto& right = std::get<Answer>(expected);
  if (amounts != nullptr) amounts->variables = std::move(right.variables);

  Result result;
  const auto tell = [&](Verdict verdict, const Message& message) {
    result.verdict = verdict;
    result.score = verdict == Verdict::Correct ? 1 : 0;
    result.feedback.in(lang) = say(message, lang);
    return std::move(result);
  };
  Reading reading = form.read(pair.answer);
  if (const auto* unreadable = std::get_if<Unreadable>(&reading))
    return tell(Verdict::Invalid, unreadable->why);
  auto& answer = std::get<Answer>(reading);
  result.read_as = answer.read_as;

  std::vector<Expr> reference;
  for (Component& component : right.components) reference.push_back(std::move(component.value));
  const bool has_letters = amounts != nullptr && (amounts->any_letter || !amounts->variables.empty()) &&
                           !std::holds_alternative<SetKind>(form.kind);
  const Tolerance tolerance = pair.tolerance.value_or(has_letters ? Tolerance{} : default_tolerance);
  Comparison comparison;
  try {
    const Budget budget(comparing_effort);
    comparison = form.compare(answer, {reference}, tolerance);
  } catch (const OverBudget&) {
    return tell(Verdict::Invalid, {"answer.too-costly"});
  }
  if (comparison.rounded_coarsely) return tell(Verdict::Incorrect, {"grade.rounded-coarsely"});
  if (comparison.agreement == Agreement::Same) return tell(Verdict::Correct, {"grade.correct"});
  if (comparison.agreement == Agreement::Unsure) return tell(Verdict::Invalid, {"answer.uncertain"});
  if (comparison.agreement == Agreement::NoReferenceValue) fail_expected({"answer.undefined-formula"}, lang);
  if (comparison.remark) {
    Result told = tell(Verdict::Incorrect, *comparison.remark);
    told.score = comparison.credit;
    if (!comparison.mistake.empty()) told.mistakes.emplace_back(comparison.mistake);
    return told;
  }
  if (!comparison.point.empty()) return tell(Verdict::Incorrect, failing_point(comparison, answer));
  return tell(
      Verdict::Incorrect,
      {rounded_coarsely(answer, reference, form, tolerance) ? "grade.rounded-coarsely" : "grade.differs"});
}

}  // namespace misstep
