#pragma once

#include <arb.h>

#include "math/evaluator.hpp"

namespace misstep {

/// An interval, midpoint ± radius, that surely holds the true value.
class Ball {
 public:
  Ball() { arb_init(&ball_); }
  Ball(const Ball& other) : Ball() { arb_set(&ball_, &other.ball_); }
  Ball(Ball&& other) noexcept : ball_(other.ball_) { arb_init(&other.ball_); }
  Ball& operator=(Ball other) noexcept {
    std::swap(ball_, other.ball_);
    return *this;
  }
  ~Ball() { arb_clear(&ball_); }

  arb_ptr get() { return &ball_; }
  [[nodiscard]] arb_srcptr get() const { return &ball_; }

  [[nodiscard]] bool finite() const { return arb_is_finite(&ball_) != 0; }
  [[nodiscard]] bool may_be_zero() const { return arb_contains_zero(&ball_) != 0; }

  /// About log2 of the midpoint and of the radius; far below any real size when they are zero.
  [[nodiscard]] long size_bits() const;
  [[nodiscard]] long radius_bits() const;

 private:
  arb_struct ball_;
};

/// Ball arithmetic at one precision. It notes what it meets, for the caller to judge the result by.
struct Balls {
  using Number = Ball;

  long precision = 128;
  long largest_bits = -(1L << 40);  ///< the size of the largest intermediate value
  long demanded_bits = 0;           ///< below this precision, some small term is lost beside a large one
  bool no_value = false;            ///< something surely has no value, as 1/0 or sqrt(-1)
  bool too_large = false;
  bool guessed = false;    ///< two balls were taken to be equal because they were close
  bool numerical = false;  ///< an integral, derivative or ODE took part, whose error no precision removes
  long error_bits = -(1L << 40);  ///< the size of the largest such error

  Ball exact(const Decimal& number);
  Ball near(const Decimal& number);
  Ball as_written(double value);
  static Ball sample(double value);
  Ball estimated(Estimate estimate);
  Ball constant(Op op);
  Ball undefined();
  static Ball unknown();
  static double nearest_double(const Ball& ball);

  /// -1, 0 or 1, or nothing when the balls are too wide to tell.
  std::optional<int> order(const Ball& a, const Ball& b);
  Ball apply(Op op, const Ball& x);
  Ball apply(Op op, const Ball& a, const Ball& b);

 private:
  Ball noted(Ball result);
  void note_term(const Ball& term, long beside_bits);
  void note_sum(const Ball& term, const Ball& other);
  void note_argument(Op op, const Ball& x);
  Ball snapped(const Ball& x);
  Ball power(const Ball& base, const Ball& exponent);
};

extern template class Evaluator<Balls>;

}  // namespace misstep
