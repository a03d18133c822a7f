#include "importing/stack/terms.hpp"

#include <set>

#include "importing/dialect.hpp"
#include "importing/skip.hpp"

namespace misstep::importing {

Expr called(std::string function, std::vector<Expr> args) {
  Expr call = named(Op::Name, std::move(function));
  call.args = std::move(args);
  return call;
}

Letters letters_of(std::span<const Expr> formulas) {
  std::set<std::string> names;
  for (const Expr& formula : formulas) {
    for_each_node(formula, [&](const Expr& part) {
      if (part.op == Op::Local) names.insert(part.name);
    });
  }
  return {names.begin(), names.end()};
}

Letters letters_of(const Expr& formula) { return letters_of(std::span(&formula, 1)); }

Expr with_letters(Expr formula, const std::map<std::string, Expr>& values) {
  std::size_t added = 0;
  for_each_node(formula, [&](Expr& part) {
    if (part.op != Op::Local || !values.contains(part.name)) return;
    part = values.at(part.name);
    added += size_of(part);
    if (added > max_nodes) throw Skip("too-long");
  });
  return formula;
}

Expr negation_of(Expr condition) {
  using enum Op;
  for (const auto& [one, other] :
       {std::pair{Less, GreaterEqual}, {Greater, LessEqual}, {Equal, NotEqual}, {And, Or}}) {
    if (condition.op != one && condition.op != other) continue;
    condition.op = condition.op == one ? other : one;
    for (Expr& half : std::span(condition.args).first(one == And ? 2 : 0))
      half = negation_of(std::move(half));
    return condition;
  }
  return node(Equal, std::move(condition), literal(0));
}

Expr either(Expr condition, Expr then, Expr otherwise) {
  if (same_form(then, otherwise)) return then;
  Expr choice = node(Op::If, std::move(condition), std::move(then));
  choice.args.push_back(std::move(otherwise));
  return choice;
}

}  // namespace misstep::importing
