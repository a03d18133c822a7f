#include "study/exercise_view.hpp"

#include "base/strings.hpp"
#include "grading/demands.hpp"
#include "grading/key.hpp"
#include "grading/posing.hpp"
#include "report/feedback_tally.hpp"
#include "tutor/paper.hpp"
#include "tutor/setup.hpp"
#include "tutor/solution.hpp"
#include "working/derivation.hpp"

namespace misstep {
namespace {

TypedView typed_view(const Action& action, const Question& part, const Opening& opening) {
  const std::vector<const Option*> options = options_shown(part, opening);
  TypedView view{options.empty() && !part.derivation ? action.text : "", {}, action.working};
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (contains(split(action.text, ','), options[i]->id)) view.picks.push_back(i + 1);
  }
  return view;
}

/// It is made of nothing that a grading has touched.
PartView sealed_part_view(const Exercise& exercise, const Question& part, const Typesetter& typeset) {
  PartView view{};
  view.id = part.id;
  view.possible = view.worth = view.worth_after_help = part.marking.points;
  view.answerable = view.for_credit = exercise.takes_moves();
  if (exercise.hides_questions()) return view;
  view.ask = typeset(pose_part(exercise.variant(), part));
  view.box = box_view(part, exercise.opening(), typeset);
  view.paper = paper_part(exercise.opening(), part, typeset);
  for (const Turn& turn : exercise.opening().turns) {
    if (turn.action.part == part.id && turn.action.move == Move::Answer)
      view.turns.push_back(sealed_view(turn, exercise.variant(), typeset));
  }
  return view;
}

PartView part_view(const Exercise& exercise, const Question& part, const PartStanding& standing,
                   std::span<const Dispute> disputes, const Typesetter& typeset) {
  if (exercise.is_sealed()) return sealed_part_view(exercise, part, typeset);
  const Variant& variant = exercise.variant();
  const Rules& rules = exercise.rules();
  const Turns turns = exercise.opening().turns;
  const auto last = std::ranges::find(turns.rbegin(), turns.rend(), part.id,
                                      [](const Turn& turn) { return turn.action.part; });
  PartStanding helped = standing;
  helped.help_counted = standing.help_counted || !standing.solved;
  const auto points_of = [&](const PartStanding& state) {
    return part.marking.points * state.worth(rules, exercise.context().now);
  };
  PartView view{
      .id = part.id,
      .ask = typeset(pose_part(variant, part)),
      .box = box_view(part, exercise.opening(), typeset),
      .possible = part.marking.points,
      .points = part.marking.points * standing.score,
      .solved = standing.solved,
      .skipped = standing.skipped,
      .guided = standing.help_counted,
      .answerable = exercise.takes_moves() && turns.size() < max_turns &&
                    (!standing.solved || standing.followed) && !(standing.written && standing.by_hand),
      .for_credit = standing.for_credit,
      .points_here = part.marking.points * standing.score_here,
      .worth = points_of(standing),
      .worth_after_help = points_of(helped),
      .more_help = rules.step_help && !part.by_hand &&
                   (last == turns.rend() ? !part.form.offers_options() : last->reply.question != setup_id),
      .by_hand = standing.by_hand};
  if (standing.score < 1 && !standing.by_hand)
    std::ranges::transform(standing.losses, std::back_inserter(view.losses),
                           [](Loss loss) { return loss_names.of(loss); });
  view.pending = standing.pending;
  view.invites_reply = invites_reply(turns, part.id);
  // Help takes an attempt to use, and fresh numbers another.
  view.restorable = rules.restores_credit && variant.scheme->answer_varies(part.id) &&
                    (rules.attempt_limit == 0 || standing.attempts + 2 <= rules.attempt_limit);
  view.may_restore = standing.may_restore && rules.guided_credit < 1;
  if (rules.attempt_limit > 0) view.attempts_left = std::max(0, rules.attempt_limit - standing.attempts);
  if (const Question* waiting = exercise.waiting_in(part);
      waiting != nullptr && view.answerable && rules.step_help)
    view.waiting = box_view(*waiting, exercise.opening(), typeset);
  for (const Turn& turn : turns) {
    if (turn.action.part != part.id || turn.action.move == Move::Flag) continue;
    view.turns.push_back(turn_view(turn, variant, disputes, typeset));
    for (const std::string& id : turn.counted_mistakes()) {
      if (const Mistake* mistake = variant.problem().find_mistake(id);
          mistake != nullptr && exercise.opening().in_exam)
        append_to(view.diagnosis, typeset(name_of(*mistake)));
    }
  }
  if (may_see_solution(exercise))
    view.solution = {typeset(show_answer(variant, part)), typeset(worked_solution(variant, part))};
  return view;
}

double most_points(const Exercise& exercise, Exercise::Then then) {
  const Standing standing = exercise.standing(then);
  double most = 0;
  for (std::size_t i = 0; const PartStanding& part : standing.parts)
    most += exercise.variant().problem().parts[i++].marking.points *
            std::max(part.score, part.worth(exercise.rules(), exercise.context().now));
  return most;
}

ReflectionView reflection_view(const Exercise& exercise, const Typesetter& typeset) {
  const Variant& variant = exercise.variant();
  const Reflection& reflection = variant.problem().reflection.value();
  ReflectionView view{typeset(fill(reflection.ask, variant.scope()))};
  if (const Turn* written = exercise.reflection())
    std::tie(view.written, view.model_answer) =
        std::pair(written->action.text, typeset(fill(reflection.model_answer, variant.scope())));
  return view;
}

}  // namespace

BoxView box_view(const Question& question, const Opening& opening, const Typesetter& typeset) {
  BoxView view{question.kind(), question.shown_unit().in(typeset.lang)};
  for (const Option* option : options_shown(question, opening))
    view.options.push_back(typeset(fill(option->text, opening.variant.scope())));
  if (const auto* matrix = std::get_if<MatrixKind>(&question.form.kind))
    view.shape = {matrix->rows, matrix->columns};
  const AmountForm& demands = question.form.amount_rules();
  for (const auto& [holds, name] : {std::pair{demands.complex, "complex"},
                                    {!demands.calculation, "worked-out"},
                                    {demands.margin, "margin"},
                                    {demands.repeats, "repeats"},
                                    {demands.up_to == UpTo::Constant, "constant"},
                                    {demands.common_log, "common-log"},
                                    {question.marking.needs_working, "required"}}) {
    if (holds) view.traits.emplace_back(name);
  }
  if (question.derivation)
    view.start = typeset(everywhere("$$" + starting_latex(opening.variant, question) + "$$"));
  for (const Variable& variable :
       question.derivation ? question.derivation->variables : question.form.variables())
    view.variables.push_back(variable.name);
  return view;
}

PaperPart paper_part(const Opening& sealed, const Question& part, const Typesetter& typeset) {
  PaperPart view{typeset(demands_of(part))};
  const Action* finished = nullptr;
  for (const Turn& turn : sealed.turns) {
    const Action& action = turn.action;
    if (action.part != part.id) continue;
    if (action.move == Move::Flag) {
      view.flagged = !action.text.empty();
      continue;
    }
    const bool is_new =
        finished == nullptr || finished->text != action.text || finished->working != action.working;
    if (action.move == Move::Answer) std::tie(finished, view.draft) = std::pair(&action, std::nullopt);
    if (action.move == Move::Answer && !is_blank(action)) view.finished = typed_view(action, part, sealed);
    if (action.move == Move::Draft && is_new && (view.finished || !is_blank(action)))
      view.draft = typed_view(action, part, sealed);
    view.unreadable = turn.reply.result.verdict == Verdict::Invalid;
  }
  return view;
}

ExerciseView exercise_view(const Exercise& exercise, const Typesetter& typeset) {
  const Opening& opening = exercise.opening();
  const Problem& problem = opening.variant.problem();
  const Standing standing = exercise.standing();
  ExerciseView view{.id = opening.id,
                    .problem = problem.id,
                    .title = typeset(problem.title),
                    .source = typeset(problem.source),
                    .background = typeset(pose(opening.variant, problem.background)),
                    .statement = typeset(pose(opening.variant, problem.statement)),
                    .points = standing.points,
                    .possible = standing.possible,
                    .guided_credit = exercise.rules().guided_credit,
                    .finished = standing.finished(),
                    .solved = standing.solved(),
                    .gave_up = standing.gave_up,
                    .closed = exercise.group().closed_at != 0,
                    .solutions_open = exercise.solutions_open(),
                    .step_help = exercise.rules().step_help,
                    .part_count = standing.parts.size(),
                    .openings = exercise.openings(),
                    .full = opening.turns.size() >= max_turns,
                    .last_counts = exercise.rules().last_counts,
                    .restores_credit = exercise.rules().restores_credit,
                    .is_check = opening.is_check(),
                    .most_after_giving_up = most_points(exercise, Exercise::Then::GivingUp),
                    .most_on_fresh_numbers = most_points(exercise, Exercise::Then::FreshNumbers)};
  if (opening.in_exam) {
    view.release =
        release_names.of(exercise.assignment()->release_for(opening.student, exercise.context().now));
    view.exam_points = exercise.assignment()->points_of(problem.id);
    view.finished = !exercise.takes_moves();
  }
  if (exercise.hides_questions()) view.title = view.source = view.background = view.statement = "";
  if (exercise.may_reflect()) view.reflection = reflection_view(exercise, typeset);
  if (const Assignment* assignment = exercise.assignment())
    view.assignment =
        terms_of(*assignment, exercise.group(), exercise.student(), exercise.context().now, typeset.lang);
  const std::vector<Dispute> disputes = disputes_of_student(exercise.context().db, opening.student);
  for (std::size_t i = 0; i < exercise.open_parts(); ++i)
    view.parts.push_back(part_view(exercise, problem.parts[i], standing.parts[i], disputes, typeset));
  return view;
}

}  // namespace misstep
