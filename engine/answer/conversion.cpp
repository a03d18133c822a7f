#include "answer/conversion.hpp"

#include "answer/message.hpp"
#include "math/doubles.hpp"
#include "math/print.hpp"

namespace misstep {
namespace {

std::optional<Expr> joined(Op op, std::optional<Expr> left, std::optional<Expr> right) {
  if (!right) return left;
  if (!left && op == Op::Multiply) return right;
  return node(op, std::move(left).value_or(literal(1)), std::move(*right));
}

/// How an amount of one dimension is given in another.
struct Match {
  bool names_the_count = false;  ///< "5명" for people a minute: the number is in the form's unit already
  double turns = 0;              ///< the power of 2π that takes its cycles to radians
};

/// Hz, rpm and rev count cycles of 2π radians. A bare 1/s, or a count a second, takes the other side's sense.
std::optional<Match> match_of(const Dimension& typed, const Dimension& wanted) {
  using enum Base;
  if (typed == wanted) return Match{};
  const auto plain = [](const Dimension& dimension) {
    return dimension.without(Count).without(Cycle).without(Angle);
  };
  const auto turning = [](const Dimension& dimension) { return dimension[Cycle] + dimension[Angle]; };
  const bool counts = typed == Dimension::of(Count) || typed == Dimension::of(Cycle);
  if (counts && (wanted.none() || wanted[Count] == 1 || (wanted[Cycle] == 1 && typed[Cycle] == 0)))
    return Match{true};
  if (wanted.none() && typed == Dimension::of(Angle)) return Match{};
  if (plain(typed) != plain(wanted) || (typed[Count] != wanted[Count] && typed[Count] * wanted[Count] != 0))
    return std::nullopt;
  if (turning(typed) == turning(wanted) && (turning(typed) != 0 || !plain(typed).none()))
    return Match{false, typed[Cycle] - wanted[Cycle]};
  // Only a rate may leave its angle unsaid: "25 degrees K" is no angle times a temperature.
  const bool is_rate =
      plain(typed) == Dimension{}.times(Dimension::of(Time), plain(typed)[Time]) && plain(typed)[Time] < 0;
  const bool angle_unsaid = typed[Angle] != wanted[Angle];
  if (plain(typed).none() || turning(typed) * turning(wanted) != 0 ||
      (angle_unsaid && (!is_rate || wanted[Count] != 0)))
    return std::nullopt;
  return Match{};
}

[[noreturn]] void refuse_unit(const Expr& unit, bool reciprocal, const AmountForm& form) {
  // The unit of a quantity is part of what is asked, so no message names it.
  const char* key = !form.unit ? "no-unit-wanted" : reciprocal ? "reciprocal-unit" : "wrong-unit";
  refuse(key + std::string(form.needs_unit ? "-unnamed" : ""),
         {{"typed", to_text(unit)}, {"wanted", form.unit ? form.unit->spellings.front() : ""}});
}

bool has_radians(const Expr& number) {
  if (is_trigonometric(number.op)) return false;
  return number.op == Op::Pi || is_inverse_trigonometric(number.op) ||
         std::ranges::any_of(number.args, has_radians);
}

bool converts_to_degrees(const Expr& number) {
  if (is_trigonometric(number.op) || is_inverse_trigonometric(number.op)) return false;
  const double value = number.number.value;
  return value == 180 || value == 360 || (value > 57 && value < 58) ||
         std::ranges::any_of(number.args, converts_to_degrees);
}

/// A number of `unit`, which is an angle. A calculation of one may have come out in radians.
Expr in_angle_unit(const Expr& number, const Measure& unit) {
  if (!has_radians(number) || evaluate(unit.size) == 1 || converts_to_degrees(number)) return number;
  if (!is_inverse_trigonometric((number.op == Op::Negate ? number.args[0] : number).op))
    refuse("radians-or-degrees", {{"typed", to_text(number)}});
  return node(Op::Divide, number, unit.size);
}

}  // namespace

std::optional<Factors> factors_of(const Expr& expr) {
  if (!has_unit(expr)) return Factors{expr, std::nullopt};
  if (expr.op == Op::Name) return Factors{std::nullopt, expr};
  if (expr.op != Op::Negate && expr.op != Op::Multiply && expr.op != Op::Divide && expr.op != Op::Power)
    return std::nullopt;
  auto left = factors_of(expr.args[0]);
  if (!left) return std::nullopt;
  if (expr.op == Op::Negate) return Factors{node(Op::Negate, left->number.value_or(literal(1))), left->unit};
  if (expr.op == Op::Power) return left->number ? std::nullopt : std::optional(Factors{std::nullopt, expr});
  // The 100 of L/100 km belongs to the unit.
  const Expr& below = expr.args[1];
  const bool per_amount =
      expr.op == Op::Divide && below.op == Op::Multiply && below.args[0].number.value == 100;
  auto right = per_amount && has_unit(below) ? Factors{std::nullopt, below} : factors_of(below);
  if (!right) return std::nullopt;
  return Factors{joined(expr.op, std::move(left->number), std::move(right->number)),
                 joined(expr.op, std::move(left->unit), std::move(right->unit))};
}

Expr convert_bare(const Expr& number, const AmountForm& form) {
  const bool is_angle =
      form.unit && form.unit->measure && form.unit->measure->dimension == Dimension::of(Base::Angle);
  return is_angle ? in_angle_unit(number, *form.unit->measure) : number;
}

Conversion convert(const Expr& typed, const std::optional<Factors>& factors, const AmountForm& form) {
  const std::optional<Measure> amount = in_base_units(typed);
  if (!amount) refuse("units-clash", {{"typed", to_text(typed)}});
  const Measure wanted = form.unit && form.unit->measure ? *form.unit->measure : Measure{literal(1), {}};
  // In sin(30°) the unit is used up, and what is left is a bare number.
  if (!factors && amount->dimension.none() && !wanted.dimension.none()) {
    if (form.needs_unit) refuse("needs-unit");
    return {convert_bare(amount->size, form)};
  }
  const Expr& unit = factors && factors->unit ? *factors->unit : typed;
  const std::optional<Match> match = match_of(amount->dimension, wanted.dimension);
  if (!match) refuse_unit(unit, amount->dimension.times(wanted.dimension).none(), form);
  if (match->names_the_count) return {amount->size};

  const Measure from = in_base_units(unit).value_or(*amount);
  Expr size = amount->size;
  if (factors && factors->number && from.dimension == Dimension::of(Base::Angle))
    size = node(Op::Multiply, in_angle_unit(*factors->number, from), from.size);
  Expr divisor = wanted.size;
  if (match->turns != 0) {
    const Expr turn = node(Op::Multiply, literal(2), node(Op::Pi));
    divisor = node(Op::Divide, std::move(divisor), node(Op::Power, turn, literal(match->turns)));
  }
  const double scale = evaluate(from.size) / evaluate(divisor);
  const double from_zero = wanted.difference ? 0 : from.zero;
  const double wanted_zero = wanted.difference ? 0 : wanted.zero;
  if (from.difference && wanted_zero != 0) refuse("temperature-difference", {{"typed", to_text(unit)}});
  if (!factors && wanted_zero != 0) refuse("units-clash", {{"typed", to_text(typed)}});
  if (from_zero != 0)
    size = node(Op::Add, std::move(size), node(Op::Multiply, literal(from_zero), from.size));
  Expr value = node(Op::Divide, std::move(size), std::move(divisor));
  if (wanted_zero != 0) value = node(Op::Subtract, std::move(value), literal(wanted_zero));
  return {std::move(value), scale, from_zero != wanted_zero};
}

}  // namespace misstep
