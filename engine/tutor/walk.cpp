#include "tutor/walk.hpp"

#include "grading/grade.hpp"
#include "grading/key.hpp"

namespace misstep {
namespace {

Mistakes mistakes_named(const Problem& problem, const Ids& ids) {
  Mistakes mistakes;
  for (const std::string& id : ids) mistakes.push_back(problem.find_mistake(id));
  return mistakes;
}

}  // namespace

bool answers_a_part_from(const Problem& problem, const Question& first, int step) {
  return std::any_of(&first, problem.parts.data() + problem.parts.size(), [step](const Question& part) {
    return std::ranges::any_of(part.answer, [step](const Expr& formula) {
      return is_one_of(formula.op, {Op::Step, Op::Item}) && formula.slot == step;
    });
  });
}

SmallQuestion find_small_question(const Problem& problem, const Question& part, std::string_view id) {
  if (id.empty()) return {};
  for (const Question& question : part.walk) {
    if (question.id == id) return {&question};
  }
  for (const StepNote& note : problem.notes) {
    if (note.question.id == id) return {&note.question, &note};
  }
  for (const Mistake& mistake : problem.mistakes) {
    int level = 0;
    for (const Hint* hint : hints_for(mistake, part.id)) {
      ++level;
      if (hint->question && hint->question->id == id) return {&*hint->question, nullptr, &mistake, level};
    }
  }
  return {};
}

std::vector<SmallQuestion> walk_to(const Variant& variant, const Question& part) {
  const Problem& problem = variant.problem();
  std::vector<SmallQuestion> walk;
  for (const Question& question : part.walk) walk.push_back({&question});
  if (!walk.empty() || part.form.is_picked()) return walk;
  const Budget budget(opening_effort);
  bool is_described = false;
  for (const int step : steps_behind(part.answer, variant.scope())) {
    if (budget.spent() > explaining_effort / 2) break;
    const StepNote& note = problem.notes[step];
    const bool is_given = step < std::ssize(problem.given);
    is_described = is_described || (note.asked && !problem.steps[step].parameters.empty());
    const bool needs_letters = !problem.steps[step].parameters.empty() && part.form.variables().empty();
    if (is_given || note.hidden || needs_letters || note.question.answer.empty() ||
        answers_a_part_from(problem, part, step))
      continue;
    if (note.question.form.admits(Replay(variant.scope(), note.question).values()) &&
        key_holds(variant, note.question)) {
      walk.push_back({&note.question, &note});
    }
  }
  // Where the author described some steps, the rest are book-keeping.
  const auto is_bare = [](const SmallQuestion& small) { return !small.step->asked; };
  if (is_described || !std::ranges::all_of(walk, is_bare)) std::erase_if(walk, is_bare);
  return walk;
}

SmallQuestion telling_question(const Variant& variant, const Question& part, const Ids& first,
                               const Ids& second) {
  for (const SmallQuestion& small : walk_to(variant, part)) {
    Replay replay(variant.scope(), *small.question);
    const Values one_way = replay.with(mistakes_named(variant.problem(), first)).values();
    const Values other_way = replay.with(mistakes_named(variant.problem(), second)).values();
    if (small.question->form.distance(one_way, other_way, small.question->marking.tolerance) > 3)
      return small;
  }
  return {};
}

}  // namespace misstep
