#include "math/doubles.hpp"

#include <algorithm>

#include "math/limits.hpp"

namespace misstep {
namespace {

constexpr double rounding = 1e-13;

/// 4.35 * 100 is 434.99999999999994 in doubles, and its floor must still be 435.
double snapped(double x) { return nearly_equal(x, std::round(x), rounding) ? std::round(x) : x; }

double power(double base, double exponent) {
  if (exponent == 2) return base * base;
  if (std::isnan(base) || std::isnan(exponent)) return NAN;
  if (base >= 0) return base == 0 && exponent < 0 ? NAN : std::pow(base, exponent);
  for (int root = 1; root <= max_odd_root; root += 2) {
    const double numerator = snapped(exponent * root);
    if (numerator == std::round(numerator))
      return (std::fmod(numerator, 2) == 0 ? 1 : -1) * std::pow(-base, exponent);
  }
  return NAN;
}

}  // namespace

bool nearly_equal(double a, double b, double relative) {
  return std::isfinite(a - b) && std::abs(a - b) <= relative * std::max(std::abs(a), std::abs(b));
}

std::optional<int> Doubles::order(double a, double b) {
  if (std::isnan(a) || std::isnan(b)) return std::nullopt;
  if (a == b || nearly_equal(a, b, rounding)) return 0;
  return a < b ? -1 : 1;
}

double Doubles::apply(Op op, double x) {
  switch (op) {
    case Op::Negate: return -x;
    case Op::Sqrt: return std::sqrt(x);
    case Op::Abs: return std::abs(x);
    case Op::Exp: return std::exp(x);
    case Op::Ln: return x > 0 ? std::log(x) : NAN;
    case Op::Floor: return std::floor(snapped(x));
    case Op::Factorial: return std::tgamma(snapped(x) + 1);
    case Op::Erf: return std::erf(x);
    case Op::Erfc: return std::erfc(x);
    case Op::Conjugate: return x;
    case Op::Sin: return std::sin(x);
    case Op::Cos: return std::cos(x);
    case Op::Tan: return std::tan(x);
    case Op::Asin: return std::asin(snapped(x));
    case Op::Acos: return std::acos(snapped(x));
    case Op::Atan: return std::atan(x);
    case Op::Sinh: return std::sinh(x);
    case Op::Cosh: return std::cosh(x);
    case Op::Tanh: return std::tanh(x);
    case Op::Asinh: return std::asinh(x);
    case Op::Acosh: return std::acosh(snapped(x));
    case Op::Atanh: return std::atanh(x);
    default: return NAN;
  }
}

double Doubles::apply(Op op, double a, double b) {
  // What is left when equal values cancel is rounding, and would be shown to a student as 5.55e-17.
  const auto cancelled = [a](double sum) { return std::abs(sum) < 1e-15 * std::abs(a) ? 0 : sum; };
  switch (op) {
    case Op::Add: return cancelled(a + b);
    case Op::Subtract: return cancelled(a - b);
    case Op::Multiply: return a * b;
    case Op::Divide: return b == 0 ? NAN : a / b;
    case Op::Power: return power(a, b);
    case Op::Min: return std::isnan(b) ? b : std::min(a, b);
    case Op::Max: return std::isnan(b) ? b : std::max(a, b);
    default: return NAN;
  }
}

template class Evaluator<Doubles>;

Estimate estimate_in_doubles(const Expr& calculus, const Scope& scope, std::span<const double> locals) {
  return Evaluator<Doubles>(scope).estimate(calculus, locals);
}

double evaluate(const Expr& expr, const Scope& scope, std::span<const double> locals) {
  return Evaluator<Doubles>(scope)(expr, locals);
}

}  // namespace misstep
