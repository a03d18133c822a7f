#include "answer/property.hpp"

#include "answer/complex_agreement.hpp"
#include "math/arrays.hpp"
#include "math/doubles.hpp"
#include "math/rewrite.hpp"

namespace misstep {
namespace {

/// Rounded terms that should add up to zero miss it by a share of their own size.
double largest_term(const Expr& sum, const Scope& scope) {
  if (!is_sum(sum)) return std::abs(evaluate(sum, scope));
  return std::max(largest_term(sum.args[0], scope), largest_term(sum.args[1], scope));
}

}  // namespace

Agreement meets(const Answer& answer, const Operand& condition, bool complex, const Tolerance& tolerance) {
  const Scope& scope = condition.scope;
  const Tolerance allowed =
      std::ranges::any_of(answer.components, has_decimal, &Component::value) ? tolerance : Tolerance{};
  const Expr all = expanded(condition.formula, scope);
  const Expr truth = literal(1);
  for (const Expr* each : operands_of(Op::And, all)) {
    const bool is_equality = each->op == Op::Equal;
    const Expr& left = is_equality ? each->args[0] : *each;
    const Expr& right = is_equality ? each->args[1] : truth;
    const Tolerance within = is_equality ? allowed : Tolerance{};
    const std::span<const Variable> variables =
        std::span(answer.variables).first(has_free_local(*each) ? answer.variables.size() : 0);
    const Agreement met =
        complex ? compare_complex(written_out(left, scope), {right, scope}, variables, within).agreement
        : !variables.empty()
            ? compare_formulas(written_out(left, scope), {right, scope}, variables, within).agreement
            : agree_at({left, scope}, {right, scope}, {}, {within, largest_term(left, scope)});
    if (met != Agreement::Same) return met;
  }
  return Agreement::Same;
}

}  // namespace misstep
