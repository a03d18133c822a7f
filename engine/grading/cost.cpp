#include "grading/cost.hpp"

#include "base/strings.hpp"

namespace misstep {
namespace {

Fault costly_fault(const Problem& problem, const OverBudget& over) {
  const auto step = std::ranges::find(problem.steps, over.step, &Step::name);
  if (step != problem.steps.end()) {
    const Place& place = problem.notes[step - problem.steps.begin()].place;
    return {place.line > 0 ? place : problem.given_place,
            complaint("costly-step", {{"name", std::string(trim(over.step))}})};
  }
  for (const auto* conditions : {&problem.requirements, &problem.checks}) {
    for (const Condition& condition : *conditions) {
      if (has_calculus(condition.formula)) return {condition.place, complaint("costly-condition")};
    }
  }
  return {problem.given_place, complaint("costly-problem")};
}

}  // namespace

void within_budget(const Problem& problem, Effort allowed, const std::function<void()>& work) {
  try {
    const Budget budget(allowed);
    work();
  } catch (const OverBudget& over) {
    throw BankError({costly_fault(problem, over)});
  }
}

}  // namespace misstep
