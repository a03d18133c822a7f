#include "answer/unbounded.hpp"

#include "answer/message.hpp"
#include "answer/words.hpp"
#include "base/strings.hpp"
#include "math/doubles.hpp"

namespace misstep {
namespace {

constexpr double for_infinity = 1.234e306;
constexpr double for_no_limit = 5.678e303;

std::optional<double> follow(const Expr& formula, const Scope& scope, std::size_t steps_left) {
  const auto within = [&](std::size_t arg) { return follow(formula.args[arg], scope, steps_left); };
  const auto scaled = [](std::optional<double> inner, double factor) -> std::optional<double> {
    if (!inner || !std::isnormal(factor)) return std::nullopt;
    return *inner == for_no_limit || factor > 0 ? *inner : -*inner;
  };
  switch (formula.op) {
    case Op::Infinity: return for_infinity;
    case Op::Dne: return for_no_limit;
    case Op::Step:
      return formula.args.empty() && steps_left > 0
                 ? follow(scope.formula_of(formula.slot), scope, steps_left - 1)
                 : std::nullopt;
    case Op::If: return within(evaluate(formula.args[0], scope) != 0 ? 1 : 2);
    case Op::Negate: return scaled(within(0), -1);
    case Op::Multiply:
      return formula.args[1].op == Op::Infinity ? scaled(for_infinity, evaluate(formula.args[0], scope))
                                                : std::nullopt;
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<double> stand_in_for(const Operand& formula) {
  return follow(formula.formula, formula.scope, formula.scope.steps.size());
}

std::optional<Expr> unbounded_for(double stand_in) {
  if (stand_in == for_no_limit) return node(Op::Dne);
  if (std::abs(stand_in) != for_infinity) return std::nullopt;
  return stand_in > 0 ? node(Op::Infinity) : node(Op::Negate, node(Op::Infinity));
}

std::optional<Expr> read_unbounded(std::string_view text) {
  if (has_digit(text)) return std::nullopt;
  if (find_word(text, words("no limit"))) {
    if (find_word(text, words("infinity"))) refuse("infinite-or-none");
    return node(Op::Dne);
  }
  const std::size_t minus =
      text.starts_with('-') ? 1 : word_at(text, 0, words("-")) + word_at(text, 0, {"음의"});
  text = without_leading(text.substr(minus), {"positive", "plus", "양의"}, minus > 0 ? "" : "+");
  if (text.empty() || word_at(text, 0, words("infinity")) != text.size()) return std::nullopt;
  return unbounded_for(minus > 0 ? -for_infinity : for_infinity);
}

}  // namespace misstep
