#include "study/disclosure.hpp"

#include <utility>
#include "base/random.hpp"
#include "base/strings.hpp"
#include "tutor/denial.hpp"
#include "tutor/walk.hpp"

namespace misstep {
namespace {

/// The words of the options that a turn picked; none if its answer was typed.
Wording picked_in(const Turn& turn, const Variant& variant) {
  const Question* asked = variant.problem().find_part(turn.action.part);
  if (asked != nullptr && turn.action.move == Move::StepAnswer)
    asked = find_small_question(variant.problem(), *asked, turn.reply.question).question;
  Wording words;
  if (asked == nullptr || !is_graded(turn.action.move) || !asked->form.offers_options()) return words;
  for (const Option& option : asked->options) {
    if (contains(split(turn.reply.result.read_as, ','), option.id))
      words = join(words, fill(option.text, variant.scope()), "; ");
  }
  return words;
}

}  // namespace

std::vector<const Option*> options_shown(const Question& question, const Opening& opening) {
  std::vector<const Option*> shown;
  if (!question.form.offers_options()) return shown;
  // In an assignment the order must not wait for the id, or a printed copy would have another.
  Random random(opening.assignment != 0 ? opening.seed + opening.student : opening.id,
                opening.variant.problem().id + '/' + question.id);
  for (const Option& option : question.options) {
    const std::uint64_t place = question.shuffled ? random.below(shown.size() + 1) : shown.size();
    shown.insert(shown.begin() + static_cast<std::ptrdiff_t>(place), &option);
  }
  return shown;
}

TurnView turn_view(const Turn& turn, const Variant& variant, std::span<const Dispute> disputes,
                   const Typesetter& typeset) {
  const Result& result = turn.reply.result;
  const bool graded = is_graded(turn.action.move);
  const Wording picked = picked_in(turn, variant);
  const Question* part = variant.problem().find_part(turn.action.part);
  const bool is_prose = part != nullptr && part->by_hand;
  TurnView view{turn.id, name_of(turn.action.move),
                !picked.empty() ? typeset(picked)
                : is_prose      ? typeset.prose(turn.action.text)
                                : typeset.verbatim(turn.action.text),
                typeset.feedback(result.feedback,
                                 graded && turn.verdict_told.value_or(result.verdict) == Verdict::Invalid &&
                                     !turn.is_unfinished()),
                turn.overridden};
  if (graded) {
    view.verdict = name_of(result.verdict);
    view.read_as = !picked.empty() ? "" : result.read_as;
    view.repeated = turn.reply.repeated;
    if (turn.verdict_told) view.verdict_told = name_of(*turn.verdict_told);
  }
  for (std::size_t i = 0; i < turn.action.working.size(); ++i)
    append_to(view.working,
              {turn.action.working[i], i < result.marks.size() ? line_mark_names.of(result.marks[i]) : ""});
  if (result.wrong_line > 0) view.wrong_line = result.wrong_line;
  if (turn.is_unfinished()) view.unfinished = true;
  if (is_deniable(turn) && turn.denial == Denial::None) view.deniable = true;
  if (turn.denial != Denial::None) view.denial = denial_names.of(turn.denial);
  if (turn.action.move == Move::Deny) view.denies = std::stoll(std::exchange(view.said, ""));
  for (const Dispute& dispute : disputes) {
    if (dispute.attempt == turn.id) append_to(view.disputes, dispute);
  }
  return view;
}

TurnView sealed_view(const Turn& turn, const Variant& variant, const Typesetter& typeset) {
  TurnView view = turn_view(turn, variant, {}, typeset);
  if (turn.reply.result.verdict != Verdict::Invalid) view.verdict.reset();
  return view;
}

bool may_see_solution(const Exercise& exercise) {
  return (exercise.progress().finished() || exercise.opening().in_exam) && exercise.solutions_open();
}

Revealed revealed_in(const Exercise& exercise) {
  const Problem& problem = exercise.variant().problem();
  const std::vector<PartStanding>& parts = exercise.progress().parts;
  if (exercise.opening().in_exam && !exercise.solutions_open()) return {};
  Revealed revealed{.answers = other_answers(exercise.opening().turns, "")};
  // A mark may rest on any earlier part too, so a part that was passed over holds back those after it.
  for (std::size_t i = 0;
       i < parts.size() && (may_see_solution(exercise) || (parts[i].solved && !parts[i].followed)); ++i)
    revealed.parts.insert(problem.parts[i].id);
  return revealed;
}

bool may_see_name(const MadeMistake& made, std::span<const Opening> openings) {
  const auto settles = [&](const Turn& turn) {
    return turn.action.move == Move::GiveUp ||
           (turn.is_answer() && turn.action.part == made.last->action.part &&
            is_accepted(turn.reply.result.verdict));
  };
  return made.opening->in_exam || std::ranges::any_of(openings, [&](const Opening& opening) {
           return opening.problem == made.problem->id && std::ranges::any_of(opening.turns, settles);
         });
}

}  // namespace misstep
