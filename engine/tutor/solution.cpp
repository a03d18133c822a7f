#include "tutor/solution.hpp"

#include <fmt/format.h>

#include "math/doubles.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"

namespace misstep {
namespace {

std::string working_of(const Step& step, const Scope& scope) {
  if (!step.parameters.empty() || !std::isfinite(evaluate(step.formula, scope)))
    return to_latex(written_out(step.formula, scope));
  const Expr filled = with_values(step.formula, scope);
  const std::string value =
      typeset_number(format_number(evaluate(step.formula, scope), 4), {.in_math = true});
  const std::string sum = to_latex(filled);
  return filled.op == Op::Number || sum == value ? value : sum + " = " + value;
}

}  // namespace

Wording worked_solution(const Variant& variant, const Question& part) {
  if (!part.solution.empty() || part.form.is_picked()) return fill(part.solution, variant.scope());
  const Problem& problem = variant.problem();
  Wording lines;
  for (const int step : steps_behind(part.answer, variant.scope())) {
    if (step < static_cast<int>(problem.stated)) continue;
    const Wording name = fill(problem.notes[step].name, variant.scope());
    const Wording working = everywhere(fmt::format("${}$", working_of(problem.steps[step], variant.scope())));
    lines = join(lines, join(everywhere("-"), join(name, working, ": ")), "\n");
  }
  return lines;
}

}  // namespace misstep
