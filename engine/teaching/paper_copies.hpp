#pragma once

#include "people/staff.hpp"
#include "study/exercise_view.hpp"

namespace misstep {

struct PrintedPart {
  std::string ask, demands;
  BoxView box;
  double points;
  std::string answer, solution;  ///< for the marker
  MISSTEP_FIELDS(ask, demands, box, points, answer, solution)
};

struct PrintedProblem {
  std::string title, background, statement;
  std::vector<FigureView> figures;
  std::vector<PrintedPart> parts{};
  MISSTEP_FIELDS(title, background, statement, figures, parts)
};

struct PrintedCopy {
  std::string student, name;
  std::vector<PrintedProblem> problems{};
  MISSTEP_FIELDS(student, name, problems)
};

struct PaperCopies {
  std::string title;
  std::size_t total;
  std::vector<PrintedCopy> copies{};
  MISSTEP_FIELDS(title, total, copies)
};

/// Each student's own problems and numbers in `assignment`, for some students after the first `skip`. It
/// stores nothing.
PaperCopies paper_copies(const Staff& staff, const Fields& request, const Typesetter& typeset);

}  // namespace misstep
