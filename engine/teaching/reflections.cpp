#include "teaching/reflections.hpp"

#include "grading/variants.hpp"

namespace misstep {
namespace {

ReflectionRow heading_of(const Opening& opening, const Typesetter& typeset) {
  const Problem& problem = opening.variant.problem();
  const Variant course{opening.variant.scheme, course_numbers(problem)};
  const Reflection reflection = problem.reflection.value_or(Reflection{});
  return {problem.id, typeset(problem.title), typeset(fill(reflection.ask, course.scope())),
          typeset(fill(reflection.model_answer, course.scope()))};
}

}  // namespace

std::vector<ReflectionRow> reflections_view(const ClassRecord& all, const Typesetter& typeset) {
  std::vector<ReflectionRow> rows;
  for (const Student& student : all.students) {
    const Record record = all.record_of(student);
    std::set<std::string> written;
    for (const Opening& opening : record.openings) {
      for (const Turn& turn : opening.turns) {
        if (turn.action.move != Move::Reflect || !written.insert(opening.problem).second) continue;
        const auto known = std::ranges::find(rows, opening.problem, &ReflectionRow::problem);
        ReflectionRow& row = known != rows.end() ? *known : rows.emplace_back(heading_of(opening, typeset));
        row.sentences.push_back({student.code, student.name, turn.action.text});
      }
    }
  }
  const auto contents = all.context.library.contents();
  std::ranges::stable_sort(rows, {},
                           [&](const ReflectionRow& row) { return contents->place_of(row.problem); });
  return rows;
}

}  // namespace misstep
