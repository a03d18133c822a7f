#pragma once

#include "io/fields.hpp"
#include "report/markdown.hpp"
#include "tutor/drawing.hpp"

namespace misstep {

struct AxisView {
  double from, to;
  std::string label;
  bool hidden;
  MISSTEP_FIELDS(from, to, label, hidden)
};

struct MarkView {
  std::string_view shape;
  std::string style, label;
  std::vector<Drawing::Point> points;
  MISSTEP_FIELDS(shape, style, label, points)
};

struct PanelView {
  AxisView x, y;
  double height;
  std::vector<MarkView> marks{};
  MISSTEP_FIELDS(x, y, height, marks)
};

struct SliderView {
  std::string name, label;
  double from, to, value;
  MISSTEP_FIELDS(name, label, from, to, value)
};

struct FigureView {
  std::string id, caption;
  std::vector<SliderView> sliders{};
  std::vector<PanelView> panels{};
  MISSTEP_FIELDS(id, caption, sliders, panels)
};

/// The figures that the viewer has earned, with the request's `sliders` set for its `figure`, if it names
/// one.
std::vector<FigureView> figures_view(const Variant& variant, const Revealed& revealed, const Fields& request,
                                     const Typesetter& typeset);

}  // namespace misstep
