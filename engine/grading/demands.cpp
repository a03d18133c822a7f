#include "grading/demands.hpp"

#include "base/catalogue.hpp"

namespace misstep {
namespace {

Message precision_for(const AmountForm& form, const Tolerance& tolerance) {
  if (form.count) return {"rule.whole-number"};
  if (form.decimals) return {"rule.decimals", {{"count", std::to_string(*form.decimals)}}};
  if (form.significant_figures)
    return {"rule.figures", {{"count", std::to_string(*form.significant_figures)}}};
  const double amount = tolerance.amount.value;
  if (amount == 0 || form.written_as == WrittenAs::Exact) return {"rule.exactly"};
  if (!tolerance.relative) return {"rule.within", {{"amount", format_number(amount)}}};
  // Rounding to n digits is off by up to 5 in 10^n.
  const int digits = 1 + static_cast<int>(std::ceil(std::log10(5 / amount) - 1e-9));
  return {"rule.within-share", {{"share", format_number(100 * amount)}, {"count", std::to_string(digits)}}};
}

}  // namespace

Wording demands_of(const Question& part) {
  if (part.form.is_picked() || part.kind() == ChemicalKind::name) return {};
  const AmountForm& form = part.form.amount_rules();
  // Nobody rounds what they are asked to factor or to expand.
  const bool is_reshaped = !is_one_of(form.written_as, {WrittenAs::Anything, WrittenAs::Exact});
  Wording words = is_reshaped ? say({"rule.form-" + std::string(written_as_names.of(form.written_as))})
                              : say(precision_for(form, part.marking.tolerance));
  for (const auto& [holds, key] : {std::pair{!form.calculation, "rule.worked-out"},
                                   {form.needs_unit, "rule.with-unit"},
                                   {form.needs_constant, "rule.with-constant"},
                                   {part.marking.needs_working, "rule.with-working"}}) {
    if (holds) words = join(words, say({key}));
  }
  return words;
}

}  // namespace misstep
