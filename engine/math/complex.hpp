#pragma once

#include <acb.h>

#include <complex>

#include "math/balls.hpp"

namespace misstep {

/// A rectangle in the complex plane that surely holds the true value.
class ComplexBall {
 public:
  ComplexBall() { acb_init(&ball_); }
  explicit ComplexBall(const Ball& real) : ComplexBall() { acb_set_arb(&ball_, real.get()); }
  ComplexBall(const ComplexBall& other) : ComplexBall() { acb_set(&ball_, &other.ball_); }
  ComplexBall(ComplexBall&& other) noexcept : ball_(other.ball_) { acb_init(&other.ball_); }
  ComplexBall& operator=(ComplexBall other) noexcept {
    std::swap(ball_, other.ball_);
    return *this;
  }
  ~ComplexBall() { acb_clear(&ball_); }

  acb_ptr get() { return &ball_; }
  [[nodiscard]] acb_srcptr get() const { return &ball_; }

  [[nodiscard]] bool finite() const { return acb_is_finite(&ball_) != 0; }
  [[nodiscard]] Ball real() const;
  [[nodiscard]] Ball imaginary() const;
  [[nodiscard]] Ball modulus(long precision) const;

 private:
  acb_struct ball_;
};

/// Complex ball arithmetic, on the principal branches.
struct ComplexBalls {
  using Number = ComplexBall;
  static constexpr bool is_complex = true;

  Balls reals{.precision = 384};

  ComplexBall exact(const Decimal& number) { return ComplexBall(reals.exact(number)); }
  ComplexBall near(const Decimal& number) { return ComplexBall(reals.near(number)); }
  ComplexBall as_written(double value) { return ComplexBall(reals.as_written(value)); }
  static ComplexBall sample(double value) { return ComplexBall(Balls::sample(value)); }
  ComplexBall estimated(Estimate estimate) { return ComplexBall(reals.estimated(estimate)); }
  ComplexBall constant(Op op);
  ComplexBall undefined() { return ComplexBall(reals.undefined()); }
  static ComplexBall unknown() { return ComplexBall(Balls::unknown()); }
  static double nearest_double(const ComplexBall& ball) { return Balls::nearest_double(ball.real()); }

  /// Only real numbers have an order.
  std::optional<int> order(const ComplexBall& a, const ComplexBall& b);
  ComplexBall apply(Op op, const ComplexBall& x);
  ComplexBall apply(Op op, const ComplexBall& a, const ComplexBall& b);
};

ComplexBall complex_ball(const Expr& formula, const Scope& scope = {}, std::span<const double> locals = {});

/// The nearest doubles, with a part that may be zero as 0. NaN where there is no value.
std::complex<double> complex_value(const Expr& formula, const Scope& scope = {},
                                   std::span<const double> locals = {});

}  // namespace misstep
