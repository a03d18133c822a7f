#include "study/explorer.hpp"

#include "base/refusal.hpp"
#include "grading/variants.hpp"
#include "study/offer.hpp"

namespace misstep {
namespace {

/// Nothing unless the student has solved the problem on some numbers.
std::optional<Preset> preset_from(const Context& context, const Student& student, const Figure::Load& load,
                                  const Typesetter& typeset) {
  std::optional<Preset> preset;
  for (const Opening& opening : openings_of(context, student.id, load.problem)) {
    if (opening.is_check() || opening.in_exam || !standing_of(opening).solved()) continue;
    const std::map<std::string, double> given = numbers_by_name(opening.variant);
    preset = {typeset(opening.variant.problem().title)};
    for (const auto& [slider, name] : load.givens) {
      if (given.contains(name)) preset->sliders[slider] = given.at(name);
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

ExplorerView explorer_view(const Context& context, const Student& student, const Fields& request,
                           const Typesetter& typeset) {
  const std::vector<Assignment> assignments = assignments_for(context.db, student);
  require_no_exam(assignments, student.id, context.now);
  const Schemes offered = Offer(context, student, assignments).load({request.text("problem")});
  if (offered.empty()) throw Refusal(Refusal::Unknown, "not-found");
  const Variant variant = draw_variant(offered[0], 0);
  const Problem& problem = variant.problem();
  const auto figure = std::ranges::find(problem.figures, request.text("figure"), &Figure::id);
  if (figure == problem.figures.end() ||
      !explorer_open(problem, *figure, assignments, student.id, context.now))
    throw Refusal(Refusal::Unknown, "not-found");
  ExplorerView view{typeset(figure->explorer), figures_view(variant, {.explorers = true}, request, typeset)};
  for (const Figure::Load& load : figure->loads) {
    if (const auto preset = preset_from(context, student, load, typeset)) view.presets.push_back(*preset);
  }
  return view;
}

}  // namespace misstep
