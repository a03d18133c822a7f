#include "tutor/setup.hpp"

#include "grading/variants.hpp"
#include "math/arrays.hpp"
#include "math/doubles.hpp"
#include "math/rewrite.hpp"
#include "math/tidying.hpp"
#include "tutor/walk.hpp"
#include "working/derivation.hpp"
#include "working/marking.hpp"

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
    while (formula.op == Op::Step && formula.slot >= static_cast<int>(variant_.problem().stated))
      formula = opened(formula);
    if (formula.op == Op::Item && !has_op(formula, Op::Roots)) formula = expanded(formula, variant_.scope());
    const Op top = formula.op;
    if (top == Op::Step || top == Op::If) return spelled_out(filled(std::move(formula)));
    for (Expr& arg : formula.args) arg = filled(std::move(arg));
    return spelled_out(std::move(formula));
  }

 private:
  /// Operations on lists become the arithmetic that they stand for, and terms in letters are tidied.
  static Expr spelled_out(Expr formula) {
    for_each_node(formula, [](Expr& part) {
      const bool is_to_solve = any_node(part, [](const Expr& each) {
        return is_one_of(each.op, {Op::Roots, Op::Slope, Op::Antiderivative});
      });
      if (!is_to_solve && !is_list(part) && std::ranges::any_of(part.args, is_list))
        part = expanded(part, {});
      if (has_free_local(part) && !binds_variable(part.op)) part = tidied(std::move(part));
    });
    return formula;
  }

  [[nodiscard]] bool is_given(const Expr& call) const { return call.slot < std::ssize(variant_.given); }

  [[nodiscard]] Expr opened(const Expr& call) const {
    return substituted(variant_.scope().formula_of(call.slot), call.args);
  }

  [[nodiscard]] Expr filled(Expr formula) const {
    if (formula.op == Op::If && !has_op(formula.args[0], Op::Local))
      return filled(formula.args[evaluate(formula.args[0], variant_.scope()) != 0 ? 1 : 2]);
    const bool is_looked_up = is_one_of(formula.op, {Op::Item, Op::Computed}) && !has_free_local(formula);
    if (const double value = is_looked_up ? evaluate(formula, variant_.scope()) : NAN; std::isfinite(value)) {
      if (std::optional<Expr> number = as_number(value)) return *number;
    }
    if (formula.op != Op::Step) {
      for (Expr& arg : formula.args) arg = filled(std::move(arg));
      return formula;
    }
    if (is_given(formula)) return literal(variant_.given[formula.slot]);
    if (has_op(formula, Op::Local) || answers_a_part_from(variant_.problem(), part_, formula.slot))
      return filled(opened(formula));
    const std::optional<Expr> number = as_number(evaluate(formula, variant_.scope()));
    return number ? *number : filled(opened(formula));
  }

  [[nodiscard]] std::optional<Expr> as_number(double value) const {
    if (nearly_equal(value, round_to_digits(value, 7), 1e-14)) return literal(round_to_digits(value, 7));
    return digits_ && std::isfinite(value) ? std::optional(literal(round_to_digits(value, *digits_)))
                                           : std::nullopt;
  }

  const Variant& variant_;
  const Question& part_;
  std::optional<int> digits_;
};

bool comes_to_the_key(std::span<const Expr> calculation, const Variant& variant, const Question& part) {
  const std::span<const Variable> variables = part.form.variables();
  Answer worked{.variables = {variables.begin(), variables.end()}, .has_constant = true};
  const bool is_set = std::holds_alternative<SetKind>(part.form.kind);
  for (const Expr& formula : calculation) {
    for (Expr& entry : is_set ? std::vector{written_out(formula, {})} : entries_of(expanded(formula, {})))
      worked.components.push_back({entry, {}, evaluate(entry)});
  }
  Form any_form = part.form;
  if (AmountForm* amounts = any_form.amounts()) amounts->written_as = WrittenAs::Anything;
  const bool exact = part.form.amount_rules().written_as != WrittenAs::Anything;
  return worked.components.size() == part.answer.size() &&
         any_form.compare(worked, {part.answer, variant.scope()},
                          exact ? Tolerance{} : part.marking.tolerance)
                 .agreement == Agreement::Same;
}

}  // namespace

std::vector<Expr> last_calculation(const Variant& variant, const Question& part) {
  const Expr* whole = part.whole_answer();
  const std::span<const Expr> formulas = !part.setup.empty() ? part.setup
                                         : whole != nullptr  ? std::span(whole, 1)
                                                             : part.answer;
  try {
    const Budget budget(explaining_effort);
    for (const std::optional<int> digits : {std::optional(usual_digits), {6}, {9}, {}}) {
      std::vector<Expr> calculation;
      for (const Expr& formula : formulas)
        calculation.push_back(Filler(variant, part, digits).outermost(formula));
      if (!comes_to_the_key(calculation, variant, part)) continue;
      // A chemical formula ends in a charge and in other atoms, which are mostly none.
      while (std::holds_alternative<ChemicalKind>(part.form.kind) && calculation.size() > 1 &&
             same_form(calculation.back(), literal(0)))
        calculation.pop_back();
      return calculation;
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
    const auto follows = [&](const Variant& variant) {
      return is_accepted(
          grade_with_working(variant, part, "", Lines(2, written_last_line(variant, part))).verdict);
    };
    if (part.derivation && !std::ranges::all_of(variants, follows))
      faults.emplace_back(part.place, complaint("start-differs", {{"part", part.id}}));
    if (part.form.is_picked() || std::ranges::all_of(variants, ends_well)) continue;
    faults.emplace_back(part.place, complaint("no-last-calculation", {{"part", part.id}}),
                        part.setup.empty());
  }
  return faults;
}

}  // namespace misstep
