#include "answer/survey.hpp"

#include <algorithm>
#include <bit>
#include <boost/math/tools/minima.hpp>
#include <deque>
#include <functional>
#include <map>

#include "math/guards.hpp"

namespace misstep {
namespace {

constexpr int max_whole_points = 1024;
constexpr std::size_t max_lone_points = 64;
constexpr std::size_t max_dips = 12;
constexpr int max_edges = 32;
constexpr int max_edges_between_neighbours = 6;

struct Sample {
  Point point;
  std::vector<Guard> guards;
  std::uint64_t piece = 0;  ///< a hash of the guards' sides
  bool shared = false;
  bool suspect = false;

  /// On the border of a piece, or so the doubles say.
  [[nodiscard]] bool on_edge() const { return std::ranges::any_of(guards, &Guard::is_zero); }
};

class Surveyor {
 public:
  Surveyor(const Operand& answer, const Operand& reference, std::span<const Variable> variables)
      : answer_(answer.formula),
        reference_(reference.formula),
        points_(variables),
        dimensions_(variables.size()),
        declared_(variables.front().domain.has_value()),
        evaluator_(reference.scope) {}

  Survey run() {
    if (const auto all = points_.all(max_whole_points)) {
      for (const Point& point : *all) screen(point);
      return results();
    }
    const int rounds = points_.has_whole_variable() ? 8 : std::min(2 * static_cast<int>(dimensions_) - 1, 8);
    for (int index = 0; index < rounds * points_in_a_round; ++index) screen(points_[index]);
    for (const Point& corner : points_.corners(1e6)) screen(corner);
    const std::size_t even = samples_.size();
    if (!declared_) look_far_out();
    find_dips();
    find_edges();
    // The points that were sought out crowd at poles and edges, where any rounding looks large.
    if (std::count_if(samples_.begin(), samples_.begin() + even, std::mem_fn(&Sample::shared)) >=
        2 * sure_points)
      std::for_each(samples_.begin() + even, samples_.end(), [](Sample& sample) { sample.shared = false; });
    return results();
  }

 private:
  Sample& visit(Point point) {
    Sample& sample = samples_.emplace_back(Sample{std::move(point), {}});
    // Steps without arguments are worked out once, so their guards would be met at the first point alone.
    if (samples_.size() == 1) evaluator_(reference_, sample.point);
    Guarded& notes = evaluator_.arithmetic();
    notes.start();
    const double right = evaluator_(reference_, sample.point);
    const double typed = evaluator_(answer_, sample.point);
    Budget::spend(40 + 4 * std::ssize(notes.guards));
    sample.guards = notes.guards;
    for (const Guard& guard : sample.guards)
      sample.piece =
          (std::rotl(sample.piece, 17) ^ std::bit_cast<std::uint64_t>(guard.side)) * 0x9E3779B97F4A7C15U + 1;
    sample.shared = std::isfinite(right) && std::isfinite(typed);
    sample.suspect = sample.shared ? !nearly_equal(typed, right, 1e-10) : declared_ && std::isfinite(right);
    return sample;
  }

  void screen(const Point& point) {
    if (visit(point).suspect) suspects_.push_back(point);
  }

  /// A cap or a tax bracket may begin past a million. What overflows out there tells nothing.
  void look_far_out() {
    for (const Point& corner : points_.corners(1e12)) {
      if (std::isnormal(evaluator_(answer_, corner)) || std::isnormal(evaluator_(reference_, corner)))
        screen(corner);
    }
  }

  /// A guard that has one sign at every sample may still dip to zero, or through it, between them.
  void find_dips() {
    std::vector<std::pair<std::size_t, const Sample*>> starts;
    for (std::size_t guard = 0; starts.size() < max_dips; ++guard) {
      std::vector<const Sample*> met;
      bool any = false;
      for (const Sample& sample : samples_) {
        any = any || guard < sample.guards.size();
        if (guard < sample.guards.size() && std::isnormal(sample.guards[guard].value)) met.push_back(&sample);
      }
      if (!any) break;
      if (met.empty()) continue;
      const auto value = [guard](const Sample* sample) { return sample->guards[guard].value; };
      const auto [low, high] = std::ranges::minmax(met, {}, value);
      if (value(low) != value(high) && (value(low) > 0 || value(high) < 0))
        starts.emplace_back(guard, value(low) > 0 ? low : high);
    }
    for (const auto& [guard, start] : starts) descend(guard, *start);
  }

  void descend(std::size_t guard, const Sample& start) {
    const double first = start.guards[guard].value;
    const Sample* best = &start;
    double least = 1;
    const auto height = [&](std::size_t axis, double at) {
      if (least < 0) return least;
      Point point = best->point;
      point[axis] = at;
      const Sample& sample = visit(points_.inside(std::move(point)));
      const double share = guard < sample.guards.size() ? sample.guards[guard].value / first : NAN;
      if (share < least) std::tie(best, least) = std::pair(&sample, share);
      return std::isfinite(share) ? share : 1e30;
    };
    for (std::size_t turn = 0; turn < (dimensions_ == 1 ? 1 : 3 * dimensions_) && least > 0; ++turn) {
      const std::size_t axis = turn % dimensions_;
      const double at = best->point[axis];
      const double stride = points_.reach(axis, at) / (dimensions_ == 1 ? 8 : 2);
      const double before = least;
      const double nudge = points_.has_whole_variable() ? 1 : 1e-7 * stride;
      if (height(axis, at - nudge) >= before && height(axis, at + nudge) >= before) continue;
      const auto end = [&](double offset) {
        Point point = best->point;
        point[axis] = at + offset;
        return points_.inside(std::move(point))[axis];
      };
      // In shares of the bracket, since Brent's method has an absolute tolerance too.
      const double from = end(-stride);
      const double to = end(stride);
      std::uintmax_t most_visits = 40;
      boost::math::tools::brent_find_minima(
          [&](double share) { return height(axis, std::lerp(from, to, share)); }, 0.0, 1.0, 22, most_visits);
    }
    if (least >= 0 && least < 1e-4) look_around(best->point);
  }

  /// sqrt((x - 1)^2) changes its law where its guard only touches zero.
  void look_around(const Point& centre) {
    for (std::size_t axis = 0; axis < dimensions_; ++axis) {
      for (const double share : {-1e-3, -1e-6, 1e-6, 1e-3}) {
        Point point = centre;
        point[axis] += share * points_.reach(axis, centre[axis]);
        suspects_.push_back(points_.inside(std::move(point)));
      }
    }
  }

  /// Between neighbours in different pieces there may be a third, as [19, 21] is for asin(x - 20).
  void find_edges() {
    std::vector<const Sample*> row;
    for (const Sample& sample : samples_) row.push_back(&sample);
    std::ranges::stable_sort(row, {}, &Sample::point);
    std::map<std::pair<std::uint64_t, std::uint64_t>, int> crossings;
    for (std::size_t i = 1, total = 0; i < row.size() && total < max_edges; ++i) {
      const Sample& a = *row[i - 1];
      const Sample& b = *row[i];
      if (a.piece == b.piece || ++crossings[std::minmax(a.piece, b.piece)] > 2) continue;
      edges_left_ = max_edges_between_neighbours;
      narrow(a, b, 1, 0);
      total += max_edges_between_neighbours - edges_left_;
    }
  }

  /// Halves the way from `a` to `b`, or every other time goes where the first guard to differ would be zero.
  void narrow(const Sample& a, const Sample& b, double length, int depth) {
    if (a.piece == b.piece || edges_left_ == 0) return;
    double share = 0.5;
    const auto [here, there] = std::ranges::mismatch(a.guards, b.guards, {}, &Guard::side, &Guard::side);
    if (depth % 2 == 1 && here != a.guards.end() && there != b.guards.end()) {
      const double root = here->value / (here->value - there->value);
      if (std::isfinite(root)) share = std::clamp(root, 1e-7, 1 - 1e-7);
    }
    Point middle = between(a.point, b.point, share);
    if (middle == a.point || middle == b.point) middle = between(a.point, b.point, share = 0.5);
    if (length < 1e-13 || middle == a.point || middle == b.point) return note_edge(std::move(middle));
    const Sample& sample = visit(std::move(middle));
    narrow(a, sample, length * share, depth + 1);
    narrow(sample, b, length * (1 - share), depth + 1);
  }

  [[nodiscard]] Point between(const Point& a, const Point& b, double share) const {
    Point point(dimensions_);
    for (std::size_t i = 0; i < dimensions_; ++i) point[i] = std::lerp(a[i], b[i], share);
    return points_.inside(std::move(point));
  }

  /// floor(x) and ceil(x) - 1 differ only on their edges.
  void note_edge(Point edge) {
    --edges_left_;
    for (double& value : edge) value = std::round(value * 1e6) / 1e6;
    if (dimensions_ == 1) screen(points_.inside(std::move(edge)));
  }

  Survey results() {
    Survey found{{}, std::move(suspects_), {}};
    found.suspects.resize(std::min(found.suspects.size(), max_lone_points));
    std::map<std::uint64_t, std::size_t> places;
    std::vector<Point> later;
    std::size_t lone = 0;
    for (Sample& sample : samples_) {
      // One whole number says nothing of the next, nor a point on an edge of any other.
      const bool alone = (points_.has_whole_variable() || sample.on_edge()) && ++lone <= max_lone_points;
      const std::size_t place =
          alone ? found.pieces.size() : places.try_emplace(sample.piece, found.pieces.size()).first->second;
      if (place == found.pieces.size()) found.pieces.emplace_back();
      if (sample.shared)
        (!alone && found.pieces[place].size() < 2 ? found.shared : later).push_back(sample.point);
      found.pieces[place].push_back(std::move(sample.point));
    }
    std::ranges::move(later, std::back_inserter(found.shared));
    return found;
  }

  const Expr& answer_;
  const Expr& reference_;
  Points points_;
  std::size_t dimensions_;
  bool declared_;
  Evaluator<Guarded> evaluator_;
  std::deque<Sample> samples_;
  std::vector<Point> suspects_;
  int edges_left_ = 0;
};

bool is_whole_literal(const Expr& expr) {
  return expr.op == Op::Negate ? is_whole_literal(expr.args[0])
                               : expr.op == Op::Number && expr.number.exponent >= 0;
}

}  // namespace

Survey survey(const Operand& answer, const Operand& reference, std::span<const Variable> variables) {
  return Surveyor(answer, reference, variables).run();
}

bool has_pieces(const Expr& formula) {
  return any_node(formula, [](const Expr& part) {
    using enum Op;
    switch (part.op) {
      case Number:
      case Pi:
      case E:
      case Local:
      case Negate:
      case Add:
      case Subtract:
      case Multiply:
      case Divide:
      case Exp:
      case Sinh:
      case Cosh:
      case Tanh: return false;
      case Power: {
        const Op base = part.args[0].op;
        return !is_whole_literal(part.args[1]) && base != E && base != Number && has_op(part, Local);
      }
      default: return !is_trigonometric(part.op) && has_op(part, Local);
    }
  });
}

}  // namespace misstep
