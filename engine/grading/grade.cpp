#include "grading/grade.hpp"

#include <fmt/format.h>

#include "bank/bank.hpp"
#include "base/catalogue.hpp"
#include "base/strings.hpp"
#include "grading/diagnosis.hpp"
#include "grading/key.hpp"
#include "math/print.hpp"

namespace misstep {
namespace {

[[noreturn]] void fail_without_key(const Question& question) {
  throw BankError({{question.place, complaint("no-right-answer", {{"part", question.id}})}});
}

Ids ids_of(const Mistakes& mistakes) {
  Ids ids;
  for (const Mistake* mistake : mistakes) ids.push_back(mistake->id);
  return ids;
}

Result accepted(Result result) {
  result.verdict = Verdict::Correct;
  result.score = 1;
  result.feedback = say({"grade.correct"});
  return result;
}

void name_mistakes(Result& result, const Mistakes& mistakes, const Variant& variant, std::string_view part) {
  result.mistakes = ids_of(mistakes);
  result.score = 1;
  for (const Mistake* mistake : mistakes) result.score *= mistake->credit;
  const std::vector<const Hint*> hints = hints_for(*mistakes.front(), part);
  result.feedback = hints.empty() ? say({"grade.unexplained"}) : word_hint(*hints.front(), variant, result);
  if (!result.sure) {
    result.feedback = join(say({"grade.unsure"}), result.feedback);
  } else if (mistakes.size() > 1) {
    result.feedback = join(result.feedback, say({"grade.one-more"}));
  }
}

/// The reply of the option that was wrongly picked, or of the condition that was not met.
Result explain_by(const Option& option, Result result, const Variant& variant, std::string_view part) {
  if (!option.mistake.empty())
    name_mistakes(result, {variant.problem().find_mistake(option.mistake)}, variant, part);
  if (!option.hint.empty()) result.feedback = fill(option.hint, variant.scope());
  return result;
}

Result explain_pick(Result result, const Comparison& comparison, const Variant& variant,
                    const Question& question, std::string_view part, const Answer& answer) {
  result.feedback = say(comparison.remark.value_or(
      Message{question.form.offers_options() ? "grade.wrong-option" : "grade.other-word"}));
  const std::vector<const Option*> right = right_options(variant, question);
  const auto is_ticked = [&](const Option& option) { return contains(answer.picked, option.id); };
  auto wrong = std::ranges::find_if(
      question.options, [&](const Option& option) { return is_ticked(option) && !contains(right, &option); });
  if (wrong == question.options.end() && !answer.picked.empty())
    wrong = std::ranges::find_if(question.options, [&](const Option& option) {
      return !is_ticked(option) && contains(right, &option);
    });
  if (wrong != question.options.end()) result = explain_by(*wrong, std::move(result), variant, part);
  result.score = std::max(result.score, comparison.credit);
  return result;
}

/// The value is right, so there is no other mistake to look for.
Result explain_form(Result result, const Comparison& comparison, const Variant& variant,
                    std::string_view part) {
  result.feedback = say(comparison.remark.value_or(Message{"grade.unexplained"}));
  const Mistake* mistake = variant.problem().find_mistake(comparison.mistake);
  result.imprecise = mistake == nullptr;
  if (mistake != nullptr) name_mistakes(result, {mistake}, variant, part);
  return result;
}

bool is_right(const Answer& answer, const Question& question, const Scope& scope) {
  return question.compare(answer, scope).agreement == Agreement::Same;
}

std::optional<Result> follow(Result result, const OwnWork& work, const Variant& variant,
                             const Question& question, const Answer& answer) {
  if (!is_right(answer, question, variant.scope(work.replaced))) return std::nullopt;
  const auto is_wrong = [&](const OwnAnswer* own) {
    return !own->part->compare(own->answer, variant.scope()).same_value();
  };
  const auto wrong = std::ranges::find_if(work.used, is_wrong);
  for (const OwnAnswer* own : work.used) result.followed.push_back(own->part->id);
  // An answer that was accepted may be carried on, rounding and all.
  if (wrong == work.used.end()) return accepted(std::move(result));
  const bool trivial = trivialises(work, variant, question);
  const auto number = (*wrong)->part - variant.problem().parts.data() + 1;
  result.verdict = trivial ? Verdict::Incorrect : Verdict::FollowThrough;
  result.score = trivial ? 0 : question.marking.follow_through;
  result.feedback = say({trivial ? "grade.follows-trivially" : "grade.follows",
                         {{"number", std::to_string(number)}, {"answer", (*wrong)->answer.read_as}}});
  return result;
}

void describe_slip(Result& result, const Edit& slip, const Variant& variant) {
  const Problem& problem = variant.problem();
  const StepNote& note = problem.notes[slip.step];
  result.slip = {std::string(trim(problem.steps[slip.step].name)), to_formula(slip.formula)};
  const char* in_step = result.sure ? "slip.in-step" : "slip.maybe-in-step";
  const char* in_bare_step = result.sure ? "slip.in-bare-step" : "slip.maybe-in-bare-step";
  const Wording where =
      note.hidden ? say({result.sure ? "slip.in-some-step" : "slip.maybe-in-some-step"})
      : note.name.empty()
          ? say({result.sure ? "slip.in-last-step" : "slip.maybe-in-last-step"})
          : say({note.described ? in_step : in_bare_step}, {{"step", fill(note.name, variant.scope())}});
  result.feedback = join(where, say({"slip." + std::string(slip.kind)}));
}

Wording describe_unexplained(const Comparison& comparison, const Variant& variant, const Question& question,
                             const Answer& answer) {
  if (comparison.remark) return say(*comparison.remark);
  if (!comparison.point.empty()) return say(failing_point(comparison, answer));
  Replay replay(variant.scope(), question);
  return say(question.form.remark(replay.values_of(answer), replay.values(), question.marking.tolerance)
                 .value_or(Message{"grade.unexplained"}));
}

/// Why an answer is wrong, or that it follows from an earlier one.
Result explained(Result result, const Comparison& comparison, const Variant& variant,
                 const Question& question, std::string_view part, const Answer& answer,
                 const OtherAnswers& others) {
  const std::vector<OwnAnswer> own_answers = read_own_answers(variant, question, others);
  const std::vector<OwnWork> ways = ways_to_follow(variant, question, own_answers);
  std::optional<Result> trivial;
  for (const OwnWork& work : ways) {
    auto followed = follow(result, work, variant, question, answer);
    if (followed && is_accepted(followed->verdict)) return *followed;
    if (followed) trivial = std::move(followed);
  }
  if (comparison.unmet) {
    result.feedback = say({"grade.condition-unmet"});
    result.imprecise = !question.conditions[*comparison.unmet].hint.empty();
    return explain_by(question.conditions[*comparison.unmet], std::move(result), variant, part);
  }
  Diagnosis diagnosis = diagnose(variant, question, part, answer,
                                 ways.empty() ? std::span<const Replacement>{} : ways[0].replaced);
  if (trivial && !diagnosis.sure) return *trivial;
  if (comparison.rounded_coarsely && diagnosis.explanations.empty())
    diagnosis = {.precision = Diagnosis::RoundedCoarsely};
  // What the shape shows is certain, which a doubtful slip is not.
  const bool shape_says_more = !diagnosis.sure || std::holds_alternative<SetKind>(question.form.kind);
  if (comparison.remark && diagnosis.explanations.empty() && shape_says_more) diagnosis = {};
  result.sure = diagnosis.sure;
  if (!diagnosis.explanations.empty()) {
    rank_by_other_answers(diagnosis.explanations, variant, own_answers);
    name_mistakes(result, diagnosis.explanations.front(), variant, part);
    for (const Mistakes& other : std::span(diagnosis.explanations).subspan(1))
      result.alternatives.push_back(ids_of(other));
  } else if (trivial) {
    return *trivial;
  } else if (diagnosis.slip != nullptr) {
    describe_slip(result, *diagnosis.slip, variant);
  } else if (diagnosis.precision != Diagnosis::Fine) {
    result.imprecise = true;
    result.feedback = say({diagnosis.precision == Diagnosis::Near ? "grade.near" : "grade.rounded-coarsely"});
  } else {
    result.feedback = describe_unexplained(comparison, variant, question, answer);
  }
  return result;
}

Result take_written(std::string_view typed) {
  if (trim(typed).empty()) return {.feedback = say({"answer.empty"})};
  if (count_characters(typed) > max_written_characters)
    return {.feedback = say({"grade.written-too-long", {{"most", std::to_string(max_written_characters)}}})};
  return {.verdict = Verdict::Pending, .feedback = say({"grade.for-the-teacher"})};
}

}  // namespace

const Question& part_named(const Problem& problem, std::string_view id) {
  const Question* part = problem.find_part(id);
  if (part == nullptr) throw NotFound(problem.id + " part", id, problem.part_ids());
  return *part;
}

std::vector<const Hint*> hints_for(const Mistake& mistake, std::string_view part) {
  std::vector<const Hint*> hints;
  for (const Hint& hint : mistake.hints) {
    if (reaches(hint.parts, part)) hints.push_back(&hint);
  }
  return hints;
}

Wording word_hint(const Hint& hint, const Variant& variant, const Result& result) {
  Mistakes made;
  for (const std::string& id : result.mistakes) {
    if (const Mistake* mistake = variant.problem().find_mistake(id)) made.push_back(mistake);
  }
  const std::vector<Replacement> replaced = replacements_of(made);
  // "30/2 = 15 km/L" is quoted by its outcome.
  std::string_view answer = result.read_as;
  for (const std::string_view sign : {" = ", " ≈ "}) {
    if (const std::size_t at = answer.rfind(sign); at != std::string_view::npos)
      answer.remove_prefix(at + sign.size());
  }
  return fill(hint.question ? hint.question->ask : hint.text, variant.scope(replaced), answer);
}

Result grade(const Variant& variant, const Question& question, std::string_view typed,
             const OtherAnswers& others, std::string_view part) {
  if (question.by_hand) return take_written(typed);
  if (part.empty()) part = question.id;
  const Reading reading = question.form.read(typed);
  if (const auto* unreadable = std::get_if<Unreadable>(&reading)) return {.feedback = say(unreadable->why)};
  const auto& answer = std::get<Answer>(reading);
  Result result{.verdict = Verdict::Incorrect, .read_as = answer.read_as};
  Comparison comparison;
  try {
    const Budget budget(comparing_effort);
    comparison = question.compare(answer, variant.scope());
    result.value =
        question.form.is_picked()
            ? answer.picked.empty() ? answer.read_as : fmt::to_string(fmt::join(answer.picked, ", "))
            : fmt::format("{:.12g}", fmt::join(Replay(variant.scope(), question).values_of(answer), " "));
  } catch (const OverBudget&) {
    return {.read_as = answer.read_as, .feedback = say({"answer.too-costly"})};
  }
  if (comparison.agreement == Agreement::NoReferenceValue) fail_without_key(question);
  if (comparison.agreement == Agreement::Unsure)
    return {.read_as = answer.read_as, .feedback = say({"answer.uncertain"})};
  if (comparison.agreement == Agreement::Same) return accepted(std::move(result));
  if (comparison.wrong_form) return explain_form(std::move(result), comparison, variant, part);
  try {
    const Budget budget(explaining_effort);
    result = question.form.is_picked()
                 ? explain_pick(result, comparison, variant, question, part, answer)
                 : explained(result, comparison, variant, question, part, answer, others);
  } catch (const OverBudget&) {
    // It is known to be wrong, so a free refusal would tell the student so for nothing.
    result.feedback = say(comparison.remark.value_or(Message{"grade.unexplained"}));
  }
  if (result.verdict == Verdict::Incorrect && result.mistakes.empty())
    result.feedback = join(result.feedback, fill(question.if_wrong, variant.scope(), result.read_as));
  return result;
}

}  // namespace misstep
