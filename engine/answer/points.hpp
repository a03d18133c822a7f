#pragma once

#include <optional>
#include <span>
#include <vector>

#include "answer/answer.hpp"

namespace misstep {

/// A value for each variable.
using Point = std::vector<double>;

/// Two smooth formulas that are exactly equal at this many arbitrary points are equal everywhere.
inline constexpr int sure_points = 4;

/// This many points in a row cover one variable's domain evenly.
inline constexpr int points_in_a_round = 32;

/// The points at which formulas are compared. They are the same on every run.
class Points {
 public:
  explicit Points(std::span<const Variable> variables);

  /// Any first few fill the space evenly. A variable with no domain takes both signs and many sizes.
  Point operator[](int index) const;

  /// A variable with no domain ends at ±`unbounded`.
  [[nodiscard]] std::vector<Point> corners(double unbounded) const;

  /// Every point, if all variables are whole and there are at most so many.
  [[nodiscard]] std::optional<std::vector<Point>> all(int most) const;

  /// The nearest point of the domain.
  [[nodiscard]] Point inside(Point point) const;

  [[nodiscard]] bool has_whole_variable() const;

  /// How far a variable ranges, or for one with no domain, how far it is sensible to look from `at`.
  [[nodiscard]] double reach(std::size_t variable, double at) const;

 private:
  std::span<const Variable> variables_;
  std::vector<double> strides_;
};

}  // namespace misstep
