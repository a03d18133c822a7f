#include "grading/cost.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"

namespace misstep {

Fault costly_fault(const Problem& problem, const OverBudget& over) {
  const std::string repair =
      "write it in closed form, or keep it out of \"require\" so that fewer draws need it";
  const auto step = std::ranges::find(problem.steps, over.step, &Step::name);
  if (step != problem.steps.end()) {
    const Place& place = problem.notes[step - problem.steps.begin()].place;
    return {place.line > 0 ? place : problem.given_place,
            fmt::format("\"{}\" takes too much work to calculate", trim(over.step)), repair};
  }
  for (const auto* conditions : {&problem.requirements, &problem.checks}) {
    for (const Condition& condition : *conditions) {
      if (has_calculus(condition.formula))
        return {condition.place, "this condition takes too much work to calculate", repair};
    }
  }
  return {problem.given_place, "this problem takes too much work to calculate",
          "simplify its formulas, or loosen \"require\""};
}

void within_budget(const Problem& problem, Effort allowed, const std::function<void()>& work) {
  try {
    const Budget budget(allowed);
    work();
  } catch (const OverBudget& over) {
    throw BankError({costly_fault(problem, over)});
  }
}

}  // namespace misstep
