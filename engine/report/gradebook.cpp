#include "report/gradebook.hpp"

namespace misstep {

void Gradebook::add(const Record& record, std::span<const Assignment> assignments) {
  Grades& grades = rows.emplace_back(Grades{record.student});
  for (const Work& work : record.works) {
    opened[work.problem->id] = work.problem;
    if (const Work* best = record.best_work(work.problem->id))
      grades.problems[work.problem->id] = best->standing.score();
  }
  for (const Assignment& assignment : assignments) {
    if (record.has_begun(assignment)) grades.assignments[assignment.id] = record.score_in(assignment);
  }
}

}  // namespace misstep
