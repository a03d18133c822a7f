#pragma once

#include <array>
#include <map>
#include <set>
#include <vector>

#include "grading/own_work.hpp"

namespace misstep {

/// A figure in plain numbers, so that a browser draws it with no evaluator of its own.
struct Drawing {
  using Point = std::array<double, 2>;
  struct Shape {
    const Mark* mark;
    std::vector<Point> points;  ///< an arrow's tail and head; a curve's samples, which may not be finite
    bool labelled;              ///< of a repeated mark, only the first is
  };
  struct Sheet {
    const Panel* panel;
    Point x;
    Point y;
    std::vector<Shape> shapes;
  };
  struct Setting {
    const Slider* slider;
    double from;
    double to;
    double value;
  };
  std::vector<Setting> settings;
  std::vector<Sheet> sheets;
};

/// What a viewer has earned.
struct Revealed {
  std::set<std::string> parts{};  ///< whose answers may show
  OtherAnswers answers{};         ///< their own
  bool explorers = false;

  [[nodiscard]] bool allows(const std::string& after) const { return after.empty() || parts.contains(after); }
};

/// An author's.
Revealed all_revealed(const Problem& problem);

/// Leaves out whatever the viewer has not earned. A slider that is not set stands at its start.
Drawing draw(const Variant& variant, const Figure& figure, const std::map<std::string, double>& sliders,
             const Revealed& revealed);

}  // namespace misstep
