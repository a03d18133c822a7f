#include "grading/pair.hpp"

#include <stdexcept>

#include "answer/amounts.hpp"
#include "answer/comparison.hpp"
#include "answer/reader.hpp"
#include "bank/catalogue.hpp"
#include "grading/chance.hpp"
#include "math/strings.hpp"

namespace misstep {
namespace {

[[noreturn]] void fail_expected(const Message& why, Lang lang) {
  throw std::invalid_argument("the expected value cannot be used: " + say(why, lang));
}

/// The form that the expected value shows: its unit, or its length.
Form form_of(const Pair& pair, Lang lang) {
  Form form{.kind = pair.kind,
            .variables = pair.variables,
            .any_letter = pair.kind == Kind::Expression && pair.variables.empty()};
  if (pair.kind == Kind::Vector)
    form.length = std::ranges::count(pair.expected, contains(pair.expected, ';') ? ';' : ',') + 1;
  if (pair.kind == Kind::Choice) form.options.push_back({std::string(trim(pair.expected)), {}});
  if (pair.kind != Kind::Quantity && pair.kind != Kind::Number) return form;
  try {
    form.unit = unit_of(pair.expected);
  } catch (const Unreadable& unreadable) {
    fail_expected(unreadable.why, lang);
  }
  if (!form.unit && pair.kind == Kind::Quantity) fail_expected({"answer.needs-unit"}, lang);
  if (pair.difference && !make_difference(form))
    throw std::invalid_argument("only a temperature can be a difference");
  // An expected 35% is the number 0.35.
  if (form.unit && form.unit->measure && form.unit->measure->dimension.none() && pair.kind == Kind::Number)
    form.unit.reset();
  return form;
}

bool rounded_coarsely(const Answer& answer, std::span<const Expr> reference, const Form& form,
                      const Tolerance& tolerance) {
  if (form.kind == Kind::Expression) return false;
  const Question question{
      .id = "", .form = form, .answer = {reference.begin(), reference.end()}, .marking = {tolerance}};
  Replay replay({}, question);
  const Values right = replay.values();
  return Evidence(question, answer, replay.values_of(answer), right).rounds_coarsely_from(right, 1);
}

}  // namespace

Result grade_pair(const Pair& pair, Lang lang) {
  Form form = form_of(pair, lang);
  Reading expected = read_answer(pair.expected, form);
  if (const auto* unreadable = std::get_if<Unreadable>(&expected)) fail_expected(unreadable->why, lang);
  auto& right = std::get<Answer>(expected);
  form.variables = std::move(right.variables);

  Result result;
  const auto tell = [&](Verdict verdict, const Message& message) {
    result.verdict = verdict;
    result.score = verdict == Verdict::Correct ? 1 : 0;
    result.feedback.in(lang) = say(message, lang);
    return std::move(result);
  };
  if (pair.kind == Kind::Choice) form.options.push_back({std::string(trim(pair.answer)), {}});
  Reading reading = read_answer(pair.answer, form);
  if (const auto* unreadable = std::get_if<Unreadable>(&reading))
    return tell(Verdict::Invalid, unreadable->why);
  auto& answer = std::get<Answer>(reading);
  result.read_as = std::move(answer.read_as);
  if (pair.kind == Kind::Choice && lower(result.read_as) != lower(right.read_as))
    return tell(Verdict::Incorrect, {"grade.differs"});

  std::vector<Expr> reference;
  for (Component& component : right.components) reference.push_back(std::move(component.value));
  const Tolerance tolerance =
      pair.tolerance.value_or(pair.kind == Kind::Expression ? Tolerance{} : default_tolerance);
  Comparison comparison;
  try {
    const Budget budget(comparing_effort);
    comparison = compare(answer, {reference}, form, tolerance);
  } catch (const OverBudget&) {
    return tell(Verdict::Invalid, {"answer.too-costly"});
  }
  if (comparison.rounded_coarsely) return tell(Verdict::Incorrect, {"grade.rounded-coarsely"});
  if (comparison.agreement == Agreement::Same) return tell(Verdict::Correct, {"grade.correct"});
  if (comparison.agreement == Agreement::Unsure) return tell(Verdict::Invalid, {"answer.uncertain"});
  if (comparison.agreement == Agreement::NoReferenceValue) fail_expected({"answer.undefined-formula"}, lang);
  if (!comparison.point.empty()) return tell(Verdict::Incorrect, failing_point(comparison, answer));
  return tell(
      Verdict::Incorrect,
      {rounded_coarsely(answer, reference, form, tolerance) ? "grade.rounded-coarsely" : "grade.differs"});
}

}  // namespace misstep
