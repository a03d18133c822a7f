#include "report/figure_view.hpp"

namespace misstep {
namespace {

PanelView panel_view(const Drawing::Sheet& sheet, const Variant& variant, Lang lang) {
  const auto label = [&](const Text& text) { return for_terminal(fill(text, variant.scope()).in(lang)); };
  const auto axis = [&](const Axis& declared, Drawing::Point ends) {
    return AxisView{ends[0], ends[1], label(declared.label), declared.hidden};
  };
  PanelView view{axis(sheet.panel->x, sheet.x), axis(sheet.panel->y, sheet.y), sheet.panel->height};
  for (auto [mark, points, labelled] : sheet.shapes) {
    for (Drawing::Point& point : points) point = {round_to_digits(point[0], 5), round_to_digits(point[1], 5)};
    view.marks.push_back({Mark::shape_names.of(mark->shape), mark->style, labelled ? label(mark->label) : "",
                          std::move(points)});
  }
  return view;
}

}  // namespace

std::vector<FigureView> figures_view(const Variant& variant, const Revealed& revealed, const Fields& request,
                                     const Typesetter& typeset) {
  std::vector<FigureView> figures;
  for (const Figure& figure : variant.problem().figures) {
    if (!revealed.allows(figure.after) || (!figure.explorer.empty() && !revealed.explorers) ||
        request.text("figure", figure.id) != figure.id)
      continue;
    const Drawing drawing = draw(variant, figure, request.numbers_by_name("sliders"), revealed);
    FigureView& view =
        figures.emplace_back(FigureView{figure.id, typeset(fill(figure.caption, variant.scope()))});
    for (const auto& [slider, from, to, value] : drawing.settings)
      view.sliders.push_back(
          {slider->range.name, typeset(fill(slider->label, variant.scope())), from, to, value});
    for (const Drawing::Sheet& sheet : drawing.sheets)
      view.panels.push_back(panel_view(sheet, variant, typeset.lang));
  }
  return figures;
}

}  // namespace misstep
