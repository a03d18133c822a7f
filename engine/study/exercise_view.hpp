#pragma once

#include "report/figure_view.hpp"
#include "study/disclosure.hpp"
#include "study/terms.hpp"

namespace misstep {

struct BoxView {
  std::string_view kind;
  std::string unit;
  std::vector<std::string> options{}, variables{};
  MISSTEP_FIELDS(kind, unit, options, variables)
};

struct SolutionView {
  std::string answer, working;
  MISSTEP_FIELDS(answer, working)
};

struct PartView {
  std::string id, ask;
  BoxView box;
  double possible, points;
  bool solved, skipped, guided, answerable, for_credit;
  std::vector<TurnView> turns{};
  std::optional<int> attempts_left{};
  std::optional<BoxView> waiting{};
  std::optional<SolutionView> solution{};
  MISSTEP_FIELDS(id, ask, box, possible, points, solved, skipped, guided, answerable, for_credit, turns,
                 attempts_left, waiting, solution)
};

/// An opening as its student sees it, with no seed, key, rubric or later part.
struct ExerciseView {
  Id id;
  std::string problem, title, source, background, statement;
  double points, possible, guided_credit;
  bool finished, solved, gave_up, closed, solutions_open, step_help;
  std::size_t part_count;
  Nullable<AssignmentTerms> assignment{};
  std::vector<PartView> parts{};
  std::vector<FigureView> figures{};
  MISSTEP_FIELDS(id, problem, title, source, background, statement, assignment, points, possible, finished,
                 solved, gave_up, closed, solutions_open, step_help, guided_credit, part_count, parts,
                 figures)
};

/// Without its figures, which a terminal has no use for.
ExerciseView exercise_view(const Exercise& exercise, const Typesetter& typeset);

}  // namespace misstep
