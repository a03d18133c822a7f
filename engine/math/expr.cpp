#include "math/expr.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace misstep {

Expr literal(Decimal number) {
  Expr expr;
  expr.number = std::move(number);
  return expr;
}

Expr literal(double value) {
  Expr size = literal(shortest_decimal(value));
  return value < 0 ? node(Op::Negate, std::move(size)) : size;
}

Expr named(Op op, std::string name, int slot) {
  Expr expr = node(op);
  expr.name = std::move(name);
  expr.slot = slot;
  return expr;
}

Expr node(Op op) {
  Expr expr;
  expr.op = op;
  return expr;
}

Expr node(Op op, Expr operand) {
  Expr expr = node(op);
  expr.span = operand.span;
  expr.args.push_back(std::move(operand));
  return expr;
}

Expr node(Op op, Expr left, Expr right) {
  Expr expr = node(op);
  expr.span = {left.span.begin, right.span.end};
  expr.args.reserve(2);
  expr.args.push_back(std::move(left));
  expr.args.push_back(std::move(right));
  return expr;
}

Expr list_of(std::vector<Expr> items) {
  Expr list = node(Op::List);
  list.args = std::move(items);
  return list;
}

Expr joined(Op op, std::vector<Expr> items, double none) {
  if (items.empty()) return literal(none);
  Expr all = std::move(items.front());
  for (Expr& item : std::span(items).subspan(1)) all = node(op, std::move(all), std::move(item));
  return all;
}

std::vector<const Expr*> operands_of(Op op, const Expr& expr) {
  if (expr.op != op) return {&expr};
  std::vector<const Expr*> operands = operands_of(op, expr.args[0]);
  for (const Expr* operand : operands_of(op, expr.args[1])) operands.push_back(operand);
  return operands;
}

bool same_form(const Expr& a, const Expr& b) {
  return a.op == b.op && a.slot == b.slot && a.name == b.name && a.number.value == b.number.value &&
         std::ranges::equal(a.args, b.args, same_form);
}

std::optional<Op> inverse_function(Op op) {
  const bool hyperbolic = is_one_of(op, {Op::Sinh, Op::Cosh, Op::Tanh, Op::Sech, Op::Csch, Op::Coth});
  if (!is_trigonometric(op) && !hyperbolic) return std::nullopt;
  return find_function('a' + std::string(function_name(op)))->op;
}

std::span<const Function> functions() {
  using enum Op;
  // clang-format off
  static constexpr auto table = std::to_array<Function>({
      {"sqrt", Sqrt}, {"cbrt", Cbrt}, {"abs", Abs}, {"exp", Exp}, {"ln", Ln}, {"log", Ln},
      {"log10", Log10}, {"log2", Log2}, {"floor", Floor}, {"ceil", Ceil}, {"round", Round},
      {"sign", Sign}, {"sgn", Sign}, {"factorial", Factorial}, {"erf", Erf}, {"erfc", Erfc},
      {"Φ", Phi}, {"choose", Choose, 2}, {"binom", Choose, 2}, {"ncr", Choose, 2},
      {"min", Min, 2}, {"max", Max, 2}, {"mod", Mod, 2}, {"pow", Power, 2},
      {"sin", Sin}, {"cos", Cos}, {"tan", Tan}, {"sec", Sec}, {"csc", Csc}, {"cosec", Csc}, {"cot", Cot},
      {"asin", Asin}, {"acos", Acos}, {"atan", Atan}, {"asec", Asec}, {"acsc", Acsc}, {"acot", Acot},
      {"arcsin", Asin}, {"arccos", Acos}, {"arctan", Atan}, {"arcsec", Asec}, {"arccsc", Acsc},
      {"arccosec", Acsc}, {"acosec", Acsc}, {"arccot", Acot},
      {"sinh", Sinh}, {"cosh", Cosh}, {"tanh", Tanh}, {"sech", Sech}, {"csch", Csch}, {"cosech", Csch},
      {"coth", Coth},
      {"asinh", Asinh}, {"acosh", Acosh}, {"atanh", Atanh}, {"asech", Asech}, {"acsch", Acsch}, {"acoth", Acoth},
      {"arcsinh", Asinh}, {"arccosh", Acosh}, {"arctanh", Atanh}, {"arcsech", Asech}, {"arccsch", Acsch},
      {"arccoth", Acoth}, {"arsinh", Asinh}, {"arcosh", Acosh}, {"artanh", Atanh},
      {"if", If, 3}, {"integral", Integral, 4}, {"derivative", Derivative, 3}, {"ode", Ode, 6},
  });
  // clang-format on
  return table;
}

const Function* find_function(std::string_view name) {
  const auto found = std::ranges::find(functions(), name, &Function::name);
  return found == functions().end() ? nullptr : &*found;
}

std::string_view function_name(Op op) { return std::ranges::find(functions(), op, &Function::op)->name; }

}  // namespace misstep
