#include "authoring/preview.hpp"

#include <fmt/format.h>

#include "authoring/stray_files.hpp"
#include "base/strings.hpp"
#include "grading/cost.hpp"
#include "grading/grade.hpp"
#include "grading/key.hpp"
#include "grading/posing.hpp"
#include "io/secrets.hpp"
#include "math/formula_parser.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"
#include "report/mistake_tally.hpp"
#include "tutor/solution.hpp"
#include "working/derivation.hpp"

namespace misstep {
namespace {

std::vector<StepPreview> steps_view(const Variant& variant) {
  std::vector<StepPreview> steps;
  const Problem& problem = variant.problem();
  for (const Step& step : problem.steps) {
    if (!is_formula_name(step.name)) continue;
    const bool is_given = &step - problem.steps.data() < std::ssize(problem.given);
    const bool is_function = !step.parameters.empty();
    steps.push_back(
        {is_function ? fmt::format("{}({})", step.name, fmt::join(step.parameters, ", ")) : step.name,
         is_given ? "" : to_formula(step.formula),
         is_function ? to_text(written_out(step.formula, variant.scope()))
                     : format_number(evaluate(step.formula, variant.scope()))});
  }
  return steps;
}

MistakePreview mistake_view(const Variant& variant, const Question& part, const Mistake& mistake,
                            const std::string& answer, const Typesetter& typeset) {
  MistakePreview view{name_of(mistake).in(typeset.lang), answer};
  for (const Hint* hint : hints_for(mistake, part.id)) {
    const Wording words = word_hint(*hint, variant, {.read_as = answer, .mistakes = {mistake.id}});
    view.hints.push_back(
        typeset(hint->question ? join(words, show_answer(variant, *hint->question), " → ") : words));
  }
  return view;
}

PartPreview part_preview(const Variant& variant, const Question& part, const Typesetter& typeset) {
  PartPreview view{part.id,
                   part.kind(),
                   typeset(pose_part(variant, part)),
                   typeset(show_answer(variant, part)),
                   typeset(worked_solution(variant, part)),
                   part.shown_unit().in(typeset.lang)};
  if (part.derivation) view.start = typeset(everywhere("$$" + starting_latex(variant, part) + "$$"));
  for (const Mistake* mistake : variant.scheme->mistakes_in(part))
    view.mistakes.push_back(
        mistake_view(variant, part, *mistake, write_answer(variant, part, {mistake}), typeset));
  for (const Option& option : part.options) {
    view.options.push_back({option.id, typeset(fill(option.text, variant.scope()))});
    if (const Mistake* mistake = variant.problem().find_mistake(option.mistake)) {
      view.mistakes.push_back(mistake_view(variant, part, *mistake, option.id, typeset));
    } else if (!option.hint.empty()) {
      view.mistakes.push_back({"", option.id, {typeset(fill(option.hint, variant.scope()))}});
    }
  }
  return view;
}

}  // namespace

VariantPreview variant_preview(const Edition& edition, const Fields& request, const Typesetter& typeset) {
  const Variant variant = variant_for(edition, request);
  const Problem& problem = variant.problem();
  VariantPreview view;
  within_budget(problem, 4 * opening_effort, [&] {
    view = {typeset(problem.title), typeset(pose(variant, problem.background)),
            typeset(pose(variant, problem.statement)), steps_view(variant),
            figures_view(variant, all_revealed(problem), request, typeset)};
    for (const Question& part : problem.parts) view.parts.push_back(part_preview(variant, part, typeset));
    if (const auto& why = problem.reflection)
      view.reflection =
          typeset(join(fill(why->ask, variant.scope()), fill(why->model_answer, variant.scope()), "\n\n"));
  });
  return view;
}

Preview preview(Library& library, const Fields& request, const Typesetter& typeset) {
  const std::string id = request.text("problem");
  Preview view;
  BankCheck check;
  try {
    const ProblemSource source = library.bank().source(id);
    view.stamp = digest_of(source.problem.text, source.rubric.text);
    if (view.stamp == request.text("stamp", "")) return view;
    check_problem(library, id, check);
    view.variant = variant_preview(*library.today(id), request, typeset);
  } catch (const BankError& error) {
    if (check.faults.empty()) check.faults = error.faults;
  }
  std::ranges::move(lost_rubrics(library.bank(), id), std::back_inserter(check.faults));
  view.faults.emplace();
  for (const Fault& fault : check.faults) view.faults->push_back(fault_view(fault, typeset.lang));
  return view;
}

}  // namespace misstep
