#include "tutor/figure_proof.hpp"

#include <cmath>

#include "grading/variants.hpp"
#include "tutor/drawing.hpp"

namespace misstep {
namespace {

constexpr std::uint64_t tested_seeds = 3;

bool has_length(const Drawing::Point& axis) { return std::isfinite(axis[1] - axis[0]) && axis[0] != axis[1]; }

/// Whether the shape's bounding box meets the sheet, since a line may cross it between two samples.
bool meets(const Drawing::Shape& shape, const Drawing::Sheet& sheet) {
  const auto overlaps = [&](std::size_t side, const Drawing::Point& axis) {
    const double low = std::min(axis[0], axis[1]);
    const double high = std::max(axis[0], axis[1]);
    const auto reaches_up = [&](const Drawing::Point& point) { return point[side] >= low; };
    const auto reaches_down = [&](const Drawing::Point& point) { return point[side] <= high; };
    return std::ranges::any_of(shape.points, reaches_up) && std::ranges::any_of(shape.points, reaches_down);
  };
  return overlaps(0, sheet.x) && (shape.mark->shape == Mark::Area || overlaps(1, sheet.y));
}

/// The figure as it opens, then with every slider at its start, middle and end.
std::vector<Drawing> drawings_of(const Variant& variant, const Figure& figure) {
  const Revealed revealed = all_revealed(variant.problem());
  std::vector<Drawing> drawings{draw(variant, figure, {}, revealed)};
  for (const double share : {0.0, 0.5, 1.0}) {
    std::map<std::string, double> sliders;
    for (const Drawing::Setting& setting : drawings.front().settings)
      sliders[setting.slider->range.name] = std::lerp(setting.from, setting.to, share);
    if (!sliders.empty()) drawings.push_back(draw(variant, figure, sliders, revealed));
  }
  return drawings;
}

void prove_figure(std::span<const Variant> variants, const Figure& figure, std::vector<Fault>& faults) {
  std::set<const Panel*> flat;
  std::set<const Mark*> seen;
  for (const Variant& variant : variants) {
    const std::vector<Drawing> drawings = drawings_of(variant, figure);
    for (const Drawing& drawing : drawings) {
      for (const Drawing::Sheet& sheet : drawing.sheets) {
        if (&drawing == drawings.data() && !(has_length(sheet.x) && has_length(sheet.y)))
          flat.insert(sheet.panel);
        for (const Drawing::Shape& shape : sheet.shapes) {
          if (meets(shape, sheet)) seen.insert(shape.mark);
        }
      }
    }
  }
  for (const Panel& panel : figure.panels) {
    if (flat.contains(&panel)) {
      faults.push_back({panel.place, complaint("flat-axis")});
      continue;
    }
    for (const Mark& mark : panel.marks) {
      if (mark.yours.empty() && !seen.contains(&mark))
        faults.push_back({mark.place, complaint("unseen-mark")});
    }
  }
}

}  // namespace

std::vector<Fault> prove_figures(const std::shared_ptr<const Scheme>& scheme) {
  if (scheme->problem.figures.empty()) return {};
  std::vector<Variant> variants;
  for (std::uint64_t seed = 0; seed <= tested_seeds; ++seed) variants.push_back(draw_variant(scheme, seed));
  std::vector<Fault> faults;
  for (const Figure& figure : scheme->problem.figures) prove_figure(variants, figure, faults);
  return faults;
}

}  // namespace misstep
