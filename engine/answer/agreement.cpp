#include "answer/agreement.hpp"

#include <array>

#include "answer/message.hpp"
#include "answer/points.hpp"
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

  [[nodiscard]] bool hopeless() const { return !ball.finite() && (notes.no_value || notes.too_large); }

  /// Whether a higher precision that we have would bring back a term that this one loses.
  [[nodiscard]] bool loses_terms() const {
    const long wanted = notes.demanded_bits + spare_bits;
    return wanted > notes.precision && wanted <= precisions.back();
  }

  /// Whether the radius is tiny beside the value or, for a zero, beside the largest intermediate value.
  [[nodiscard]] bool tight() const {
    if (!ball.finite()) return false;
    if (notes.numerical) return true;
    if (!ball.may_be_zero()) return ball.radius_bits() < ball.size_bits() - 64;
    const long kept = std::max(notes.precision / 3, notes.demanded_bits + spare_bits / 2);
    return ball.radius_bits() < notes.largest_bits - kept || arb_is_zero(ball.get()) != 0;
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

}  // namespace

Agreement agree_at(const Operand& answer, const Operand& reference, std::span<const double> point,
                   const Allowance& allowance) {
  for (const long precision : precisions) {
    const Evaluated right = evaluate_at(reference, point, precision);
    if (right.hopeless()) return Agreement::NoReferenceValue;
    const Evaluated typed = evaluate_at(answer, point, precision);
    if (typed.hopeless() && right.ball.finite())
      return typed.notes.too_large ? Agreement::Unsure : Agreement::NoAnswerValue;
    if (!right.ball.finite() || !typed.ball.finite()) continue;

    if (allowance.tolerance.exact() && allowance.at_least == 0) {
      if (arb_overlaps(typed.ball.get(), right.ball.get()) == 0) return Agreement::Different;
    } else {
      Ball gap;
      arb_sub(gap.get(), typed.ball.get(), right.ball.get(), precision);
      arb_abs(gap.get(), gap.get());
      const Ball allowed = allowed_gap(right.ball, allowance, precision);
      if (arb_gt(gap.get(), allowed.get()) != 0) return Agreement::Different;
      if (arb_le(gap.get(), allowed.get()) != 0) return Agreement::Same;
    }
    // The balls touch. That is equality, or the very bound of the tolerance, once both are tight.
    const bool zero_against_number = typed.ball.may_be_zero() != right.ball.may_be_zero();
    if (zero_against_number && allowance.tolerance.exact() && !right.notes.numerical &&
        !typed.notes.numerical)
      continue;
    if (typed.tight() && right.tight() && !typed.loses_terms() && !right.loses_terms())
      return Agreement::Same;
  }
  return Agreement::Unsure;
}

void require_sure_value(const Expr& number) {
  for (const long precision : precisions) {
    const Evaluated value = evaluate_at({number}, {}, precision);
    if (value.tight()) return;
    if (value.hopeless()) refuse(value.notes.too_large ? "too-large" : "undefined");
  }
  refuse("uncertain");
}

void require_sure_formula(const Expr& formula, std::span<const Variable> variables) {
  if (!has_op(formula, Op::Local)) return require_sure_value(formula);
  std::vector<double> point;
  for (int index = 0; index < 8 * points_in_a_round; ++index) {
    sample_point(variables, index, point);
    if (std::isfinite(evaluate(formula, {}, point))) return;
    // A value past the range of doubles, as that of (x - 9)^6000, is still a value.
    if (index < points_in_a_round && evaluate_at({formula}, point, precisions.front()).ball.finite()) return;
  }
  refuse("undefined-formula");
}

}  // namespace misstep
