#include "answer/equivalence.hpp"

#include <algorithm>

#include "answer/coefficients.hpp"
#include "answer/survey.hpp"
#include "math/doubles.hpp"

namespace misstep {
namespace {

constexpr std::size_t max_looks_in_a_piece = 12;

/// Looks for a point at which two formulas surely differ.
class Search {
  using enum Agreement;

 public:
  Search(const Expr& answer, const Operand& reference, std::span<const Variable> variables,
         const Allowance& allowance)
      : answer_(answer),
        reference_(reference),
        variables_(variables),
        points_(variables),
        allowance_(allowance) {}

  Comparison run() {
    const bool smooth =
        !has_pieces(answer_) && !has_pieces(reference_.formula) && !points_.has_whole_variable();
    for (int index = 0; index < (smooth ? sure_points : 1) && !failure_; ++index) look_at(points_[index]);
    if (failure_) return *failure_;
    if (smooth && same_ == sure_points) return {};

    const Survey found = survey({answer_}, reference_, variables_);
    same_ = 0;
    for (const Point& point : found.suspects) look_at(point);
    same_ = 0;
    bool unsure = false;
    for (const std::vector<Point>& piece : found.pieces) unsure = !settle(piece) || unsure;
    if (failure_) return *failure_;
    // sqrt(x) and sqrt(-x) agree at the one point that they share.
    if (!unsure && same_ >= (points_.has_whole_variable() ? 1 : sure_points)) return {};
    if (unsure || (same_ > 0 && without_value_.empty())) return {Unsure};
    return without_value_.empty() ? Comparison{NoReferenceValue} : failing(NoAnswerValue, without_value_);
  }

  /// At a point with as few digits as still fail, so that the student can try it by hand.
  [[nodiscard]] Comparison failing(Agreement failure, const Point& point) const {
    for (const double grid : {1.0, 10.0, 100.0, 1e4, 1e8}) {
      Point rounded = point;
      for (double& value : rounded) value = std::round(value * grid) / grid;
      if (rounded == point) break;
      if (points_.inside(rounded) == rounded && agreement_at(rounded) == failure) return {failure, rounded};
    }
    return {failure, point};
  }

 private:
  [[nodiscard]] Agreement agreement_at(const Point& point) const {
    return agree_at({answer_}, reference_, point, allowance_);
  }

  /// Whether the piece is known to agree, or to be no concern. Some of its points may be too large to tell.
  bool settle(const std::vector<Point>& piece) {
    const int wanted = same_ < sure_points ? sure_points : 2;
    const std::size_t looks = std::min(piece.size(), max_looks_in_a_piece);
    int settled = 0;
    for (std::size_t i = 0; i < looks && settled < wanted; ++i) {
      const Agreement agreement = look_at(piece[i < sure_points ? i : piece.size() - looks + i]);
      settled += agreement == Unsure ? 0 : agreement == Same ? 1 : 2;
    }
    return settled > 0;
  }

  Agreement look_at(const Point& point) {
    if (failure_) return failure_->agreement;
    Agreement agreement = agreement_at(point);
    if ((agreement == NoAnswerValue || agreement == Unsure) && is_isolated(point, agreement))
      agreement = NoReferenceValue;
    if (agreement == Same) ++same_;
    if (agreement == NoAnswerValue && without_value_.empty()) without_value_ = point;
    if (agreement == Different || (agreement == NoAnswerValue && variables_.front().domain))
      failure_ = failing(agreement, point);
    return agreement;
  }

  /// A hole, as x/x has at 0, is no fault. Whole numbers have nothing around them to go by.
  [[nodiscard]] bool is_isolated(const Point& point, Agreement trouble) const {
    bool moved = false;
    for (const double side : {-1e-9, 1e-9}) {
      Point near = point;
      for (std::size_t i = 0; i < near.size(); ++i)
        near[i] +=
            side * static_cast<double>(i + 1) * (near[i] != 0 ? std::abs(near[i]) : points_.reach(i, 0));
      near = points_.inside(std::move(near));
      if (near == point) continue;
      if (const Agreement there = agreement_at(near); there == trouble || there == Different) return false;
      moved = true;
    }
    return moved;
  }

  const Expr& answer_;
  const Operand& reference_;
  std::span<const Variable> variables_;
  Points points_;
  Allowance allowance_;
  int same_ = 0;
  Point without_value_;
  std::optional<Comparison> failure_;
};

/// How the two compare in plain values, at even points.
struct Closeness {
  double scale = 0;
  bool close = false;
};

/// Rounding grows near a pole, so one point in eight may stray. In 1.05^t it grows everywhere, and fails.
Closeness closeness_of(const Expr& answer, const Operand& reference, std::span<const Point> points,
                       const Tolerance& tolerance) {
  points = points.first(std::min<std::size_t>(points.size(), points_in_a_round));
  Evaluator<Doubles> evaluator(reference.scope);
  std::vector<double> right;
  for (const Point& point : points) right.push_back(evaluator(reference.formula, point));
  const double scale = typical_size(std::span(right).first(std::min<std::size_t>(right.size(), 8)));
  std::size_t strays = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const double gap = std::abs(evaluator(answer, points[i]) - right[i]);
    strays += gap > tolerance.around(std::max(std::abs(right[i]), scale)) * (1 + 1e-9) ? 1 : 0;
  }
  return {scale, 8 * strays <= points.size()};
}

}  // namespace

double typical_size(std::span<const double> values) {
  std::vector<double> sizes;
  for (const double value : values) {
    if (std::isfinite(value)) sizes.push_back(std::abs(value));
  }
  std::ranges::sort(sizes);
  return sizes.empty() ? 0 : sizes[sizes.size() / 2];
}

Comparison compare_formulas(const Expr& answer, const Operand& reference, std::span<const Variable> variables,
                            const Tolerance& tolerance) {
  using enum Agreement;
  if (variables.empty()) return {agree_at({answer}, reference, {}, {tolerance})};
  static const Tolerance exact;
  Comparison as_typed = Search(answer, reference, variables, {exact}).run();
  if (tolerance.exact() || (as_typed.agreement != Different && as_typed.agreement != NoAnswerValue))
    return as_typed;

  const std::vector<Point> shared = survey({answer}, reference, variables).shared;
  const auto [scale, close] = closeness_of(answer, reference, shared, tolerance);
  const bool looks_rounded =
      any_node(answer, [](const Expr& part) { return part.number.exponent < 0 || part.number.value > 100; });
  const auto unrounded =
      close || looks_rounded ? unround(answer, reference, shared, tolerance) : std::nullopt;
  if (!unrounded) return as_typed;
  Comparison rest = Search(unrounded->formula, reference, variables, {unrounded->accuracy, scale}).run();
  if (rest.agreement != Same || ((close || unrounded->fine) && !unrounded->coarse)) return rest;
  as_typed.rounded_coarsely = true;
  return as_typed;
}

}  // namespace misstep
