#include "math/near.hpp"

#include <memory>

#include "math/derivative.hpp"
#include "math/doubles.hpp"

namespace misstep {
namespace {

constexpr int near_digits = 100;

class Scanner {
 public:
  Scanner(const Expr& formula, int slot) : formula_(formula), point_(slot + 1), balls_(slot + 1) {}

  void add_crossings(std::vector<Expr>& zeros) {
    constexpr std::size_t most = 12;
    if (is_zero_at(literal(0.7315)) && is_zero_at(literal(2.4142))) return;
    zeros.push_back(literal(0));
    for (const double side : {-1.0, 1.0}) {
      const std::size_t before = zeros.size();
      double last_x = 0;
      double last = at(0);
      for (int stride = -700; stride < 1050 && zeros.size() < before + most; ++stride) {
        const double x = side * std::pow(1.02, stride);
        const double value = at(x);
        if (std::isnan(value) != std::isnan(last)) {
          // A root may lie between the last point and the edge of the domain.
          const auto [inside, outside] = std::isnan(value) ? std::pair(last_x, x) : std::pair(x, last_x);
          add_between(inside, edge(inside, outside, [](double y) { return !std::isnan(y); }), zeros);
        } else if (value != 0 && !(value * last > 0)) {
          add_between(last_x, x, zeros);
        }
        if (value == 0) continue;
        last_x = x;
        last = value;
      }
    }
  }

 private:
  double at(double x) {
    point_.back() = x;
    return doubles_(formula_, point_);
  }

  Ball at(Ball x) {
    balls_.back() = std::move(x);
    return exact_(formula_, balls_);
  }

  bool is_zero_at(const Expr& x) { return exact_.arithmetic().order(at(exact_(x)), Ball()) == 0; }

  /// The last place on the way from `inside` to `outside` where the value passes the test.
  template <class Test>
  double edge(double inside, double outside, const Test& passes) {
    for (int halving = 0; halving < 56; ++halving) {
      const double middle = (inside + outside) / 2;
      (passes(at(middle)) ? inside : outside) = middle;
    }
    return inside;
  }

  void add_between(double from, double to, std::vector<Expr>& zeros) {
    const double first = at(from);
    const double second = at(to);
    if (first == 0 || second == 0 || std::isnan(first + second) || (first < 0) == (second < 0)) return;
    const double root = edge(from, to, [first](double y) { return y != 0 && (y < 0) == (first < 0); });
    // At a pole the value grows as the gap closes.
    if (!(std::abs(at(root)) <= std::max(std::abs(first), std::abs(second)))) return;
    Expr round = literal(round_to_digits(root, 9));
    if (is_zero_at(round)) {
      zeros.push_back(std::move(round));
    } else if (Expr refined = near_formula(refine(root)); is_zero_at(refined)) {
      zeros.push_back(std::move(refined));
    } else if (exact_.arithmetic().order(at(Balls::sample(from)), Ball()) !=
               exact_.arithmetic().order(at(Balls::sample(to)), Ball())) {
      throw Undecided{};
    }
  }

  /// By secants, each of which adds half as many digits again.
  Ball refine(double root) {
    Balls& balls = exact_.arithmetic();
    Ball earlier = Balls::sample(root * (1 + 1e-9));
    Ball earlier_value = at(earlier);
    Ball x = Balls::sample(root);
    for (int round = 0; round < 8; ++round) {
      Ball value = at(x);
      const Ball slope = balls.apply(Op::Divide, balls.apply(Op::Subtract, value, earlier_value),
                                     balls.apply(Op::Subtract, x, earlier));
      Ball next = balls.apply(Op::Subtract, x, balls.apply(Op::Divide, value, slope));
      if (!next.finite() || value.may_be_zero()) break;
      arb_get_mid_arb(next.get(), next.get());
      earlier = std::exchange(x, std::move(next));
      earlier_value = std::move(value);
    }
    return x;
  }

  const Expr& formula_;
  std::vector<double> point_;
  std::vector<Ball> balls_;
  Evaluator<Doubles> doubles_{{}};
  Evaluator<Balls> exact_{{}, {.precision = solving_bits}};
};

}  // namespace

Expr near_formula(const Ball& root) {
  const double size = std::abs(Balls::nearest_double(root));
  if (!std::isnormal(size)) throw Undecided{};
  const int exponent = static_cast<int>(std::floor(std::log10(size))) - near_digits;
  Balls balls{.precision = solving_bits};
  const Ball shifted =
      balls.apply(Op::Multiply, balls.apply(Op::Abs, root), balls.exact(make_decimal("1", -exponent)));
  fmpz whole = 0;
  arf_get_fmpz(&whole, arb_midref(shifted.get()), ARF_RND_NEAR);
  const std::unique_ptr<char, void (*)(void*)> digits(fmpz_get_str(nullptr, 10, &whole), flint_free);
  fmpz_clear(&whole);
  Expr near = node(Op::Near);
  near.number = make_decimal(digits.get(), exponent);
  return Balls::nearest_double(root) < 0 ? node(Op::Negate, std::move(near)) : std::move(near);
}

std::vector<Expr> scan_for_zeros(const Expr& formula, int slot) {
  const std::optional<Expr> slope = derivative_of(formula, slot);
  if (!slope) throw Undecided{};
  std::vector<Expr> zeros;
  Scanner(formula, slot).add_crossings(zeros);
  Scanner(*slope, slot).add_crossings(zeros);
  return zeros;
}

}  // namespace misstep
