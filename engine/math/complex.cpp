#include "math/complex.hpp"

#include <map>

namespace misstep {
namespace {

constexpr Effort complex_product_effort = 60;
constexpr Effort complex_function_effort = 1000;

/// An exponent or an angle past this has no value that could be told.
constexpr long most_argument_bits = 20;

Ball copy_of(arb_srcptr part) {
  Ball ball;
  arb_set(ball.get(), part);
  return ball;
}

/// e^(iπ) is a ball around -1 that straddles the cut, and its root must still be i.
ComplexBall off_the_cut(ComplexBall z) {
  const Ball imaginary = z.imaginary();
  if (imaginary.may_be_zero() && imaginary.radius_bits() < z.real().size_bits() - 128)
    arb_zero(acb_imagref(z.get()));
  return z;
}

}  // namespace

Ball ComplexBall::real() const { return copy_of(acb_realref(&ball_)); }
Ball ComplexBall::imaginary() const { return copy_of(acb_imagref(&ball_)); }

Ball ComplexBall::modulus(long precision) const {
  Ball size;
  acb_abs(size.get(), &ball_, precision);
  return size;
}

ComplexBall ComplexBalls::constant(Op op) {
  if (op != Op::I) return ComplexBall(reals.constant(op));
  ComplexBall i;
  acb_onei(i.get());
  return i;
}

std::optional<int> ComplexBalls::order(const ComplexBall& a, const ComplexBall& b) {
  return a.imaginary().may_be_zero() && b.imaginary().may_be_zero() ? reals.order(a.real(), b.real())
                                                                    : std::nullopt;
}

ComplexBall ComplexBalls::apply(Op op, const ComplexBall& x) {
  using enum Op;
  // clang-format off
  static const std::map<Op, void (*)(acb_ptr, acb_srcptr, slong)> analytic{
      {Sqrt, acb_sqrt}, {Exp, acb_exp}, {Ln, acb_log}, {Sin, acb_sin}, {Cos, acb_cos}, {Tan, acb_tan},
      {Asin, acb_asin}, {Acos, acb_acos}, {Atan, acb_atan}, {Sinh, acb_sinh}, {Cosh, acb_cosh}, {Tanh, acb_tanh},
      {Asinh, acb_asinh}, {Acosh, acb_acosh}, {Atanh, acb_atanh}};
  // clang-format on
  if (!x.finite()) return unknown();
  ComplexBall z = off_the_cut(x);
  if (op == Negate || op == Conjugate) {
    (op == Negate ? acb_neg : acb_conj)(z.get(), z.get());
    return z;
  }
  Budget::spend(complex_function_effort);
  if (op == Re || op == Im) return ComplexBall(op == Re ? z.real() : z.imaginary());
  Ball size = z.modulus(reals.precision);
  if (op == Abs || op == Modulus) return ComplexBall(size);
  if (op == Arg) {
    acb_arg(size.get(), z.get(), reals.precision);
    return ComplexBall(size);
  }
  const auto function = analytic.find(op);
  if (function == analytic.end())
    return z.imaginary().may_be_zero() ? ComplexBall(reals.apply(op, z.real())) : undefined();
  if (op != Sqrt && op != Ln && size.size_bits() > most_argument_bits) return unknown();
  function->second(z.get(), z.get(), reals.precision);
  return z;
}

ComplexBall ComplexBalls::apply(Op op, const ComplexBall& a, const ComplexBall& b) {
  if (!a.finite() || !b.finite()) return unknown();
  if (op == Op::Min || op == Op::Max)
    return order(a, b) ? ComplexBall(reals.apply(op, a.real(), b.real())) : undefined();
  Budget::spend(op == Op::Power ? 2 * complex_function_effort : complex_product_effort);
  ComplexBall result;
  if (op != Op::Power) {
    (op == Op::Add        ? acb_add
     : op == Op::Subtract ? acb_sub
     : op == Op::Multiply ? acb_mul
                          : acb_div)(result.get(), a.get(), b.get(), reals.precision);
    return result;
  }
  if (b.modulus(32).size_bits() > most_argument_bits || a.modulus(32).size_bits() > 1L << most_argument_bits)
    return unknown();
  acb_pow(result.get(), off_the_cut(a).get(), b.get(), reals.precision);
  return result;
}

ComplexBall complex_ball(const Expr& formula, const Scope& scope, std::span<const double> locals) {
  std::vector<ComplexBall> point;
  for (const double local : locals) point.push_back(ComplexBalls::sample(local));
  return Evaluator<ComplexBalls>(scope)(formula, point);
}

std::complex<double> complex_value(const Expr& formula, const Scope& scope, std::span<const double> locals) {
  const ComplexBall z = complex_ball(formula, scope, locals);
  if (!z.finite()) return {NAN, NAN};
  const auto part = [](const Ball& ball) { return ball.may_be_zero() ? 0 : Balls::nearest_double(ball); };
  return {part(z.real()), part(z.imaginary())};
}

Estimate estimate_of_complex(const Expr& call, const Scope& scope, std::span<const double> locals) {
  const double value = complex_value(call, scope, locals).real();
  return {value, 1e-15 * std::abs(value)};
}

}  // namespace misstep
