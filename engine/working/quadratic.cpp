#include "working/quadratic.hpp"

#include "math/derivative.hpp"
#include "math/print.hpp"
#include "working/line.hpp"

namespace misstep {
namespace {

struct Quadratic {
  Expr x, a, b, c;

  [[nodiscard]] Expr discriminant() const {
    return node(Op::Subtract, times(b, b), times(literal(4), times(a, c)));
  }
  [[nodiscard]] Expr equation() const {
    return node(Op::Equal, node(Op::Add, times(node(Op::Add, times(a, x), b), x), c), literal(0));
  }
  [[nodiscard]] Expr equation_with(const Expr& discriminant) const {
    const Expr slope = node(Op::Add, times(literal(2), times(a, x)), b);
    return node(Op::Equal, raised(slope, literal(2)), discriminant);
  }
};

/// A comparison as a quadratic in the one letter that `line` lacks.
std::optional<Quadratic> quadratic_of(const Expr& comparison, const Expr& line, const Following& following) {
  std::vector<int> gone = letters_of(comparison);
  std::erase_if(gone, [&](int slot) { return uses(line, slot); });
  if (!is_comparison(comparison.op) || gone.size() != 1) return std::nullopt;
  const int x = gone[0];
  const Expr value = node(Op::Subtract, comparison.args[0], comparison.args[1]);
  const std::optional<Expr> slope = derivative_of(value, x);
  const std::optional<Expr> bend = slope ? derivative_of(*slope, x) : std::nullopt;
  const auto at_zero = [x](const Expr& formula) { return with_local(formula, x, literal(0)); };
  if (!slope || !bend || following.are_equal(*bend, literal(0)) ||
      !following.are_equal(*bend, at_zero(*bend)))
    return std::nullopt;
  return Quadratic{named(Op::Local, following.variables[x].name, x), over(at_zero(*bend), literal(2)),
                   at_zero(*slope), at_zero(value)};
}

bool compares_with_zero(const Expr& line, const Expr& value, const Following& following) {
  using enum Op;
  return std::ranges::any_of(std::array{Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual}, [&](Op op) {
    return following.same_solutions(node(op, value, literal(0)), line);
  });
}

/// The number that one of the line's equations gives for any of these names.
std::optional<Expr> value_given(const Expr& line, std::initializer_list<std::string_view> names) {
  for (const Expr* each : operands_of(Op::And, line)) {
    if (each->op == Op::Equal && !has_op(each->args[1], Op::Local) &&
        std::ranges::count(names, to_text(each->args[0])) > 0)
      return each->args[1];
  }
  return std::nullopt;
}

}  // namespace

std::optional<DiscriminantTask> task_on_discriminant(const Expr& line, const Expr& quadratic,
                                                     const Following& following) {
  const auto known =
      letters_of(quadratic).size() > 1 ? quadratic_of(quadratic, line, following) : std::nullopt;
  if (!known) return std::nullopt;
  std::vector<Expr> conditions;
  bool has_discriminant = false;
  for (const Expr* each : operands_of(Op::And, line)) {
    const bool is_it = compares_with_zero(*each, known->discriminant(), following);
    has_discriminant = has_discriminant || is_it;
    if (is_it || limits_leading_coefficient(*each, quadratic, following)) conditions.push_back(*each);
  }
  const Op sign = quadratic.op == Op::Equal         ? Op::NotEqual
                  : holds_in_order(quadratic.op, 1) ? Op::Greater
                                                    : Op::Less;
  if (!has_discriminant) return std::nullopt;
  return DiscriminantTask{joined(Op::And, std::move(conditions), 1), node(sign, known->a, literal(0))};
}

bool limits_leading_coefficient(const Expr& line, const Expr& quadratic, const Following& following) {
  const auto known = has_op(line, Op::Local) && !is_equations(line) ? quadratic_of(quadratic, line, following)
                                                                    : std::nullopt;
  return known && compares_with_zero(line, known->a, following);
}

std::optional<Expr> with_coefficients_of(const Expr& equation, Expr line, const Following& following) {
  const std::vector<int> letters = letters_of(line);
  const auto known =
      letters.size() == 4 && equation.op == Op::Equal ? quadratic_of(equation, {}, following) : std::nullopt;
  if (!known) return std::nullopt;
  for (const int slot : letters) {
    for (const auto& [name, value] : {std::pair{"a", &known->a}, {"b", &known->b}, {"c", &known->c}}) {
      if (following.variables[slot].name == name) line = with_local(std::move(line), slot, *value);
    }
  }
  return letters_of(line) == letters_of(equation) ? std::optional(line) : std::nullopt;
}

std::optional<QuadraticClaim> claim_on_quadratic(const Expr& line, const Expr& equation,
                                                 const Following& following) {
  std::optional<Expr> discriminant = value_given(line, {"D", "Δ", "b^2 - 4·a·c"});
  if (const auto quarter = value_given(line, {"D/4", "Δ/4"})) discriminant = times(literal(4), *quarter);
  const auto [a, b, c] =
      std::tuple(value_given(line, {"a"}), value_given(line, {"b"}), value_given(line, {"c"}));
  const auto known = equation.op == Op::Equal && (discriminant || a || b || c)
                         ? quadratic_of(equation, line, following)
                         : std::nullopt;
  if (!known || letters_of(equation).size() != 1) return std::nullopt;
  if (discriminant)
    return QuadraticClaim{known->equation_with(*discriminant),
                          following.are_equal(known->discriminant(), *discriminant)};
  const Quadratic said{known->x, a.value_or(known->a), b.value_or(known->b), c.value_or(known->c)};
  return QuadraticClaim{said.equation(), following.are_equal(known->a, said.a) &&
                                             following.are_equal(known->b, said.b) &&
                                             following.are_equal(known->c, said.c)};
}

}  // namespace misstep
