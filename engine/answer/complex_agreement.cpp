#include "answer/complex_agreement.hpp"

#include "math/complex.hpp"

namespace misstep {
namespace {

Agreement agree_in_plane(const Expr& answer, const Operand& reference, const Point& point,
                         const Tolerance& tolerance) {
  ComplexBalls balls;
  const long precision = balls.reals.precision;
  const ComplexBall right = complex_ball(reference.formula, reference.scope, point);
  const ComplexBall typed = complex_ball(answer, {}, point);
  if (!right.finite()) return Agreement::NoReferenceValue;
  if (!typed.finite()) return Agreement::Unsure;
  const Ball size = right.modulus(precision);
  const Ball gap = balls.apply(Op::Subtract, typed, right).modulus(precision);
  const Ball allowed = Balls::sample(tolerance.around(Balls::nearest_double(size)));
  if (arb_gt(gap.get(), allowed.get()) != 0) return Agreement::Different;
  const long scale = size.may_be_zero() ? 0 : size.size_bits();
  const bool narrow = gap.radius_bits() < std::max(scale - precision / 2, size.radius_bits() + 16);
  return narrow || arb_le(gap.get(), allowed.get()) != 0 ? Agreement::Same : Agreement::Unsure;
}

}  // namespace

Comparison compare_complex(const Expr& answer, const Operand& reference, std::span<const Variable> variables,
                           const Tolerance& tolerance) {
  if (variables.empty()) return {agree_in_plane(answer, reference, {}, tolerance)};
  const Points points(variables);
  int same = 0;
  for (int index = 0; index < points_in_a_round; ++index) {
    const Agreement agreement =
        agree_in_plane(answer, reference, points[index], has_decimal(answer) ? tolerance : Tolerance{});
    if (agreement == Agreement::Different) return {agreement};
    same += agreement == Agreement::Same ? 1 : 0;
  }
  return {same >= sure_points ? Agreement::Same : Agreement::Unsure};
}

}  // namespace misstep
