#include "bank/loading.hpp"
#include "base/strings.hpp"
#include "math/formula_parser.hpp"

namespace misstep::loading {
namespace {

constexpr int max_repeats = 60;

/// Reads `{t: {from: …, to: …}}`, and adds the variable to `locals`.
Range read_range(const Yaml::Entry& entry, const Problem& problem, Names& locals) {
  if (!is_formula_name(entry.key.scalar))
    entry.key.fail(complaint("bad-variable", {{"name", entry.key.scalar}}));
  Range range{entry.key.scalar, read_formula(entry.value.at("from"), problem, locals),
              read_formula(entry.value.at("to"), problem, locals)};
  locals.push_back(range.name);
  return range;
}

Yaml::Entry only_entry(const Yaml& map) {
  if (map.entries().size() != 1) map.fail(complaint("one-variable-belongs"));
  return map.entries().front();
}

std::string read_part(const Yaml& map, std::string_view key, const Problem& problem) {
  const Yaml* part = map.find(key);
  return part != nullptr ? read_known(*part, problem.part_ids(), "no-part") : "";
}

/// Declares the steps by which a mark's formulas speak of the student's answer.
void declare_answer_steps(Mark& mark, Problem& problem) {
  const Question& part = *problem.find_part(mark.yours);
  Names parameters;
  for (const Variable& variable : part.form.variables()) parameters.push_back(variable.name);
  for (const std::string& name : part.form.component_names()) {
    mark.answer_steps.push_back(add_hidden_step(problem, {name, parameters, literal(0)}, {}));
    problem.steps.back().name = name;
  }
}

Mark read_mark(const Yaml& map, Problem& problem, Names locals) {
  map.allow_keys({"draw", "x", "y", "dx", "dy", "along", "each", "label", "style", "after", "yours"});
  Mark mark;
  mark.place = map.place();
  mark.shape =
      *Mark::shape_names.find(read_known(map.at("draw"), {"curve", "area", "point", "arrow"}, "no-shape"));
  mark.label = read_optional_text(map, "label", problem);
  mark.after = read_part(map, "after", problem);
  mark.yours = read_part(map, "yours", problem);
  mark.style = mark.yours.empty() ? "first" : "yours";
  if (const Yaml* style = map.find("style"))
    mark.style = read_known(*style, {"first", "second", "third", "plain", "faint", "yours"}, "no-style");
  if (!mark.yours.empty()) declare_answer_steps(mark, problem);
  if (const Yaml* each = map.find("each")) {
    const Yaml::Entry entry = only_entry(*each);
    entry.value.allow_keys({"from", "to", "count"});
    mark.each = read_range(entry, problem, locals);
    mark.count = entry.value.at("count").whole_number(2, max_repeats);
  }
  if (mark.shape == Mark::Curve || mark.shape == Mark::Area) {
    const Yaml::Entry entry = only_entry(map.at("along"));
    entry.value.allow_keys({"from", "to"});
    mark.along = read_range(entry, problem, locals);
  }
  for (const char* key : {"x", "y", "dx", "dy"}) {
    if (mark.at.size() < (mark.shape == Mark::Arrow ? 4 : 2))
      mark.at.push_back(read_formula(map.at(key), problem, locals));
  }
  for (const int step : mark.answer_steps) problem.steps[step].name.insert(0, " ");
  return mark;
}

Axis read_axis(const Yaml& map, const Problem& problem, const Names& sliders) {
  map.allow_keys({"from", "to", "label", "hidden"});
  return {read_formula(map.at("from"), problem, sliders), read_formula(map.at("to"), problem, sliders),
          read_optional_text(map, "label", problem),
          map.find("hidden") != nullptr && map.at("hidden").flag()};
}

}  // namespace

Figure read_figure(const Yaml& key, const Yaml& map, Problem& problem) {
  map.allow_keys({"caption", "after", "steps", "sliders", "panels", "explorer", "loads"});
  // A figure's own steps have their names only while it is read.
  const std::size_t first_step = problem.steps.size();
  for (const auto& [name, formula] : map.entries("steps")) {
    Step step = read_signature(name);
    step.formula = read_formula(formula, problem, step.parameters);
    problem.steps.push_back(std::move(step));
    problem.notes.emplace_back();
  }
  const std::size_t end_step = problem.steps.size();
  Figure figure{read_id(key), read_text(map.at("caption"), problem), read_part(map, "after", problem)};
  Names sliders;
  for (const Yaml::Entry& entry : map.entries("sliders")) {
    entry.value.allow_keys({"from", "to", "value", "label"});
    Names none;
    const Yaml* start = entry.value.find("value");
    figure.sliders.push_back({read_range(entry, problem, none),
                              read_formula(start != nullptr ? *start : entry.value.at("from"), problem),
                              read_text(entry.value.at("label"), problem)});
    sliders.push_back(entry.key.scalar);
  }
  if (map.find("explorer") != nullptr || map.find("loads") != nullptr)
    figure.explorer = read_wording(map.at("explorer"));
  for (const auto& [other, givens] : map.entries("loads")) {
    Figure::Load& load = figure.loads.emplace_back(Figure::Load{other.text(), {}, other.place()});
    for (const auto& [slider, given] : givens.entries())
      load.givens[read_known(slider, sliders, "no-slider")] = given.text();
  }
  for (const Yaml& item : map.at("panels").list()) {
    item.allow_keys({"x", "y", "height", "after", "marks"});
    Panel panel{read_axis(item.at("x"), problem, sliders), read_axis(item.at("y"), problem, sliders)};
    panel.place = item.place();
    panel.after = read_part(item, "after", problem);
    if (const Yaml* height = item.find("height")) panel.height = read_share(*height);
    for (const Yaml& mark : item.at("marks").list()) panel.marks.push_back(read_mark(mark, problem, sliders));
    figure.panels.push_back(std::move(panel));
  }
  for (std::size_t step = first_step; step < end_step; ++step) problem.steps[step].name.insert(0, " ");
  return figure;
}

}  // namespace misstep::loading
