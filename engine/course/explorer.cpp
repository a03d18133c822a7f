#include "course/explorer.hpp"

#include <nlohmann/json.hpp>

#include "course/desk_view.hpp"
#include "grading/variants.hpp"
#include "store/refusal.hpp"

namespace misstep {
namespace {

/// Nothing unless the student has solved the problem on some numbers.
Json preset_from(const Course& course, const Student& student, const Figure::Load& load, const Voice& voice) {
  Json preset;
  for (const Opening& opening : openings_of(course.db, student.id, load.problem)) {
    const Variant variant = variant_of(course.db, course.library, opening);
    if (!standing_of(variant.problem(), opening.turns).solved()) continue;
    const std::map<std::string, double> given = numbers_by_name(variant);
    preset = {{"title", voice(variant.problem().title)}, {"sliders", Json::object()}};
    for (const auto& [slider, name] : load.givens) {
      if (given.contains(name)) preset["sliders"][slider] = given.at(name);
    }
  }
  return preset;
}

}  // namespace

bool explorer_open(const Problem& problem, const Figure& figure, std::span<const Assignment> assignments,
                   Id student, Time now) {
  const auto is_locked = [&](const std::string& id) {
    return practice_locked(assignments, student, id, now);
  };
  return !figure.explorer.empty() && !is_locked(problem.id) &&
         std::ranges::none_of(figure.loads, is_locked, &Figure::Load::problem);
}

Json explorer_view(const Course& course, const Student& student, const Fields& request, const Voice& voice) {
  const Variant variant =
      draw_variant(course.library.last_good(course.db, request.text("problem"))->scheme, 0);
  const Problem& problem = variant.problem();
  const auto figure = std::ranges::find(problem.figures, request.text("figure"), &Figure::id);
  if (figure == problem.figures.end() ||
      !explorer_open(problem, *figure, assignments_of(course.db, student.class_id), student.id, course.now)) {
    throw Refusal(Refusal::Unknown, "not-found");
  }
  Json presets = Json::array();
  for (const Figure::Load& load : figure->loads) {
    if (Json preset = preset_from(course, student, load, voice); !preset.is_null())
      presets.push_back(std::move(preset));
  }
  return {{"title", voice(figure->explorer)},
          {"figures", figures_view(variant, {.explorers = true}, request, voice)},
          {"presets", presets}};
}

}  // namespace misstep
