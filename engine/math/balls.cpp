#include "math/balls.hpp"

#include <arb_hypgeom.h>

#include <algorithm>
#include <charconv>

#include "math/limits.hpp"

namespace misstep {
namespace {

constexpr long far_bits = 1L << 40;
constexpr long max_bits = max_power_of_ten * 3322L / 1000 + 4;
constexpr std::size_t word_digits = 18;

long clamped(const fmpz& exponent) {
  return COEFF_IS_MPZ(exponent) ? fmpz_sgn(&exponent) * far_bits
                                : std::clamp<long>(exponent, -far_bits, far_bits);
}

/// The costs are fitted to Arb's times from 128 to 8,192 bits.
Effort product_effort(long bits) { return 12 + (bits / 64) * (bits / 64) / 12; }
Effort function_effort(long bits) { return 100 + 3 * (bits / 64) * (bits / 64); }

Effort effort_of(Op op, const Ball& x, long precision) {
  if (op == Op::Sqrt || op == Op::Floor) return 2 * product_effort(precision);
  if (op == Op::Factorial || op == Op::Erf || op == Op::Erfc) return 25 * function_effort(precision);
  // A large angle is first divided by π, to as many bits as it has.
  return function_effort(precision) + (is_trigonometric(op) ? 2 * std::max(x.size_bits(), 0L) : 0);
}

bool surely_below(const Ball& x, int bound) { return arb_lt(x.get(), Balls::sample(bound).get()) != 0; }
bool surely_above(const Ball& x, int bound) { return arb_gt(x.get(), Balls::sample(bound).get()) != 0; }

bool outside_domain(Op op, const Ball& x) {
  switch (op) {
    case Op::Sqrt: return arb_is_negative(x.get()) != 0;
    case Op::Ln: return arb_is_nonpositive(x.get()) != 0;
    case Op::Acosh: return surely_below(x, 1);
    case Op::Asin:
    case Op::Acos:
    case Op::Atanh: return surely_below(x, -1) || surely_above(x, 1);
    case Op::Factorial: return arb_is_int(x.get()) != 0 && arb_is_negative(x.get()) != 0;
    default: return false;
  }
}

using ArbFunction = void (*)(arb_ptr, arb_srcptr, slong);

ArbFunction arb_function(Op op) {
  switch (op) {
    case Op::Sqrt: return arb_sqrt;
    case Op::Exp: return arb_exp;
    case Op::Ln: return arb_log;
    case Op::Floor: return arb_floor;
    case Op::Erf: return arb_hypgeom_erf;
    case Op::Erfc: return arb_hypgeom_erfc;
    case Op::Conjugate: return arb_set_round;
    case Op::Sin: return arb_sin;
    case Op::Cos: return arb_cos;
    case Op::Tan: return arb_tan;
    case Op::Asin: return arb_asin;
    case Op::Acos: return arb_acos;
    case Op::Atan: return arb_atan;
    case Op::Sinh: return arb_sinh;
    case Op::Cosh: return arb_cosh;
    case Op::Tanh: return arb_tanh;
    case Op::Asinh: return arb_asinh;
    case Op::Acosh: return arb_acosh;
    case Op::Atanh: return arb_atanh;
    default:
      return [](arb_ptr factorial, arb_srcptr x, slong precision) {
        arb_add_ui(factorial, x, 1, precision);
        arb_gamma(factorial, factorial, precision);
      };
  }
}

/// Functions that jump, or whose domain ends, at a whole number.
bool turns_at_whole_numbers(Op op) {
  using enum Op;
  return op == Sqrt || op == Floor || op == Factorial || op == Asin || op == Acos || op == Acosh;
}

}  // namespace

long Ball::size_bits() const {
  return arf_is_special(arb_midref(&ball_)) != 0 ? -far_bits : clamped(ARF_EXP(arb_midref(&ball_)));
}

long Ball::radius_bits() const {
  if (mag_is_special(arb_radref(&ball_)) == 0) return clamped(MAG_EXP(arb_radref(&ball_)));
  return mag_is_zero(arb_radref(&ball_)) != 0 ? -4 * far_bits : far_bits;
}

Ball Balls::exact(const Decimal& number) {
  Ball ball;
  const std::string& digits = number.digits;
  if (number.exponent != 0) Budget::spend((2 + std::abs(number.exponent) / 256) * product_effort(precision));
  if (digits.size() <= word_digits) {
    ulong word = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), word);
    arb_set_ui(ball.get(), word);
  } else {
    Budget::spend(function_effort(precision) + 10 * std::ssize(digits));
    arb_set_str(ball.get(), digits.c_str(), precision);
    demanded_bits = std::max(demanded_bits, static_cast<long>(digits.size()) * 10 / 3);
  }
  if (number.exponent != 0) {
    Ball shift;
    arb_ui_pow_ui(shift.get(), 10, std::abs(number.exponent), precision);
    (number.exponent > 0 ? arb_mul : arb_div)(ball.get(), ball.get(), shift.get(), precision);
  }
  return noted(std::move(ball));
}

Ball Balls::near(const Decimal& number) {
  const long demanded = demanded_bits;
  Ball ball = exact(number);
  arb_add_error(ball.get(), exact(make_decimal("2", number.exponent)).get());
  demanded_bits = demanded;
  return ball;
}

Ball Balls::as_written(double value) {
  if (!std::isfinite(value)) return undefined();
  if (value == std::round(value) && std::abs(value) < 1e15) return noted(sample(value));
  Ball size = exact(shortest_decimal(value));
  return value < 0 ? apply(Op::Negate, size) : size;
}

Ball Balls::sample(double value) {
  Ball ball;
  arb_set_d(ball.get(), value);
  return ball;
}

Ball Balls::estimated(Estimate estimate) {
  numerical = true;
  if (std::isnan(estimate.value)) return undefined();
  Ball ball = sample(estimate.value);
  mag_set_d(arb_radref(ball.get()), estimate.error);
  error_bits = std::max(error_bits, ball.radius_bits());
  return noted(std::move(ball));
}

Ball Balls::constant(Op op) {
  if (op == Op::I || op == Op::Infinity) return undefined();
  Ball ball;
  (op == Op::Pi ? arb_const_pi : arb_const_e)(ball.get(), precision);
  return noted(std::move(ball));
}

Ball Balls::undefined() {
  no_value = true;
  return unknown();
}

Ball Balls::unknown() {
  Ball ball;
  arb_indeterminate(ball.get());
  return ball;
}

double Balls::nearest_double(const Ball& ball) { return arf_get_d(arb_midref(ball.get()), ARF_RND_NEAR); }

std::optional<int> Balls::order(const Ball& a, const Ball& b) {
  if (!a.finite() || !b.finite()) return std::nullopt;
  if (arb_lt(a.get(), b.get()) != 0) return -1;
  if (arb_gt(a.get(), b.get()) != 0) return 1;
  if (arb_eq(a.get(), b.get()) != 0) return 0;
  const long scale = std::max({a.size_bits(), b.size_bits(), 0L});
  if (std::max(a.radius_bits(), b.radius_bits()) >= scale - (numerical ? 16 : precision / 2))
    return std::nullopt;
  guessed = true;
  return 0;
}

Ball Balls::apply(Op op, const Ball& x) {
  if (!x.finite()) return unknown();
  Ball result;
  if (op == Op::Negate || op == Op::Abs) {
    (op == Op::Negate ? arb_neg : arb_abs)(result.get(), x.get());
    return result;
  }
  const Ball argument = turns_at_whole_numbers(op) ? snapped(x) : x;
  if (outside_domain(op, argument)) return undefined();
  note_argument(op, x);
  const bool grows =
      op == Op::Factorial || op == Op::Sinh || op == Op::Cosh || (op == Op::Exp && surely_above(x, 0));
  if (grows && x.size_bits() > 20) {
    too_large = true;
    return unknown();
  }
  Budget::spend(effort_of(op, x, precision));
  arb_function(op)(result.get(), argument.get(), precision);
  return noted(std::move(result));
}

Ball Balls::apply(Op op, const Ball& a, const Ball& b) {
  if (!a.finite() || !b.finite()) return unknown();
  Budget::spend(product_effort(precision));
  Ball result;
  switch (op) {
    case Op::Add:
    case Op::Subtract:
      note_sum(a, b);
      note_sum(b, a);
      (op == Op::Add ? arb_add : arb_sub)(result.get(), a.get(), b.get(), precision);
      break;
    case Op::Multiply: arb_mul(result.get(), a.get(), b.get(), precision); break;
    case Op::Divide:
      if (arb_is_zero(b.get()) != 0) return undefined();
      arb_div(result.get(), a.get(), b.get(), precision);
      break;
    case Op::Power: result = power(a, b); break;
    default: (op == Op::Min ? arb_min : arb_max)(result.get(), a.get(), b.get(), precision);
  }
  return noted(std::move(result));
}

Ball Balls::noted(Ball result) {
  const long bits = result.size_bits();
  if (bits > max_bits) {
    too_large = true;
    return unknown();
  }
  largest_bits = std::max(largest_bits, bits);
  return result;
}

void Balls::note_term(const Ball& term, long beside_bits) {
  const long lost = beside_bits - term.size_bits();
  if (lost > demanded_bits && !term.may_be_zero()) demanded_bits = lost;
}

/// A term is lost in the other's radius too, which cancellation may have left wide.
void Balls::note_sum(const Ball& term, const Ball& other) {
  note_term(term,
            numerical ? other.size_bits() : std::max(other.size_bits(), other.radius_bits() + precision));
}

/// Functions hide small terms too: exp(x) is 1 + x + …, and tanh(x) is 1 - 2 exp(-2x) + ….
void Balls::note_argument(Op op, const Ball& x) {
  if (op == Op::Sqrt || op == Op::Ln) return;
  note_term(x, -x.size_bits());
  if (op != Op::Tanh && op != Op::Erf && op != Op::Atan) return;
  const double size = std::min(std::abs(nearest_double(x)), 1e5);
  const double bits = op == Op::Tanh ? 3 * size : 1.5 * size * size;
  demanded_bits = std::max(demanded_bits, op == Op::Atan ? x.size_bits() : static_cast<long>(bits));
}

/// 0.1 * 10 is a ball around 1, and its floor must still be 1.
Ball Balls::snapped(const Ball& x) {
  if (arb_is_exact(x.get()) != 0 || x.radius_bits() > (numerical ? -20 : -precision / 2)) return x;
  if (arb_contains_int(x.get()) == 0) return x;
  guessed = true;
  Ball whole;
  arb_get_mid_arb(whole.get(), x.get());
  arb_add(whole.get(), whole.get(), sample(0.5).get(), precision);
  arb_get_mid_arb(whole.get(), whole.get());
  arb_floor(whole.get(), whole.get(), precision);
  return whole;
}

Ball Balls::power(const Ball& base, const Ball& exponent) {
  if (exponent.size_bits() > 256) {
    too_large = true;
    return unknown();
  }
  const Ball degree = snapped(exponent);
  const bool whole = arb_is_int(degree.get()) != 0;
  if (!whole) note_term(degree, 0);
  // A root of a ball that straddles zero has no value, though the root of zero has one.
  const Ball x = !whole && base.may_be_zero() ? snapped(base) : base;
  Ball result;
  if (arb_is_zero(x.get()) != 0 && arb_is_negative(degree.get()) != 0) return undefined();
  Budget::spend(whole ? 2 * std::max(degree.size_bits(), 0L) * product_effort(precision)
                      : 2 * function_effort(precision));
  if (whole) {
    // arb_pow goes through a logarithm for a ball centred on zero, such as that of 0.1 - 0.1.
    fmpz times = 0;
    arf_get_fmpz(&times, arb_midref(degree.get()), ARF_RND_NEAR);
    arb_pow_fmpz(result.get(), x.get(), &times, precision);
    fmpz_clear(&times);
    return result;
  }
  if (arb_is_negative(x.get()) == 0) {
    arb_pow(result.get(), x.get(), degree.get(), precision);
    return result;
  }
  for (int root = 3; root <= max_odd_root; root += 2) {
    Ball numerator = snapped(apply(Op::Multiply, degree, sample(root)));
    if (arb_is_int(numerator.get()) == 0) continue;
    arb_pow(result.get(), apply(Op::Negate, x).get(), degree.get(), precision);
    return arf_is_int_2exp_si(arb_midref(numerator.get()), 1) != 0 ? result : apply(Op::Negate, result);
  }
  return undefined();
}

template class Evaluator<Balls>;

}  // namespace misstep
