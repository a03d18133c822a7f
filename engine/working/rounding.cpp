#include "working/rounding.hpp"

#include "math/doubles.hpp"
#include "math/real_set.hpp"
#include "working/line.hpp"

namespace misstep {
namespace {

constexpr std::size_t most_solutions = 4;

Expr gap_of(const Expr& comparison) { return node(Op::Subtract, comparison.args[0], comparison.args[1]); }

auto is_decimal_not_in(const Expr& other) {
  return [&other](const Expr& part) {
    return part.op == Op::Number && part.number.exponent < 0 &&
           !any_node(other, [&](const Expr& old) { return same_form(old, part) && has_decimal(old); });
  };
}

bool is_met_at(const Expr& comparison, const Expr& exact, std::span<const double> point) {
  const Expr gap = gap_of(comparison);
  double size = 0;
  for (const double value : point) size += std::abs(value);
  return std::abs(evaluate(gap, {}, point)) <= 1e-12 * size || is_rounding(gap, exact, point);
}

/// The line, and the numbers that come of multiplying out its brackets.
Expr with_products(const Expr& line) {
  std::vector<Expr> numbers{line};
  for_each_node(line, [&](const Expr& part) {
    if (part.op != Op::Multiply || !is_sum(part.args[1]) || has_op(part.args[0], Op::Local)) return;
    for_each_node(part.args[1], [&](const Expr& inner) {
      const double product = std::abs(evaluate(part.args[0])) * inner.number.value;
      if (inner.op == Op::Number && std::isnormal(product))
        numbers.push_back(literal(round_to_digits(product, 12)));
    });
  });
  return list_of(std::move(numbers));
}

/// A linear line that keeps the constant of the one above, or its slope but for a whole factor, has not
/// rounded that. The other of the two must then be right to its own last place: 0.5x = 3.3 is not 0.5x = 3.5
/// with a rounded 0.5.
bool hides_a_slip(const Expr& exact, const Expr& rounded, int slot) {
  if (!is_comparison(exact.op) || !is_comparison(rounded.op) || is_solved(rounded)) return false;
  std::vector<double> point(slot + 1);
  const auto at = [&](const Expr& comparison, double x) {
    point.back() = x;
    return evaluate(gap_of(comparison), {}, point);
  };
  const auto slope_of = [&](const Expr& comparison) { return at(comparison, 1) - at(comparison, 0); };
  for (const Expr* each : {&exact, &rounded}) {
    if (!nearly_equal(at(*each, 8) - at(*each, 1), 7 * slope_of(*each))) return false;
  }
  const double scale = slope_of(rounded) / slope_of(exact);
  const double sign = scale < 0 ? -1 : 1;
  const double up = sign * std::max(1.0, std::round(std::abs(scale)));
  const double down = std::max(1.0, std::round(std::abs(1 / scale)));
  if (!std::isfinite(up * down)) return false;
  const bool keeps_slope = nearly_equal(scale, up / down);
  const bool keeps_constant = at(exact, 0) != 0 && nearly_equal(sign * at(exact, 0), at(rounded, 0));
  const Expr miss = node(Op::Subtract, times(literal(keeps_slope ? up : sign), gap_of(exact)),
                         times(literal(keeps_slope ? down : 1), gap_of(rounded)));
  point.back() = keeps_slope ? 0 : 1e9;
  return keeps_slope != keeps_constant && !is_rounding(miss, with_products(exact), point);
}

bool is_completed_square(const Expr& line) {
  return is_comparison(line.op) && line.args[0].op == Op::Power && is_sum(line.args[0].args[0]) &&
         line.args[1].op == Op::Number;
}

/// What has the numbers that were not rounded: the line above, and the centre of its two solutions. Else the
/// 2.5 of (x + 2.5)² = 10 would pass for whatever makes it fit.
Expr exact_numbers(const Expr& exact, const std::vector<Expr>& ends, const Expr& rounded) {
  if (ends.size() != 2 || (is_solved(rounded) && !any_node(rounded, is_sum))) return exact;
  const double centre = std::abs(evaluate(ends[0]) + evaluate(ends[1])) / 2;
  const auto number = [](double value) { return literal(round_to_digits(value, 12)); };
  // What a completed square equals carries the rounding of the term that was added.
  if (is_completed_square(rounded)) return number(centre);
  if (!has_op(rounded, Op::Power) && !has_op(rounded, Op::Sqrt)) return list_of({exact, number(centre)});
  return list_of({exact, number(centre), number(2 * centre), number(centre * centre)});
}

/// None if there are more than a few.
std::vector<std::vector<double>> solutions_of(const Expr& system, int count) {
  std::vector<std::vector<double>> points;
  std::vector<Expr> found;
  while (const auto point = point_of_difference(system, joined(Op::Or, found, 0), count)) {
    if (points.size() == most_solutions) return {};
    std::vector<Expr> values;
    for (const int slot : letters_of(system))
      values.push_back(node(Op::Equal, named(Op::Local, "", slot), point->at(slot)));
    found.push_back(joined(Op::And, std::move(values), 1));
    std::ranges::transform(*point, std::back_inserter(points.emplace_back()),
                           [](const Expr& value) { return evaluate(value); });
  }
  return points;
}

}  // namespace

double play_of(const Expr& formula, const std::function<bool(const Expr&)>& rounded,
               std::span<const double> point) {
  const double value = evaluate(formula, {}, point);
  double play = 0;
  Expr moved = formula;
  for_each_node(moved, [&](Expr& part) {
    if (part.op != Op::Number || !rounded(part)) return;
    const double written = part.number.value;
    part.number.value += std::pow(10.0, part.number.exponent);
    if (const double shift = std::abs(evaluate(moved, {}, point) - value); std::isfinite(shift))
      play += shift;
    part.number.value = written;
  });
  // Just short of it, since 4.3 is no rounding of 4.2.
  return play * (1 - 1e-6);
}

bool is_rounding(Expr gap, const Expr& other, std::span<const double> point) {
  const auto is_new = is_decimal_not_in(other);
  std::vector<Decimal*> rounded;
  for_each_node(gap, [&](Expr& part) { is_new(part) ? rounded.push_back(&part.number) : void(); });
  const double play = play_of(gap, is_new, point);
  if (rounded.size() == 1) rounded[0]->value += std::pow(10.0, rounded[0]->exponent) * 0.249;
  return std::abs(evaluate(gap, {}, point)) < play * (rounded.size() == 1 ? 0.75 : 0.5);
}

bool is_rounded_from(const Expr& exact, const Expr& rounded, int slot) {
  if (!has_decimal(rounded) || hides_a_slip(exact, rounded, slot)) return false;
  const RealSet right = solve(exact, slot);
  const Expr known = exact_numbers(exact, right.ends, rounded);
  std::vector<double> point(slot + 1);
  if (right.holds != solve(rounded, slot).holds) return false;
  // A square that is completed with a rounded half keeps the coefficients better than the roots.
  const auto agrees_at = [&](double x) {
    point.back() = x;
    return is_rounding(node(Op::Subtract, gap_of(exact), gap_of(rounded)), known, point);
  };
  if (is_completed_square(rounded) && exact.op == rounded.op && agrees_at(0) && agrees_at(1e5)) return true;
  return std::ranges::all_of(right.ends, [&](const Expr& end) {
    point.back() = evaluate(end);
    return any_node(
        rounded, [&](const Expr& part) { return is_comparison(part.op) && is_met_at(part, known, point); });
  });
}

Expr with_exact_ends(Expr rounded, const Expr& exact) {
  const std::vector<int> letters = letters_of(node(Op::And, rounded, exact));
  if (letters.size() != 1 || !has_decimal(rounded)) return rounded;
  const std::vector<Expr> ends = solve(exact, letters[0]).ends;
  const Expr known = exact_numbers(exact, ends, rounded);
  std::vector<double> point(letters[0] + 1);
  for_each_node(rounded, [&](Expr& part) {
    if (!is_comparison(part.op)) return;
    const auto end = std::ranges::find_if(ends, [&](const Expr& each) {
      point.back() = evaluate(each);
      return is_met_at(part, known, point);
    });
    if (end == ends.end()) return;
    if (is_solved(part)) {
      part.args[part.args[0].op == Op::Local ? 1 : 0] = *end;
    } else if (part.op == Op::Equal && ends.size() > 1 && solve(part, letters[0]).ends.size() == 1) {
      part = node(Op::Equal, named(Op::Local, "", letters[0]), *end);
    }
  });
  return rounded;
}

Expr with_exact_decimals_of(const Expr& above, Expr line) {
  for_each_node(line, [&](Expr& part) {
    if (part.op != Op::Number || !has_decimal(part) ||
        !any_node(above, [&](const Expr& old) { return same_form(old, part); }))
      return;
    part = over(literal(make_decimal(part.number.digits, 0)),
                raised(literal(10), literal(-part.number.exponent)));
  });
  return line;
}

bool holds_when_rounded(const Expr& system, const Expr& rounded, int count) {
  if (!has_decimal(rounded)) return false;
  const auto is_short = [](double value) { return nearly_equal(100 * value, std::round(100 * value)); };
  const auto holds_there = [&](const std::vector<double>& point) {
    const auto is_met = [&](const Expr* each) {
      return each->op == Op::Equal && is_met_at(*each, system, point);
    };
    return (is_solved(rounded) || !has_decimal(system) || !std::ranges::all_of(point, is_short)) &&
           std::ranges::any_of(operands_of(Op::Or, rounded), [&](const Expr* one_case) {
             return std::ranges::all_of(operands_of(Op::And, *one_case), is_met);
           });
  };
  const std::vector<std::vector<double>> points = solutions_of(system, count);
  return !points.empty() && std::ranges::all_of(points, holds_there);
}

}  // namespace misstep
