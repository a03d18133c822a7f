#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/enums.hpp"
#include "math/decimal.hpp"

namespace misstep {

// clang-format off
enum class Op : std::uint8_t {
  Number, Pi, E, I, Infinity,
  Dne,    ///< the answer that a limit does not exist
  Near,   ///< a root that has no formula, to within its last digit
  Name,   ///< not yet bound; in an answer, a unit
  Given,  ///< one of a variant's numbers
  Step,   ///< a step, with its arguments
  Local,  ///< a variable, a step's parameter, or a variable of integration
  Negate, Add, Subtract, Multiply, Divide, Power,
  Less, LessEqual, Greater, GreaterEqual, Equal, NotEqual, And, Or, If,
  Sqrt, Cbrt, Abs, Exp, Ln, Log10, Log2, Floor, Ceil, Round, Sign, Factorial, Erf, Erfc, Phi, Choose, Min, Max, Mod,
  Sin, Cos, Tan, Sec, Csc, Cot, Asin, Acos, Atan, Asec, Acsc, Acot,
  Sinh, Cosh, Tanh, Sech, Csch, Coth, Asinh, Acosh, Atanh, Asech, Acsch, Acoth,
  Integral, Derivative, Ode,
  Slope,     ///< a derivative that is worked out as a formula
  Antiderivative,
  Recast,    ///< a function of recasting.hpp, by its name
  Sum, Product, Roots,
  List, Item,
  OfList,    ///< a function of arrays.hpp, by its name
  Computed,  ///< a function of computed.hpp, by its name
  Re, Im, Arg, Modulus, Conjugate,
};
// clang-format on

/// Byte offsets into the text of a formula.
struct Span {
  int begin = 0;
  int end = 0;
};

/// A formula, whether an author wrote it or a student typed it.
struct Expr {
  Op op = Op::Number;
  int slot = 0;  ///< which given, step or local
  Span span;
  Decimal number;
  std::string name;
  std::vector<Expr> args;
};

Expr literal(Decimal number);
Expr literal(double value);
Expr named(Op op, std::string name, int slot = 0);
Expr node(Op op);
Expr node(Op op, Expr operand);
Expr node(Op op, Expr left, Expr right);
inline Expr times(Expr a, Expr b) { return node(Op::Multiply, std::move(a), std::move(b)); }
inline Expr over(Expr a, Expr b) { return node(Op::Divide, std::move(a), std::move(b)); }
inline Expr raised(Expr a, Expr b) { return node(Op::Power, std::move(a), std::move(b)); }
Expr list_of(std::vector<Expr> items);

/// The items with `op` between them, or `none` if there are none.
Expr joined(Op op, std::vector<Expr> items, double none);

/// The inverse of `joined`.
std::vector<const Expr*> operands_of(Op op, const Expr& expr);

/// Whether the two are written alike, wherever they stand.
bool same_form(const Expr& a, const Expr& b);

template <class Predicate>
bool any_node(const Expr& expr, const Predicate& holds) {
  if (holds(expr)) return true;
  for (const Expr& arg : expr.args) {
    if (any_node(arg, holds)) return true;
  }
  return false;
}

/// Visits children before their parent, so that a visitor may replace the node it is given.
template <class Tree, class Visitor>
void for_each_node(Tree& expr, const Visitor& visit) {
  for (auto& arg : expr.args) for_each_node(arg, visit);
  visit(expr);
}

inline bool has_op(const Expr& expr, Op op) {
  return any_node(expr, [op](const Expr& part) { return part.op == op; });
}

constexpr bool is_comparison(Op op) {
  return is_one_of(op, {Op::Less, Op::LessEqual, Op::Greater, Op::GreaterEqual, Op::Equal, Op::NotEqual});
}
/// Whether a comparison holds of a left side that is below (-1), equal to (0) or above (1) the right.
constexpr bool holds_in_order(Op comparison, int order) {
  using enum Op;
  return order < 0   ? is_one_of(comparison, {Less, LessEqual, NotEqual})
         : order > 0 ? is_one_of(comparison, {Greater, GreaterEqual, NotEqual})
                     : is_one_of(comparison, {LessEqual, GreaterEqual, Equal});
}
constexpr bool is_trigonometric(Op op) {
  return is_one_of(op, {Op::Sin, Op::Cos, Op::Tan, Op::Sec, Op::Csc, Op::Cot});
}
constexpr bool is_inverse_trigonometric(Op op) {
  return is_one_of(op, {Op::Asin, Op::Acos, Op::Atan, Op::Asec, Op::Acsc, Op::Acot});
}
constexpr bool is_calculus(Op op) { return op == Op::Integral || op == Op::Derivative || op == Op::Ode; }

/// The second argument of these is a variable of their own, which only the first one sees.
constexpr bool binds_variable(Op op) {
  return is_calculus(op) || is_one_of(op, {Op::Slope, Op::Antiderivative, Op::Sum, Op::Product, Op::Roots});
}
constexpr bool is_condition(Op op) { return is_comparison(op) || op == Op::And || op == Op::Or; }

inline bool uses(const Expr& expr, int local) {
  return any_node(expr, [local](const Expr& part) { return part.op == Op::Local && part.slot == local; });
}

inline bool has_decimal(const Expr& expr) {
  return any_node(expr, [](const Expr& part) { return part.op == Op::Number && part.number.exponent < 0; });
}

inline bool is_sum(const Expr& expr) { return expr.op == Op::Add || expr.op == Op::Subtract; }
inline bool is_product(const Expr& expr) { return expr.op == Op::Multiply || expr.op == Op::Divide; }

inline bool has_calculus(const Expr& expr) {
  return any_node(expr, [](const Expr& part) { return is_calculus(part.op); });
}

/// The inverse of a trigonometric or hyperbolic function.
std::optional<Op> inverse_function(Op op);

struct Function {
  std::string_view name;
  Op op;
  int arity = 1;
};

/// Every function that a student may type, under every name.
/// The first name of each is the one that is printed.
std::span<const Function> functions();
const Function* find_function(std::string_view name);
std::string_view function_name(Op op);

}  // namespace misstep
