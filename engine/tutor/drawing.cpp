#include "tutor/drawing.hpp"

namespace misstep {
namespace {

constexpr int curve_samples = 121;

/// The student's own answer, if the mark draws one and there is one to draw.
std::optional<Answer> answer_for(const Mark& mark, const Problem& problem, const Revealed& revealed) {
  const auto typed = revealed.answers.find(mark.yours);
  if (typed == revealed.answers.end()) return std::nullopt;
  Reading reading = problem.find_part(mark.yours)->form.read(typed->second);
  auto* answer = std::get_if<Answer>(&reading);
  return answer != nullptr ? std::optional(std::move(*answer)) : std::nullopt;
}

/// Calls `visit` with the range's variable, at the end of `locals`, at each of `count` even values.
template <class Visitor>
void sweep(const std::optional<Range>& range, int count, Evaluator<Doubles>& value,
           std::vector<double>& locals, const Visitor& visit) {
  if (!range) return visit();
  const double from = value(range->from, locals);
  const double to = value(range->to, locals);
  locals.push_back(from);
  for (int i = 0; i < count; ++i) {
    locals.back() = std::lerp(from, to, static_cast<double>(i) / (count - 1));
    visit();
  }
  locals.pop_back();
}

void add_shapes(const Mark& mark, const Scope& scope, std::vector<double> locals,
                std::vector<Drawing::Shape>& shapes) {
  Evaluator<Doubles> value(scope);
  bool first = true;
  sweep(mark.each, mark.count, value, locals, [&] {
    std::vector<Drawing::Point> points;
    sweep(mark.along, curve_samples, value, locals,
          [&] { points.push_back({value(mark.at[0], locals), value(mark.at[1], locals)}); });
    if (mark.shape == Mark::Arrow)
      points.push_back({points[0][0] + value(mark.at[2], locals), points[0][1] + value(mark.at[3], locals)});
    shapes.push_back({&mark, std::move(points), std::exchange(first, false)});
  });
}

}  // namespace

Revealed all_revealed(const Problem& problem) {
  const std::vector<std::string> ids = problem.part_ids();
  return {{ids.begin(), ids.end()}, {}, true};
}

Drawing draw(const Variant& variant, const Figure& figure, const std::map<std::string, double>& sliders,
             const Revealed& revealed) {
  const Budget budget(opening_effort);
  Drawing drawing;
  Evaluator<Doubles> value(variant.scope());
  std::vector<double> locals;
  for (const Slider& slider : figure.sliders) {
    const double from = value(slider.range.from);
    const double to = value(slider.range.to);
    const auto set = sliders.find(slider.range.name);
    locals.push_back(std::clamp(set != sliders.end() ? set->second : value(slider.start), std::min(from, to),
                                std::max(from, to)));
    drawing.settings.push_back({&slider, from, to, locals.back()});
  }
  for (const Panel& panel : figure.panels) {
    if (!revealed.allows(panel.after)) continue;
    Drawing::Sheet sheet{&panel,
                         {value(panel.x.from, locals), value(panel.x.to, locals)},
                         {value(panel.y.from, locals), value(panel.y.to, locals)},
                         {}};
    for (const Mark& mark : panel.marks) {
      const std::optional<Answer> own = answer_for(mark, variant.problem(), revealed);
      if (!revealed.allows(mark.after) || (!mark.yours.empty() && !own)) continue;
      std::vector<Replacement> replaced;
      for (std::size_t i = 0; own && i < mark.answer_steps.size(); ++i)
        replaced.push_back({mark.answer_steps[i], &own->components[i].value});
      add_shapes(mark, variant.scope(replaced), locals, sheet.shapes);
    }
    drawing.sheets.push_back(std::move(sheet));
  }
  return drawing;
}

}  // namespace misstep
