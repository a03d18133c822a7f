#include "answer/coefficients.hpp"

#include <arb_mat.h>

#include <cmath>
#include <memory>

#include "answer/like_terms.hpp"
#include "math/balls.hpp"
#include "math/doubles.hpp"

namespace misstep {
namespace {

constexpr std::size_t max_coefficients = 48;
constexpr std::size_t spare_points = 6;
constexpr long max_demanded_bits = 600;
constexpr int max_rounds = 10;

bool scales(const Expr& expr) { return is_product(expr) || expr.op == Op::Negate; }

bool has_coefficient(const Expr& term) {
  return term.op == Op::Number || (scales(term) && std::ranges::any_of(term.args, has_coefficient));
}

bool has_large_factor(const Expr& term) {
  if (term.op == Op::Number) return term.number.exponent >= 0 && term.number.value >= 50;
  return is_one_of(term.op, {Op::Multiply, Op::Negate}) && std::ranges::any_of(term.args, has_large_factor);
}

/// What rounding to four digits, here or on the way, can do to a number.
constexpr double fine_share = 5e-4;

struct Coefficient {
  Decimal typed;
  double play;      ///< how far it may move
  double rounding;  ///< how far rounding to its own digits could have moved it
  double fine;      ///< a move this small passes, however much the formula magnifies it
};

double last_place(const Decimal& number) { return std::pow(10.0, number.exponent); }

Coefficient coefficient_of(const Decimal& number, const Tolerance& tolerance) {
  const double place = last_place(number);
  const double fine = fine_share * number.value;
  const double play =
      std::min(tolerance.relative ? tolerance.around(number.value) : std::max(tolerance.amount.value, place),
               number.value / 2);
  // 274.15 is no rounding of 273.15.
  if (number.exponent != 0)
    return {number, tolerance.relative ? std::min(play, std::max({0.99, place, fine})) : play,
            std::min(place, number.value) / 2, fine};
  // 649 is no rounding of 648, but 13300 is one of 13333.
  const std::size_t figures = number.digits.find_last_not_of('0') + 1;
  const double whole_place = figures < 3 ? 1 : std::pow(10.0, number.digits.size() - figures);
  return {number, std::min(play, tolerance.relative ? 0.99 * whole_place : tolerance.amount.value), 0, fine};
}

/// The formula with a variable in place of each number that may have been rounded, and of each unwritten 1.
class Pattern {
 public:
  Pattern(Expr typed, std::span<const Point> points, const Tolerance& tolerance)
      : formula(std::move(typed)),
        points_(points),
        first_slot_(points.front().size()),
        tolerance_(tolerance) {
    open_term(formula, HUGE_VAL);
  }

  [[nodiscard]] Expr with(const std::vector<Expr>& numbers) const {
    Expr filled = formula;
    for_each_node(filled, [&](Expr& part) {
      if (part.op == Op::Local && part.slot >= first_slot_) part = numbers[part.slot - first_slot_];
    });
    return filled;
  }

  /// The largest parts that hold no variable and are more than a product of numbers, such as ln(1.004).
  [[nodiscard]] std::vector<const Expr*> worked_constants(const Expr& expr) const {
    if (!any_node(expr, [&](const Expr& part) { return part.op == Op::Local && part.slot < first_slot_; })) {
      const auto is_worked = [](const Expr& part) { return !part.args.empty() && !scales(part); };
      return any_node(expr, is_worked) ? std::vector{&expr} : std::vector<const Expr*>{};
    }
    std::vector<const Expr*> found;
    for (const Expr& arg : expr.args) std::ranges::copy(worked_constants(arg), std::back_inserter(found));
    return found;
  }

  Expr formula;
  std::vector<Coefficient> coefficients;

 private:
  void open_term(Expr& term, double most) {
    if (!is_sum(term) && !has_coefficient(term) && most == HUGE_VAL)
      term = node(Op::Multiply, literal(1), std::move(term));
    open(term, most);
  }

  /// No number moves by more than `most`. Under such a bound, whole numbers stay.
  void open(Expr& expr, double most) {
    if (expr.op == Op::Number) {
      const bool stays = most != HUGE_VAL || (magnified_ && expr.number.value < 100);
      if (!std::isnormal(expr.number.value) || (stays && expr.number.exponent >= 0)) return;
      Coefficient& added = coefficients.emplace_back(coefficient_of(expr.number, tolerance_));
      added.play = std::min(added.play, most);
      added.rounding = std::min(added.rounding, most);
      expr = named(Op::Local, "", first_slot_ + static_cast<int>(coefficients.size()) - 1);
    } else if (is_sum(expr)) {
      open_sum(expr, most);
    } else if (expr.op == Op::Power) {
      open_power(expr.args[0], expr.args[1], most);
    } else {
      open_operands(expr, most);
    }
  }

  void open_operands(Expr& expr, double most) {
    const bool outer = magnified_;
    const bool multiplies = expr.op == Op::Multiply;
    const std::array beside_large{multiplies && has_large_factor(expr.args[1]),
                                  multiplies && has_large_factor(expr.args[0])};
    for (std::size_t i = 0; i < expr.args.size(); ++i) {
      magnified_ = scales(expr) && (outer || beside_large.at(i));
      scales(expr) ? open(expr.args[i], most) : open_term(expr.args[i], most);
    }
    magnified_ = outer;
  }

  /// Terms that overlap have one last digit to share, or their difference could be a term of its own.
  void open_sum(Expr& sum, double most) {
    const std::vector<SampledTerm> terms = terms_of(sum, points_);
    double finest = 1;
    for (const SampledTerm& term : terms) {
      if (term.overlaps)
        for_each_node(*term.formula,
                      [&](const Expr& part) { finest = std::min(finest, last_place(part.number)); });
    }
    const double share =
        0.99 * finest / std::max<double>(1, std::ranges::count_if(terms, &SampledTerm::overlaps));
    for (const SampledTerm& term : terms)
      open_term(*term.formula, term.overlaps ? std::min(most, share) : most);
  }

  void open_power(Expr& base, Expr& exponent, double most) {
    const bool grows = base.op == Op::Number && has_op(exponent, Op::Local);
    const std::size_t before = coefficients.size();
    open(base, most);
    // What counts in 1.005^t is the rate of 0.005.
    if (grows && coefficients.size() > before) {
      Coefficient& factor = coefficients.back();
      const double rate = std::min(1.0, std::abs(std::log(factor.typed.value)));
      factor.play = std::min(factor.play, std::max({factor.play * rate, factor.rounding, 1e-9}));
      factor.fine *= rate;
    }
    if (has_op(exponent, Op::Local)) {
      const bool outer = std::exchange(magnified_, false);
      open_term(exponent, most);
      magnified_ = outer;
      return;
    }
    const Decimal& power = (exponent.op == Op::Negate ? exponent.args[0] : exponent).number;
    if (any_node(exponent, [](const Expr& part) { return part.number.exponent < 0; }))
      open(exponent, std::min(most, 0.99 * last_place(power)));
  }

  std::span<const Point> points_;
  int first_slot_;
  const Tolerance& tolerance_;
  bool magnified_ = false;  ///< in 300(x + 1), a small move of either 1 would make a whole term
};

class Matrix {
 public:
  Matrix(std::size_t rows, std::size_t columns) {
    arb_mat_init(&matrix_, static_cast<slong>(rows), static_cast<slong>(columns));
  }
  ~Matrix() { arb_mat_clear(&matrix_); }
  Matrix(const Matrix&) = delete;
  Matrix& operator=(const Matrix&) = delete;

  arb_mat_struct* get() { return &matrix_; }
  arb_ptr operator()(std::size_t row, std::size_t column) { return arb_mat_entry(&matrix_, row, column); }

 private:
  arb_mat_struct matrix_{};
};

/// Damped Gauss-Newton, at a precision that sees the smallest term beside the largest.
class Fit {
 public:
  Fit(const Pattern& pattern, const Operand& reference, std::span<const Point> points, long accuracy_bits)
      : pattern_(pattern),
        accuracy_bits_(accuracy_bits),
        balls_{.precision = 4 * accuracy_bits + 96},
        evaluator_(reference.scope, balls_),
        moves_(pattern.coefficients.size()) {
    for (const Point& point : points) {
      std::vector<Ball> locals;
      for (const double value : point) locals.push_back(Balls::sample(value));
      Ball target = midpoint(evaluator_(reference.formula, locals));
      if (target.finite() && !target.may_be_zero()) rows_.push_back({std::move(locals), std::move(target)});
    }
  }

  /// False if some number runs far beyond what rounding explains.
  bool run() {
    for (int round = 0; round < max_rounds && !rows_.empty(); ++round) {
      const std::optional<long> stride_bits = improve();
      if (!stride_bits) return false;
      for (std::size_t i = 0; i < moves_.size(); ++i) {
        const Coefficient& coefficient = pattern_.coefficients[i];
        if (!(moved(i) <= 4 * std::max(coefficient.play, coefficient.rounding))) return false;
      }
      if (*stride_bits < -accuracy_bits_) break;
    }
    return !rows_.empty();
  }

  [[nodiscard]] double moved(std::size_t i) const {
    return std::abs(Balls::nearest_double(moves_[i])) * pattern_.coefficients[i].play;
  }

  [[nodiscard]] double value(std::size_t i) { return Balls::nearest_double(value_of(i)); }

  /// A number that hardly moved stays as it was typed, so that a whole number remains one.
  Expr number(std::size_t i) {
    if (moves_[i].size_bits() < -accuracy_bits_) return literal(pattern_.coefficients[i].typed);
    const int places = static_cast<int>(accuracy_bits_ * 2 / 3) -
                       static_cast<int>(std::log10(pattern_.coefficients[i].typed.value));
    const Ball whole = balls_.apply(Op::Multiply, value_of(i), balls_.exact(make_decimal("1", places)));
    fmpz digits = 0;
    arf_get_fmpz(&digits, arb_midref(whole.get()), ARF_RND_NEAR);
    const std::unique_ptr<char, void (*)(void*)> text(fmpz_get_str(nullptr, 10, &digits), flint_free);
    fmpz_clear(&digits);
    return literal(make_decimal(text.get(), -places));
  }

 private:
  struct Row {
    std::vector<Ball> locals;
    Ball target;
  };

  static Ball midpoint(Ball ball) {
    mag_zero(arb_radref(ball.get()));
    return ball;
  }

  Ball value_of(std::size_t i, const Ball& nudge = {}) {
    const Coefficient& coefficient = pattern_.coefficients[i];
    const Ball move = balls_.apply(Op::Add, moves_[i], nudge);
    return balls_.apply(Op::Add, balls_.exact(coefficient.typed),
                        balls_.apply(Op::Multiply, move, Balls::sample(coefficient.play)));
  }

  /// How far the formula is from the row's target, as a share of it.
  Ball miss(const Row& row, const std::vector<Ball>& locals) {
    const Ball gap = balls_.apply(Op::Subtract, evaluator_(pattern_.formula, locals), row.target);
    return balls_.apply(Op::Divide, gap, row.target);
  }

  /// Fills in each row's miss, and its slope along each number's play.
  bool measure(Matrix& slopes, Matrix& misses) {
    // The slopes' error must stay below the damping, or a / (b x) would drift along a and b together.
    const long nudge_bits = balls_.precision / 2;
    Ball nudge = Balls::sample(1);
    arb_mul_2exp_si(nudge.get(), nudge.get(), -nudge_bits);
    std::vector<Ball> numbers;
    std::vector<Ball> nudged;
    for (std::size_t i = 0; i < moves_.size(); ++i) {
      numbers.push_back(value_of(i));
      nudged.push_back(value_of(i, nudge));
    }
    for (std::size_t r = 0; r < rows_.size(); ++r) {
      std::vector<Ball> locals = rows_[r].locals;
      locals.insert(locals.end(), numbers.begin(), numbers.end());
      const Ball here = miss(rows_[r], locals);
      if (!here.finite()) return false;
      arb_set(misses(r, 0), here.get());
      for (std::size_t i = 0; i < moves_.size(); ++i) {
        Ball& number = locals[rows_[r].locals.size() + i];
        std::swap(number, nudged[i]);
        // A number that cannot move at all, as in the power of (-1)^n, has no slope.
        if (const Ball rise = balls_.apply(Op::Subtract, miss(rows_[r], locals), here); rise.finite())
          arb_mul_2exp_si(slopes(r, i), rise.get(), nudge_bits);
        std::swap(number, nudged[i]);
      }
    }
    return true;
  }

  /// Takes one step, and returns its size in bits.
  std::optional<long> improve() {
    const std::size_t count = moves_.size();
    const long precision = balls_.precision;
    Matrix slopes(rows_.size(), count);
    Matrix misses(rows_.size(), 1);
    if (!measure(slopes, misses)) return std::nullopt;
    Budget::spend(static_cast<Effort>(count * count * (count + rows_.size())) * precision / 32);
    Matrix across(count, rows_.size());
    Matrix normal(count, count);
    Matrix pull(count, 1);
    Matrix step(count, 1);
    arb_mat_transpose(across.get(), slopes.get());
    arb_mat_approx_mul(normal.get(), across.get(), slopes.get(), precision);
    arb_mat_approx_mul(pull.get(), across.get(), misses.get(), precision);
    // Where several numbers could make up the same gap, the damping shares it among them.
    Ball damping = Balls::sample(1);
    arb_mul_2exp_si(damping.get(), damping.get(), -2 * accuracy_bits_ - 16);
    for (std::size_t i = 0; i < count; ++i) arb_add(normal(i, i), normal(i, i), damping.get(), precision);
    if (arb_mat_approx_solve(step.get(), normal.get(), pull.get(), precision) == 0) return std::nullopt;
    long largest = -precision;
    for (std::size_t i = 0; i < count; ++i) {
      Ball stride;
      arb_get_mid_arb(stride.get(), step(i, 0));
      moves_[i] = midpoint(balls_.apply(Op::Subtract, moves_[i], stride));
      largest = std::max(largest, stride.size_bits());
    }
    return largest;
  }

  const Pattern& pattern_;
  long accuracy_bits_;
  Balls balls_;
  Evaluator<Balls> evaluator_;
  std::vector<Row> rows_;
  std::vector<Ball> moves_;  ///< in units of each number's play
};

/// What a formula meets at a few points: how small its terms get, and whether it is numerical.
Balls notes_on(const Operand& operand, std::span<const Point> points) {
  Evaluator<Balls> evaluator(operand.scope);
  for (const Point& point : points.first(std::min<std::size_t>(points.size(), sure_points))) {
    std::vector<Ball> locals;
    for (const double value : point) locals.push_back(Balls::sample(value));
    evaluator(operand.formula, locals);
  }
  return evaluator.arithmetic();
}

/// 24x + 0.001x is 24x with a term too many, though 24.001x is only rounded.
bool has_spare_term(Expr typed, const Operand& reference, std::span<const Point> points) {
  static const Tolerance exact;
  const auto agrees = [&](const Point& point) {
    return agree_at({typed}, reference, point, {exact}) == Agreement::Same;
  };
  bool spare = false;
  for_each_node(typed, [&](Expr& sum) {
    for (std::size_t i = 0; is_sum(sum) && i < 2 && !spare; ++i) {
      Expr term = std::exchange(sum.args[i], literal(0));
      spare = std::ranges::all_of(points, agrees);
      sum.args[i] = std::move(term);
    }
  });
  return spare;
}

enum class Shift : std::uint8_t { Rounding, Coarse, Whole };

/// The worst that the fit did to a worked constant: a small move of 1.004 removes all of ln(1.004).
Shift shift_of_constants(const Pattern& pattern, Fit& fit, const Point& point, const Tolerance& tolerance) {
  std::vector<double> typed(point.begin(), point.end());
  std::vector<double> fitted = typed;
  for (std::size_t i = 0; i < pattern.coefficients.size(); ++i) {
    typed.push_back(pattern.coefficients[i].typed.value);
    fitted.push_back(fit.value(i));
  }
  const Scope nothing;
  Evaluator<Doubles> evaluate(nothing);
  Shift worst = Shift::Rounding;
  for (const Expr* constant : pattern.worked_constants(pattern.formula)) {
    const double before = evaluate(*constant, typed);
    const double after = evaluate(*constant, fitted);
    int numbers = 0;
    for_each_node(*constant, [&](const Expr& part) { numbers += part.op == Op::Local ? 1 : 0; });
    if (std::abs(after - before) > std::abs(before) / 2) return Shift::Whole;
    if (std::abs(after - before) > numbers * tolerance.around(after)) worst = Shift::Coarse;
  }
  return worst;
}

}  // namespace

std::optional<Unrounded> unround(const Expr& typed, const Operand& reference, std::span<const Point> points,
                                 const Tolerance& tolerance) {
  if (points.empty()) return std::nullopt;
  const Pattern pattern(typed, points.first(std::min<std::size_t>(points.size(), points_in_a_round)),
                        tolerance);
  const std::size_t count = pattern.coefficients.size();
  if (count == 0 || count > max_coefficients) return std::nullopt;
  points = points.first(std::min(points.size(), count + spare_points));
  const Balls right = notes_on(reference, points);
  const long typed_bits = notes_on({typed}, points).demanded_bits;
  if (typed_bits > std::max(max_demanded_bits, 2 * right.demanded_bits)) return std::nullopt;
  const long bits =
      right.numerical ? 20 : 64 + std::min(std::max(typed_bits, right.demanded_bits), max_demanded_bits);

  Fit fit(pattern, reference, points, bits);
  if (!fit.run() || has_spare_term(typed, reference, points)) return std::nullopt;
  const Shift shift = shift_of_constants(pattern, fit, points.front(), tolerance);
  if (shift == Shift::Whole) return std::nullopt;
  std::vector<Expr> numbers;
  bool coarse = shift == Shift::Coarse;
  bool fine = true;
  for (std::size_t i = 0; i < count; ++i) {
    const Coefficient& coefficient = pattern.coefficients[i];
    // The tolerance is a share of the true number, which may be the larger of the two.
    const double play = coefficient.play * (1.0001 + (tolerance.relative ? tolerance.amount.value : 0));
    if (fit.moved(i) > std::max(play, coefficient.rounding)) return std::nullopt;
    coarse = coarse || fit.moved(i) > play;
    fine = fine && fit.moved(i) <= coefficient.fine;
    numbers.push_back(fit.number(i));
  }
  const int digits = right.numerical ? 6 : static_cast<int>((bits - 16) * 3 / 10);
  return Unrounded{pattern.with(numbers), {make_decimal("1", -digits), true}, coarse, fine};
}

}  // namespace misstep
