#include "answer/points.hpp"

#include <algorithm>
#include <cmath>

#include "base/random.hpp"

namespace misstep {
namespace {

constexpr Domain everywhere{-1e12, 1e12};

Domain ends_of(const Variable& variable) {
  const Domain domain = variable.domain.value_or(everywhere);
  if (!domain.whole) return domain;
  return {std::ceil(domain.from), std::max(std::ceil(domain.from), std::floor(domain.to)), true};
}

double anywhere(int index, Random& random) {
  constexpr int moderate_points = 8;
  const bool moderate = index < moderate_points || random.below(3) == 0;
  const double size = std::exp2(moderate ? 4 * random.fraction() - 2 : 20 * random.fraction() - 8);
  // Every other point is positive throughout, where roots and logarithms have values.
  const bool negative = index % 2 == 1 && (index % 4 == 1 || random.below(2) == 0);
  return negative ? -size : size;
}

}  // namespace

// Roberts' sequence: in d dimensions the strides are the powers of 1/r, where r^(d + 1) = r + 1.
Points::Points(std::span<const Variable> variables) : variables_(variables) {
  if (std::ranges::none_of(variables, [](const Variable& variable) { return variable.domain.has_value(); }))
    return;
  double root = 2;
  for (int i = 0; i < 16; ++i) root = std::pow(1 + root, 1.0 / static_cast<double>(variables.size() + 1));
  for (double stride = 1 / root; strides_.size() < variables.size(); stride /= root)
    strides_.push_back(stride);
}

Point Points::operator[](int index) const {
  Random random(Random(index).next());
  Point point(variables_.size());
  for (std::size_t i = 0; i < point.size(); ++i) {
    if (!variables_[i].domain) {
      point[i] = anywhere(index, random);
      continue;
    }
    const auto [from, to, whole] = ends_of(variables_[i]);
    const double share = std::fmod(0.5 + (index + 1) * strides_[i], 1);
    point[i] = whole ? std::floor(from + share * (to - from + 1)) : std::lerp(from, to, share);
  }
  return point;
}

std::vector<Point> Points::corners(double unbounded) const {
  constexpr std::size_t most_turning = 6;
  std::vector<Point> corners(std::size_t{1} << std::min(variables_.size(), most_turning));
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    for (std::size_t i = 0; i < variables_.size(); ++i) {
      const Domain ends = variables_[i].domain ? ends_of(variables_[i]) : Domain{-unbounded, unbounded};
      corners[corner].push_back((corner >> i % most_turning & 1U) != 0 ? ends.to : ends.from);
    }
  }
  return corners;
}

std::optional<std::vector<Point>> Points::all(int most) const {
  std::vector<Point> points{{}};
  for (const Variable& variable : variables_) {
    const auto [from, to, whole] = ends_of(variable);
    if (!whole || (to - from + 1) * static_cast<double>(points.size()) > most) return std::nullopt;
    std::vector<Point> longer;
    for (int step = 0; step <= to - from; ++step) {
      for (const Point& point : points) longer.emplace_back(point).push_back(from + step);
    }
    points = std::move(longer);
  }
  return points;
}

Point Points::inside(Point point) const {
  for (std::size_t i = 0; i < point.size(); ++i) {
    const auto [from, to, whole] = ends_of(variables_[i]);
    point[i] = std::clamp(whole ? std::round(point[i]) : point[i], from, to);
  }
  return point;
}

bool Points::has_whole_variable() const {
  return std::ranges::any_of(variables_, [](const Variable& variable) { return ends_of(variable).whole; });
}

double Points::reach(std::size_t variable, double at) const {
  const auto& domain = variables_[variable].domain;
  return domain ? domain->to - domain->from : 8 * std::max(std::abs(at), 1.0);
}

}  // namespace misstep
