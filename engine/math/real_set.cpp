#include "math/real_set.hpp"

#include <numeric>

#include "math/boundaries.hpp"
#include "math/doubles.hpp"

namespace misstep {
namespace {

class Judge {
 public:
  Ball value(const Expr& formula, std::span<const Ball> point = {}) { return evaluator_(formula, point); }

  std::optional<int> order(const Ball& a, const Ball& b) {
    Balls& notes = evaluator_.arithmetic();
    const std::optional<int> found = notes.order(a, b);
    const bool blind = found == 0 && notes.guessed && notes.demanded_bits > solving_bits / 2 - 16;
    if (notes.too_large || blind || (!found && a.finite() && b.finite())) throw Undecided{};
    return found;
  }

  bool holds(const Expr& condition, std::span<const Ball> point) {
    if (condition.op == Op::And) return holds(condition.args[0], point) && holds(condition.args[1], point);
    if (condition.op == Op::Or) return holds(condition.args[0], point) || holds(condition.args[1], point);
    evaluator_.arithmetic() = {.precision = solving_bits};
    if (!is_comparison(condition.op)) return order(value(condition, point), Ball()).value_or(0) != 0;
    const std::optional<int> sides = order(value(condition.args[0], point), value(condition.args[1], point));
    return sides && holds_in_order(condition.op, *sides);
  }

  /// Those that have a value, each once and in rising order.
  std::vector<Expr> in_order(std::vector<Expr> places) {
    std::ranges::stable_partition(places, [](const Expr& place) { return !has_op(place, Op::Near); });
    std::vector<Expr> sorted;
    std::vector<Ball> values;
    for (Expr& place : places) {
      Ball ball = value(place);
      if (!ball.finite()) continue;
      const auto above =
          std::ranges::partition_point(values, [&](const Ball& other) { return order(other, ball) == -1; });
      if (above != values.end() && order(*above, ball) == 0) continue;
      sorted.insert(sorted.begin() + (above - values.begin()), std::move(place));
      values.insert(above, std::move(ball));
    }
    return sorted;
  }

  /// The ends, with a place below, between and above them that is as round as can be.
  std::vector<Expr> with_gaps(std::vector<Expr> ends) {
    if (ends.empty()) return {literal(1)};
    const auto near = [this](const Expr& end) { return Balls::nearest_double(value(end)); };
    const auto beyond = [&](const Expr& end, double side) {
      const double next = side * (std::floor(side * near(end) + 1e-6) + 1);
      return std::abs(next) < 1e12
                 ? literal(next)
                 : node(Op::Add, end, node(Op::Multiply, literal(side), node(Op::Abs, end)));
    };
    std::vector<Expr> places{beyond(ends.front(), -1)};
    for (std::size_t i = 0; i + 1 < ends.size(); ++i) {
      const std::optional<double> round = roundest_between(near(ends[i]), near(ends[i + 1]));
      places.push_back(ends[i]);
      places.push_back(round ? literal(*round)
                             : node(Op::Divide, node(Op::Add, ends[i], ends[i + 1]), literal(2)));
    }
    places.push_back(ends.back());
    places.push_back(beyond(ends.back(), 1));
    return places;
  }

 private:
  static std::optional<double> roundest_between(double low, double high) {
    for (int digits = 1; digits < 9 && std::isfinite(low + high); ++digits) {
      const double round = round_to_digits((low + high) / 2, digits);
      if (std::min(round - low, high - round) > 1e-9 * std::abs(round)) return round;
    }
    return std::nullopt;
  }

  Evaluator<Balls> evaluator_{{}, {.precision = solving_bits}};
};

/// Whether the two are one comparison but for a constant factor, which needs no search.
bool are_multiples(const Expr& a, const Expr& b) {
  if (!is_comparison(a.op) || !is_comparison(b.op)) return false;
  Ring ring;
  const Fraction first = ring.read(node(Op::Subtract, a.args[0], a.args[1]));
  const Fraction second = ring.read(node(Op::Subtract, b.args[0], b.args[1]));
  // A term that cancels may still limit the domain, as in √x - √x.
  const bool has_values = std::ranges::all_of(ring.kernels(), [&](const Expr& kernel) {
    return kernel.op == Op::Local || first.top.degree(ring.index_of(kernel)) > 0;
  });
  if (!has_values || first.bottom.degree() != 0 || second.bottom.degree() != 0 ||
      first.top.primitive() != second.top.primitive())
    return false;
  const int flip = first.top.leading() * second.top.leading() < 0 ? -1 : 1;
  return std::ranges::all_of(std::array{-1, 0, 1}, [&](int order) {
    return holds_in_order(a.op, order) == holds_in_order(b.op, flip * order);
  });
}

/// Cuts space into cells on which neither condition changes, one local at a time, and tries a point of each.
class CellSearch {
 public:
  explicit CellSearch(int count) : point_(count, literal(1)) {}

  std::optional<std::vector<Expr>> run(const Expr& first, const Expr& second, std::span<const int> slots) {
    if (differ(first, second, slots)) return point_;
    if (!complete_ && !solved_) throw Undecided{};
    return std::nullopt;
  }

 private:
  bool differ(const Expr& first, const Expr& second, std::span<const int> slots) {
    if (slots.empty()) {
      const bool holds = judge_.holds(first, {});
      solved_ = solved_ || holds;
      return holds != judge_.holds(second, {});
    }
    const int slot = slots.front();
    return std::ranges::any_of(places(first, second, slots), [&](const Expr& place) {
      point_[slot] = place;
      return differ(with_local(first, slot, place), with_local(second, slot, place), slots.subspan(1));
    });
  }

  std::vector<Expr> places(const Expr& first, const Expr& second, std::span<const int> slots) {
    Boundaries boundaries;
    boundaries.add_condition(first);
    boundaries.add_condition(second);
    for (std::size_t i = slots.size() - 1; i > 0; --i) boundaries.project_away(slots[i]);
    std::vector<Expr> all = judge_.with_gaps(judge_.in_order(boundaries.places(slots.front())));
    // A round number is likelier to be one that a student can try by hand.
    std::ranges::stable_partition(all, [](const Expr& place) { return place.op == Op::Number; });
    if (boundaries.complete()) return all;
    complete_ = false;
    static constexpr std::array arbitrary{0.37, -1.9, 2.3, -0.61, 0.83, 5.7, -7.1, 23.9};
    for (const double place : std::span(arbitrary).first(slots.size() > 2 ? 3 : arbitrary.size()))
      all.push_back(literal(place));
    return all;
  }

  Judge judge_;
  std::vector<Expr> point_;
  bool complete_ = true;
  bool solved_ = false;
};

}  // namespace

bool RealSet::is_finite() const {
  for (std::size_t i = 0; i <= ends.size(); ++i) {
    if (has_gap(i)) return false;
  }
  return true;
}

RealSet solve(const Expr& condition, int slot) {
  Boundaries boundaries;
  boundaries.add_condition(condition);
  Judge judge;
  std::vector<Expr> places = judge.with_gaps(judge.in_order(boundaries.places(slot)));
  std::vector<Ball> point(slot + 1);
  const auto holds = [&](const Expr& place) {
    point.back() = judge.value(place);
    return judge.holds(condition, point);
  };
  RealSet set{{}, {holds(places.front())}};
  for (std::size_t i = 1; i < places.size(); i += 2) {
    const bool at = holds(places[i]);
    const bool above = holds(places[i + 1]);
    if (at == above && at == set.holds.back()) continue;
    set.ends.push_back(std::move(places[i]));
    set.holds.insert(set.holds.end(), {at, above});
  }
  return set;
}

Expr real_roots(const Expr& formula, int slot) {
  try {
    if (has_free_local(formula, slot) || has_op(formula, Op::Name)) return node(Op::Name);
    RealSet set = solve(is_condition(formula.op) ? formula : node(Op::Equal, formula, literal(0)), slot);
    return set.is_finite() ? list_of(std::move(set.ends)) : node(Op::Name);
  } catch (const Undecided&) {
    return node(Op::Name);
  }
}

bool holds_at(const Expr& condition, std::span<const Expr> point) {
  Judge judge;
  std::vector<Ball> balls;
  for (const Expr& value : point) balls.push_back(judge.value(value));
  return judge.holds(condition, balls);
}

std::optional<std::vector<Expr>> point_of_difference(const Expr& first, const Expr& second, int count) {
  if (same_form(first, second) || are_multiples(first, second)) return std::nullopt;
  std::vector<int> slots(count);
  std::iota(slots.begin(), slots.end(), 0);
  std::erase_if(slots, [&](int slot) { return !uses(first, slot) && !uses(second, slot); });
  // The last local is the one that is solved for, so it should be one that stands in no function.
  std::ranges::stable_partition(slots, [&](int slot) {
    const auto hides = [slot](const Expr& part) {
      const Expr* inner = part.op == Op::Power                             ? &part.args[1]
                          : part.args.size() == 1 && part.op != Op::Negate ? part.args.data()
                                                                           : nullptr;
      return inner != nullptr && uses(*inner, slot);
    };
    return any_node(first, hides) || any_node(second, hides);
  });
  return CellSearch(count).run(first, second, slots);
}

}  // namespace misstep
