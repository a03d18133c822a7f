#include "grading/key.hpp"

#include "base/catalogue.hpp"
#include "math/rewrite.hpp"

namespace misstep {

std::vector<const Option*> right_options(const Variant& variant, const Question& question) {
  std::vector<const Option*> right;
  const bool only_one = !std::holds_alternative<SeveralKind>(question.form.kind);
  for (std::size_t i = 0; i < question.options.size() && (right.empty() || !only_one); ++i) {
    if (evaluate(question.answer[i], variant.scope()) == 1) right.push_back(&question.options[i]);
  }
  return right;
}

std::string write_answer(const Variant& variant, const Question& question, const Mistakes& mistakes) {
  if (question.by_hand) return fill(question.options[0].text, variant.scope()).in(Lang::En);
  const std::vector<Replacement> replaced = replacements_of(mistakes);
  const std::vector<Expr> miswritten = std::ranges::any_of(mistakes, &Mistake::notation)
                                           ? question.form.miswritten(question.answer)
                                           : std::vector<Expr>();
  return question.form.write({miswritten.empty() ? question.answer : miswritten, variant.scope(replaced)},
                             question.marking.tolerance);
}

Wording show_answer(const Variant& variant, const Question& question) {
  Wording shown;
  for (const Option* option : right_options(variant, question))
    shown = join(shown, fill(option->text, variant.scope()), "; ");
  if (question.form.is_picked()) return shown;
  shown = join(everywhere(question.form.show({question.answer, variant.scope()}, question.marking.tolerance)),
               question.unit);
  return question.conditions.empty() ? shown : say({"grade.for-example"}, {{"answer", shown}});
}

bool can_write_answer(const Variant& variant, const Question& question) {
  const auto cannot_be_typed = [](const Expr& part) {
    return binds_variable(part.op) || is_one_of(part.op, {Op::If, Op::Name, Op::Computed});
  };
  return question.form.variables().empty() || std::holds_alternative<SetKind>(question.form.kind) ||
         std::ranges::none_of(question.answer, [&](const Expr& entry) {
           return any_node(written_out(entry, variant.scope()), cannot_be_typed);
         });
}

bool key_holds(const Variant& variant, const Question& question) {
  if (question.by_hand || !can_write_answer(variant, question)) return true;
  const Reading reading = question.form.read(write_answer(variant, question));
  const auto* answer = std::get_if<Answer>(&reading);
  const Budget budget(comparing_effort);
  return answer != nullptr && question.compare(*answer, variant.scope()).agreement == Agreement::Same;
}

}  // namespace misstep
