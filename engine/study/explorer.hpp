#pragma once

#include "report/figure_view.hpp"
#include "study/exercise.hpp"

namespace misstep {

/// An explorer would answer its own problem and those that it loads, so it is locked while practice on any of
/// them is.
bool explorer_open(const Problem& problem, const Figure& figure, std::span<const Assignment> assignments,
                   Id student, Time now);

struct Preset {
  std::string title;
  std::map<std::string, double> sliders{};
  MISSTEP_FIELDS(title, sliders)
};

struct ExplorerView {
  std::string title;
  std::vector<FigureView> figures;
  std::vector<Preset> presets{};
  MISSTEP_FIELDS(title, figures, presets)
};

/// The explorer that a request's `problem` and `figure` name, drawn at its `sliders`, with the numbers of
/// each problem that the student has solved and that it can load.
ExplorerView explorer_view(const Context& context, const Student& student, const Fields& request,
                           const Typesetter& typeset);

}  // namespace misstep
