#include "tutor/setup.hpp"

#include "grading/variants.hpp"
#include "math/doubles.hpp"
#include "tutor/walk.hpp"

namespace misstep {
namespace {

/// Puts values in place of steps. A step is opened instead where its value is not the student's to be told.
class Filler {
 public:
  /// With no `digits`, steps that do not come out even are opened too.
  Filler(const Variant& variant, const Question& part, std::optional<int> digits)
      : variant_(variant), part_(part), digits_(digits) {}

  /// A formula that only names a step is no calculation yet.
  [[nodiscard]] Expr outermost(Expr formula) const {
    while (formula.op == Op::Step && !is_given(formula)) formula = opened(formula);
    return filled(std::move(formula));
  }

 private:
  [[nodiscard]] bool is_given(const Expr& call) const { return call.slot < std::ssize(variant_.given); }

  [[nodiscard]] Expr opened(const Expr& call) const {
    Expr body = variant_.scope().formula_of(call.slot);
    const int shift = std::ssize(part_.form.variables()) - std::ssize(call.args);
    for_each_node(body, [&](Expr& local) {
      Budget::spend(50);
      if (local.op != Op::Local) return;
      // The rest are variables of integration, which come after the question's own.
      local = local.slot < std::ssize(call.args) ? call.args[local.slot]
                                                 : named(Op::Local, local.name, local.slot + shift);
    });
    return body;
  }

  [[nodiscard]] Expr filled(Expr formula) const {
    if (formula.op == Op::If && !has_op(formula.args[0], Op::Local))
      return filled(formula.args[evaluate(formula.args[0], variant_.scope()) != 0 ? 1 : 2]);
    if (formula.op != Op::Step) {
      for (Expr& arg : formula.args) arg = filled(std::move(arg));
      return formula;
    }
    if (is_given(formula)) return literal(variant_.given[formula.slot]);
    if (has_op(formula, Op::Local) || answers_a_part_from(variant_.problem(), part_, formula.slot))
      return filled(opened(formula));
    const double value = evaluate(formula, variant_.scope());
    if (nearly_equal(value, round_to_digits(value, 9), 1e-14)) return literal(round_to_digits(value, 9));
    return digits_ && std::isfinite(value) ? literal(round_to_digits(value, *digits_))
                                           : filled(opened(formula));
  }

  const Variant& variant_;
  const Question& part_;
  std::optional<int> digits_;
};

}  // namespace

std::vector<Expr> last_calculation(const Variant& variant, const Question& part) {
  const std::vector<Expr>& formulas = part.setup.empty() ? part.answer : part.setup;
  const std::span<const Variable> variables = part.form.variables();
  if (formulas.size() != part.answer.size()) return {};
  try {
    const Budget budget(explaining_effort);
    for (const std::optional<int> digits : {std::optional(usual_digits), {6}, {9}, {}}) {
      std::vector<Expr> calculation;
      Answer worked{.variables = {variables.begin(), variables.end()}};
      for (const Expr& formula : formulas)
        worked.components.push_back(
            {calculation.emplace_back(Filler(variant, part, digits).outermost(formula))});
      if (part.compare(worked, variant.scope()).agreement == Agreement::Same) return calculation;
    }
  } catch (const OverBudget&) {
    return {};
  }
  return {};
}

std::vector<Fault> prove_help(const std::shared_ptr<const Scheme>& scheme) {
  constexpr std::uint64_t seeds = 4;
  std::vector<Variant> variants;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) variants.push_back(draw_variant(scheme, seed));
  std::vector<Fault> faults;
  for (const Question& part : scheme->problem.parts) {
    const auto ends_well = [&](const Variant& variant) { return !last_calculation(variant, part).empty(); };
    if (part.form.is_picked() || std::ranges::all_of(variants, ends_well)) continue;
    faults.emplace_back(part.place, complaint("no-last-calculation", {{"part", part.id}}), part.setup.empty());
  }
  return faults;
}

}  // namespace misstep
