#pragma once

#include <cmath>
#include <numbers>

#include "math/evaluator.hpp"

namespace misstep {

/// Machine arithmetic, for searching, drawing and showing. No verdict rests on it.
struct Doubles {
  using Number = double;

  static double exact(const Decimal& number) { return number.value; }
  static double near(const Decimal& number) { return number.value; }
  static double as_written(double value) { return value; }
  static double sample(double value) { return value; }
  static double estimated(Estimate estimate) { return estimate.value; }
  static double constant(Op op) {
    return op == Op::Pi ? std::numbers::pi : op == Op::E ? std::numbers::e : op == Op::I ? NAN : HUGE_VAL;
  }
  static double undefined() { return NAN; }
  static double unknown() { return NAN; }
  static double nearest_double(double value) { return value; }

  /// -1, 0 or 1. Values that differ by rounding alone are equal, as they are for balls.
  static std::optional<int> order(double a, double b);
  static double apply(Op op, double x);
  static double apply(Op op, double a, double b);
};

extern template class Evaluator<Doubles>;

double evaluate(const Expr& expr, const Scope& scope = {}, std::span<const double> locals = {});

/// Whether two doubles differ by no more than accumulated rounding could explain.
bool nearly_equal(double a, double b, double relative = 1e-9);

}  // namespace misstep
