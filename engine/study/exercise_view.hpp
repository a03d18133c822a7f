#pragma once

#include "report/figure_view.hpp"
#include "study/disclosure.hpp"
#include "study/terms.hpp"

namespace misstep {

struct BoxView {
  std::string_view kind;
  std::string unit;
  std::vector<std::string> options{}, variables{};
  std::vector<std::size_t> shape{};        ///< a matrix's rows and columns
  std::vector<std::string_view> traits{};  ///< what else bears on how it is typed
  std::optional<std::string> start{};      ///< the line that a derivation goes on from
  MISSTEP_FIELDS(kind, unit, options, variables, shape, traits, start)
};

BoxView box_view(const Question& question, const Opening& opening, const Typesetter& typeset);

struct SolutionView {
  std::string answer, working;
  MISSTEP_FIELDS(answer, working)
};

/// What stands in an exam's box.
struct TypedView {
  std::string answer{};
  std::vector<std::size_t> picks{};  ///< the options' numbers, in place of an answer
  std::vector<std::string> working{};
  MISSTEP_FIELDS(answer, picks, working)
};

struct PaperPart {
  std::string demands;
  std::optional<TypedView> finished{}, draft{};  ///< the draft only if it came later, and differs
  bool unreadable = false, flagged = false;
  MISSTEP_FIELDS(demands, finished, draft, unreadable, flagged)
};

PaperPart paper_part(const Opening& sealed, const Question& part, const Typesetter& typeset);

struct PartView {
  std::string id, ask;
  BoxView box;
  double possible, points;
  bool solved, skipped, guided, answerable, for_credit;
  double points_here;              ///< `points` counts earlier numbers and a hand score too
  double worth, worth_after_help;  ///< the points of a right answer now
  bool more_help;
  std::optional<Override> by_hand;
  std::vector<std::string_view> losses{};  ///< why `points` are fewer than the answers would give
  std::vector<TurnView> turns{};
  std::optional<int> attempts_left{};
  std::optional<BoxView> waiting{};
  std::optional<SolutionView> solution{};
  bool invites_reply = false;
  bool restorable = false;  ///< what help would cost could be won back
  bool pending = false;
  std::optional<PaperPart> paper{};                     ///< while an exam is sealed
  std::optional<std::vector<std::string>> diagnosis{};  ///< the mistakes by name, once its solutions are out
  bool may_restore = false;                             ///< the next answer could win it back
  MISSTEP_FIELDS(id, ask, box, possible, points, solved, skipped, guided, answerable, for_credit, points_here,
                 worth, worth_after_help, more_help, by_hand, losses, turns, attempts_left, waiting, solution,
                 invites_reply, restorable, may_restore, pending, paper, diagnosis)
};

struct ReflectionView {
  std::string ask;
  std::optional<std::string> written{}, model_answer{};
  MISSTEP_FIELDS(ask, written, model_answer)
};

/// An opening as its student sees it, with no seed, key, rubric or later part.
struct ExerciseView {
  Id id;
  std::string problem, title, source, background, statement;
  double points, possible, guided_credit;
  bool finished, solved, gave_up, closed, solutions_open, step_help;
  std::size_t part_count;
  std::vector<Id> openings;
  bool full;  ///< of moves
  bool last_counts;
  bool restores_credit, is_check;
  double most_after_giving_up = 0, most_on_fresh_numbers = 0;
  std::optional<ReflectionView> reflection{};
  std::optional<std::string_view> release{};  ///< in an exam
  std::optional<double> exam_points{};        ///< what `possible` counts for there
  Nullable<AssignmentTerms> assignment{};
  std::vector<PartView> parts{};
  std::vector<FigureView> figures{};
  MISSTEP_FIELDS(id, problem, title, source, background, statement, assignment, points, possible, finished,
                 solved, gave_up, closed, solutions_open, step_help, guided_credit, part_count, openings,
                 full, last_counts, most_after_giving_up, parts, figures, restores_credit, is_check,
                 most_on_fresh_numbers, reflection, release, exam_points)
};

/// Without its figures, which a terminal has no use for.
ExerciseView exercise_view(const Exercise& exercise, const Typesetter& typeset);

}  // namespace misstep
