#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bank/fault.hpp"
#include "bank/text.hpp"

namespace misstep {

/// A variable of a figure. Its formulas may use the problem's steps.
struct Range {
  std::string name;
  Expr from;
  Expr to;
};

struct Slider {
  Range range;
  Expr start;
  Text label;
};

struct Axis {
  Expr from;
  Expr to;
  Text label;
  bool hidden = false;
};

/// One thing drawn. Its formulas see the sliders, then the variable of `each`, then that of `along`.
struct Mark {
  enum Shape : std::uint8_t { Curve, Area, Point, Arrow };
  static constexpr EnumNames<Shape, 4> shape_names{
      {{{Curve, "curve"}, {Area, "area"}, {Point, "point"}, {Arrow, "arrow"}}}};
  Shape shape = Point;
  std::vector<Expr> at{};  ///< x and y; for an arrow, dx and dy too
  std::optional<Range> along{};
  std::optional<Range> each{};  ///< repeats the mark at `count` even values
  int count = 1;
  Text label{};
  std::string style{};
  std::string after{};              ///< the part that must be done before it is shown
  std::string yours{};              ///< the part whose answer it draws
  std::vector<int> answer_steps{};  ///< the steps that stand for the components of that answer
  Place place{};
};

struct Panel {
  Axis x;
  Axis y;
  double height = 0.6;  ///< as a share of the width
  std::string after{};
  std::vector<Mark> marks{};
  Place place{};
};

struct Figure {
  std::string id;
  Text caption;
  std::string after{};
  std::vector<Slider> sliders{};
  std::vector<Panel> panels{};

  /// Sets sliders from the givens of a problem that the student has solved.
  struct Load {
    std::string problem;
    std::map<std::string, std::string> givens;  ///< by slider
    Place place;
  };
  Wording explorer{};  ///< the title of a figure that has a page of its own, apart from its problem
  std::vector<Load> loads{};
};

}  // namespace misstep
