#pragma once

#include "report/markdown.hpp"
#include "report/record.hpp"

namespace misstep {

struct Sentence {
  std::string student, name, text;
  MISSTEP_FIELDS(student, name, text)
};

/// A problem's question of why, on the course's numbers, with what the class wrote.
struct ReflectionRow {
  std::string problem, title, ask, model_answer;
  std::vector<Sentence> sentences{};
  MISSTEP_FIELDS(problem, title, ask, model_answer, sentences)
};

/// In the course's order. A student who writes again has seen the model answer, so only their first is
/// listed.
std::vector<ReflectionRow> reflections_view(const ClassRecord& all, const Typesetter& typeset);

}  // namespace misstep
