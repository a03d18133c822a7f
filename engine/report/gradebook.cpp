#include "report/gradebook.hpp"

namespace misstep {

Gradebook::Gradebook(const ClassRecord& all) : assignments_(all.assignments) {
  for (const Assignment& assignment : assignments_) {
    if (assignment.opens_at <= all.context.now)
      assigned.insert(assignment.problems.begin(), assignment.problems.end());
  }
}

void Gradebook::add(const Record& record) {
  Grades& grades = rows.emplace_back(Grades{record.student});
  for (const Work& work : record.works) {
    if (!work.begun()) continue;
    begun[work.problem->id] = work.problem;
    grades.problems[work.problem->id] = record.best_work(work.problem->id)->standing.score();
  }
  for (const Assignment& assignment : assignments_) {
    if (record.has_begun(assignment)) grades.assignments[assignment.id] = record.score_in(assignment);
  }
}

std::optional<double> Gradebook::total(const Grades& grades) const {
  std::optional<double> sum;
  for (const auto& [id, score] : grades.problems) {
    if (assigned.empty() || assigned.contains(id)) sum = sum.value_or(0) + score;
  }
  return sum ? std::optional(*sum / static_cast<double>(assigned.empty() ? begun.size() : assigned.size()))
             : sum;
}

}  // namespace misstep
