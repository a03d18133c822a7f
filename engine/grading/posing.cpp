#include "grading/posing.hpp"

#include <map>

#include "grading/replay.hpp"

namespace misstep {
namespace {

constexpr int most_digits = 13;

/// The share of a tolerance that one text's rounding may use up. The student's own rounding needs the rest.
constexpr double room = 0.25;

/// The p of {{100 * p}}, which is rounded by as much as the whole.
const Expr& core_of(const Expr& blank) {
  if (blank.op == Op::Negate) return core_of(blank.args[0]);
  if (blank.op == Op::Multiply && blank.args[0].op == Op::Number) return core_of(blank.args[1]);
  const bool scaled = (blank.op == Op::Multiply || blank.op == Op::Divide) && blank.args[1].op == Op::Number;
  return scaled ? core_of(blank.args[0]) : blank;
}

/// The steps as a student has them who works from the numbers shown.
std::map<int, Expr> steps_as_shown(const Variant& variant, const Text& text, int digits) {
  const std::vector<Step>& steps = variant.problem().steps;
  std::map<int, Expr> changed;
  Evaluator<Doubles> evaluator(variant.scope());
  for (const Text::Piece& piece : text.versions[0]) {
    if (piece.type != Text::Piece::Value || piece.as_formula) continue;
    const double value = evaluator(piece.formula);
    if (!std::isnormal(value)) continue;
    const double as_shown = std::stod(shown(value, digits));
    if (nearly_equal(value, as_shown, 1e-14)) continue;
    const Expr& core = core_of(piece.formula);
    const Expr rounded = literal(evaluator(core) * as_shown / value);
    const auto is_core = [&](const Expr& part) { return same_form(part, core); };
    if (core.op == Op::Step && core.args.empty()) changed[core.slot] = rounded;
    for (int step = 0; step < std::ssize(steps); ++step) {
      if (!any_node(steps[step].formula, is_core)) continue;
      for_each_node(changed.try_emplace(step, steps[step].formula).first->second, [&](Expr& part) {
        if (is_core(part)) part = rounded;
      });
    }
  }
  return changed;
}

bool survives(const Variant& variant, const std::map<int, Expr>& changed, const Question& question) {
  if (changed.empty()) return true;
  std::vector<Replacement> replaced;
  for (const auto& [step, formula] : changed) replaced.push_back({step, &formula});
  Replay replay(variant.scope(), question);
  const Values right = replay.values();
  const Values worked = replay.with(replaced).values();
  if (question.form.is_picked()) return worked == right;
  // An exact answer leaves no room at all, and one that is rounded as asked must come to the same digits.
  const AmountForm& form = question.form.amount_rules();
  const bool exact = question.marking.tolerance.exact();
  if (exact && !form.decimals && !form.significant_figures) return worked == right;
  return !question.form.admits(right) ||
         question.form.distance(worked, right, question.marking.tolerance) <= (exact ? 1e-3 : room);
}

}  // namespace

Wording pose(const Variant& variant, const Text& text, const Question* asked) {
  int digits = usual_digits;
  for (; digits < most_digits; ++digits) {
    const std::map<int, Expr> changed = steps_as_shown(variant, text, digits);
    const auto holds = [&](const Question& question) { return survives(variant, changed, question); };
    if (std::ranges::all_of(variant.problem().parts, holds) && (asked == nullptr || holds(*asked))) break;
  }
  return fill(text, variant.scope(), "", digits);
}

bool shows_enough(const Variant& variant, const Text& text, const Question& question) {
  return survives(variant, steps_as_shown(variant, text, most_digits), question);
}

}  // namespace misstep
