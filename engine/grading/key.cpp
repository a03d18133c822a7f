#include "grading/key.hpp"

#include "math/rewrite.hpp"

namespace misstep {

const Option* right_option(const Variant& variant, const Question& question) {
  const auto found = std::ranges::find(question.options, write_answer(variant, question), &Option::id);
  return found != question.options.end() ? &*found : nullptr;
}

std::string write_answer(const Variant& variant, const Question& question, const Mistakes& mistakes) {
  const std::vector<Replacement> replaced = replacements_of(mistakes);
  const std::vector<Expr> miswritten = std::ranges::any_of(mistakes, &Mistake::notation)
                                           ? question.form.miswritten(question.answer)
                                           : std::vector<Expr>();
  return question.form.write({miswritten.empty() ? question.answer : miswritten, variant.scope(replaced)},
                             question.marking.tolerance);
}

Wording show_answer(const Variant& variant, const Question& question) {
  const std::string shown =
      question.form.show({question.answer, variant.scope()}, question.marking.tolerance);
  const auto option = std::ranges::find(question.options, shown, &Option::id);
  return option != question.options.end() ? fill(option->text, variant.scope())
                                          : join(everywhere(shown), question.unit);
}

bool can_write_answer(const Variant& variant, const Question& question) {
  return !question.form.is_formula() ||
         !any_node(written_out(question.answer[0], variant.scope()), [](const Expr& part) {
           return is_calculus(part.op) || part.op == Op::If || part.op == Op::Name;
         });
}

bool key_holds(const Variant& variant, const Question& question) {
  if (!can_write_answer(variant, question)) return true;
  const Reading reading = question.form.read(write_answer(variant, question));
  const auto* answer = std::get_if<Answer>(&reading);
  const Budget budget(comparing_effort);
  return answer != nullptr && question.compare(*answer, variant.scope()).agreement == Agreement::Same;
}

}  // namespace misstep
