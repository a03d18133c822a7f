#pragma once

#include "people/staff.hpp"
#include "study/disclosure.hpp"

namespace misstep {

/// One thing that a teacher reveals at a press.
struct Slide {
  std::string_view kind;  ///< a question, a reply to one, or the solution
  std::string text;
  MISSTEP_FIELDS(kind, text)
};

/// A class's commonest wrong answer on an idea, and the questions that expose it. It names nobody.
struct Projection {
  std::string title, statement, ask, answer;
  std::size_t students;  ///< who made this mistake in this part, on any numbers
  bool solutions_closed;
  std::vector<MarkedLine> working{};
  std::vector<Slide> slides{};
  MISSTEP_FIELDS(title, statement, ask, answer, students, solutions_closed, working, slides)
};

/// Reads `problem` and `mistake`, as `idea_named` does.
Projection projection_of(const Staff& staff, const Fields& request, const Typesetter& typeset);

}  // namespace misstep
