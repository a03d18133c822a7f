#include "study/exercise_view.hpp"

#include "grading/key.hpp"
#include "grading/posing.hpp"
#include "tutor/setup.hpp"
#include "tutor/solution.hpp"
#include "working/derivation.hpp"

namespace misstep {
namespace {

BoxView box_view(const Question& question, const Opening& opening, const Typesetter& typeset) {
  BoxView view{question.kind(), question.shown_unit().in(typeset.lang)};
  for (const Option* option : options_shown(question, opening))
    view.options.push_back(typeset(fill(option->text, opening.variant.scope())));
  if (const auto* matrix = std::get_if<MatrixKind>(&question.form.kind))
    view.shape = {matrix->rows, matrix->columns};
  const AmountForm& demands = question.form.amount_rules();
  for (const auto& [holds, name] : {std::pair{demands.complex, "complex"},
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

PartView part_view(const Exercise& exercise, const Question& part, const PartStanding& standing,
                   std::span<const Dispute> disputes, const Typesetter& typeset) {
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
  PartView view{.id = part.id,
                .ask = typeset(pose_part(variant, part)),
                .box = box_view(part, exercise.opening(), typeset),
                .possible = part.marking.points,
                .points = part.marking.points * standing.score,
                .solved = standing.solved,
                .skipped = standing.skipped,
                .guided = standing.help_counted,
                .answerable = exercise.takes_moves() && turns.size() < max_turns &&
                              (!standing.solved || standing.followed),
                .for_credit = standing.for_credit,
                .points_here = part.marking.points * standing.score_here,
                .worth = points_of(standing),
                .worth_after_help = points_of(helped),
                .more_help = rules.step_help && (last == turns.rend() ? !part.form.offers_options()
                                                                      : last->reply.question != setup_id),
                .by_hand = standing.by_hand};
  if (standing.score < 1 && !standing.by_hand)
    std::ranges::transform(standing.losses, std::back_inserter(view.losses),
                           [](Loss loss) { return loss_names.of(loss); });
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
    if (turn.action.part == part.id) view.turns.push_back(turn_view(turn, variant, disputes, typeset));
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
  if (exercise.may_reflect()) view.reflection = reflection_view(exercise, typeset);
  if (const Assignment* assignment = exercise.assignment())
    view.assignment =
        terms_of(*assignment, exercise.group(), opening.student, exercise.context().now, typeset.lang);
  const std::vector<Dispute> disputes = disputes_of_student(exercise.context().db, opening.student);
  for (std::size_t i = 0; i < exercise.open_parts(); ++i)
    view.parts.push_back(part_view(exercise, problem.parts[i], standing.parts[i], disputes, typeset));
  return view;
}

}  // namespace misstep
