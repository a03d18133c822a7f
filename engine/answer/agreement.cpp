#include "answer/agreement.hpp"

#include <array>

#include "answer/message.hpp"
#include "answer/survey.hpp"
#include "math/balls.hpp"
#include "math/doubles.hpp"

namespace misstep {
namespace {

constexpr std::array<long, 4> precisions{128, 384, 1536, 8192};

/// Bits kept beyond those that a formula demands.
constexpr long spare_bits = 40;

struct Evaluated {
  Ball ball;
  Balls notes;

  [[nodiscard]] bool hopeless() const {
    return !ball.finite() && (notes.no_value || notes.too_large) && !guessed_blindly();
  }

  [[nodiscard]] long wanted_bits() const { return notes.demanded_bits + spare_bits; }
  [[nodiscard]] bool beyond_reach() const { return wanted_bits() > precisions.back(); }

  /// Whether a higher precision that we have would bring back a term that this one loses.
  [[nodiscard]] bool loses_terms() const { return wanted_bits() > notes.precision && !beyond_reach(); }

  /// Then the ball may not hold the true value, as in floor(1 - 10^-50).
  [[nodiscard]] bool guessed_blindly() const { return notes.guessed && loses_terms(); }

  [[nodiscard]] bool narrow_beside(long size_bits) const {
    return ball.radius_bits() < size_bits - (notes.numerical ? 12 : 64);
  }

  /// Whether the radius is tiny beside the value. A zero has no size, so its radius must be tiny outright,
  /// and beside every term on the way.
  [[nodiscard]] bool tight() const {
    if (!ball.finite()) return false;
    if (!ball.may_be_zero()) return narrow_beside(ball.size_bits());
    if (notes.numerical) return ball.radius_bits() < std::max(-16L, notes.error_bits + 8);
    const long kept = std::max(notes.precision / 3, notes.demanded_bits + spare_bits / 2);
    return ball.radius_bits() < std::min(notes.largest_bits - kept, -notes.precision / 2) ||
           arb_is_zero(ball.get()) != 0;
  }
};

Evaluated evaluate_at(const Operand& operand, std::span<const double> point, long precision) {
  std::array<Ball, 4> few;
  std::vector<Ball> many(point.size() > few.size() ? point.size() : 0);
  const std::span<Ball> locals = many.empty() ? std::span(few).first(point.size()) : std::span(many);
  Evaluator<Balls> evaluator(operand.scope, {.precision = precision});
  for (std::size_t i = 0; i < point.size(); ++i) {
    locals[i] = Balls::sample(point[i]);
    evaluator.arithmetic().largest_bits =
        std::max(evaluator.arithmetic().largest_bits, locals[i].size_bits());
  }
  Ball ball = evaluator(operand.formula, locals);
  return {std::move(ball), evaluator.arithmetic()};
}

Ball allowed_gap(const Ball& reference, const Allowance& allowance, long precision) {
  Balls balls{.precision = precision};
  Ball gap = balls.exact(allowance.tolerance.amount);
  if (allowance.tolerance.relative) {
    const Ball scale =
        balls.apply(Op::Max, balls.apply(Op::Abs, reference), balls.as_written(allowance.scale));
    gap = balls.apply(Op::Multiply, balls.apply(Op::Multiply, gap, Balls::sample(allowance.times)), scale);
  }
  return allowance.at_least > 0 ? balls.apply(Op::Max, gap, balls.as_written(allowance.at_least)) : gap;
}

/// Whether balls that touch are equal, or lie on the very bound of the tolerance.
bool too_close_to_differ(const Evaluated& typed, const Evaluated& right, const Ball& allowed) {
  if (typed.loses_terms() || right.loses_terms() || (typed.beyond_reach() && !right.beyond_reach()))
    return false;
  for (const Ball* scale : {&right.ball, &allowed}) {
    const long bits = scale->size_bits();
    if (!scale->may_be_zero() && typed.narrow_beside(bits) && right.narrow_beside(bits)) return true;
  }
  const bool both_zero = right.ball.may_be_zero() && (typed.ball.may_be_zero() || right.notes.numerical);
  return both_zero && typed.tight() && right.tight();
}

/// At the lowest precision that settles it, or else the last that was tried.
Evaluated evaluate_surely(const Expr& formula, std::span<const double> point) {
  for (const long precision : precisions) {
    Evaluated value = evaluate_at({formula}, point, precision);
    const bool hides_terms = value.guessed_blindly() || (value.ball.may_be_zero() && value.loses_terms());
    if ((value.tight() && !hides_terms) || value.hopeless() || precision == precisions.back()) return value;
  }
  return {};
}

double nearest_double(const Evaluated& value) {
  return !value.tight() ? NAN : value.ball.may_be_zero() ? 0 : Balls::nearest_double(value.ball);
}

}  // namespace

double Allowance::distance(double value, double right) const {
  const double gap = std::abs(value - right);
  if (!std::isfinite(gap)) return HUGE_VAL;
  const double size = std::max(std::abs(right), scale);
  return gap == 0 ? 0 : gap / std::max({tolerance.around(times * size), at_least, 1e-11 * size});
}

Agreement agree_at(const Operand& answer, const Operand& reference, std::span<const double> point,
                   const Allowance& allowance) {
  const bool exact = allowance.tolerance.exact() && allowance.at_least == 0;
  for (const long precision : precisions) {
    const Evaluated right = evaluate_at(reference, point, precision);
    if (right.hopeless()) return Agreement::NoReferenceValue;
    const Evaluated typed = evaluate_at(answer, point, precision);
    if (typed.hopeless() && right.ball.finite())
      return typed.notes.too_large ? Agreement::Unsure : Agreement::NoAnswerValue;
    if (!right.ball.finite() || !typed.ball.finite() || typed.guessed_blindly() || right.guessed_blindly())
      continue;
    if (typed.notes.guessed && typed.beyond_reach()) break;

    const Ball allowed = exact ? Ball() : allowed_gap(right.ball, allowance, precision);
    if (exact) {
      if (arb_overlaps(typed.ball.get(), right.ball.get()) == 0) return Agreement::Different;
    } else {
      Ball gap;
      arb_sub(gap.get(), typed.ball.get(), right.ball.get(), precision);
      arb_abs(gap.get(), gap.get());
      if (arb_gt(gap.get(), allowed.get()) != 0) return Agreement::Different;
      if (arb_le(gap.get(), allowed.get()) != 0) return Agreement::Same;
    }
    if (too_close_to_differ(typed, right, allowed)) return Agreement::Same;
    if (typed.beyond_reach() && typed.tight() && right.tight() && !right.beyond_reach()) break;
  }
  return Agreement::Unsure;
}

double nearest_value(const Expr& formula, std::span<const double> point) {
  return nearest_double(evaluate_surely(formula, point));
}

double require_sure_value(const Expr& number) {
  if (number.op == Op::Number && std::isnormal(number.number.value)) return number.number.value;
  const Evaluated value = evaluate_surely(number, {});
  if (value.hopeless()) refuse(value.notes.too_large ? "too-large" : "undefined");
  if (!value.tight()) refuse("uncertain");
  return nearest_double(value);
}

void require_sure_formula(const Expr& formula, std::span<const Variable> variables) {
  if (!has_op(formula, Op::Local)) {
    require_sure_value(formula);
    return;
  }
  const Points points(variables);
  for (int index = 0; index < sure_points; ++index) {
    // A value past the range of doubles, as that of (x - 9)^6000, is still a value.
    if (std::isfinite(evaluate(formula, {}, points[index])) ||
        evaluate_at({formula}, points[index], precisions.front()).ball.finite())
      return;
  }
  if (survey({formula}, {formula}, variables).shared.empty()) refuse("undefined-formula");
}

}  // namespace misstep
