#include "report/gradebook.hpp"

namespace misstep {

Gradebook::Gradebook(const ClassRecord& all) : now_(all.context.now), assignments_(all.assignments) {
  for (const Assignment& assignment : assignments_) {
    if (assignment.opens_at <= now_) assigned.insert(assignment.problems.begin(), assignment.problems.end());
  }
}

void Gradebook::add(const Record& record) {
  Grades& grades = rows.emplace_back(Grades{record.student});
  for (const Work& work : record.works) {
    if (!work.begun()) continue;
    begun[work.problem->id] = work.openings.back()->variant.scheme;
    const auto within = std::ranges::find(assignments_, work.assignment, &Assignment::id);
    if (within == assignments_.end() || within->audience.all) practised_.insert(work.problem->id);
    grades.problems[work.problem->id] = record.best_work(work.problem->id)->standing.score();
  }
  for (const Assignment& assignment : assignments_) {
    if (assignment.audience.has(record.student) && record.has_begun(assignment))
      grades.assignments[assignment.id] = record.score_in(assignment);
  }
}

std::optional<double> Gradebook::total(const Grades& grades) const {
  std::set<std::string> counted;
  bool has_homework = false;
  for (const Assignment& assignment : assignments_) {
    if (assignment.opens_at > now_ || !assignment.audience.has(grades.student)) continue;
    counted.insert(assignment.problems.begin(), assignment.problems.end());
    has_homework = has_homework || !assignment.is_follow_up();
  }
  if (!has_homework) counted.insert(practised_.begin(), practised_.end());
  std::optional<double> sum;
  for (const auto& [id, score] : grades.problems) {
    if (counted.contains(id)) sum = sum.value_or(0) + score;
  }
  return sum ? std::optional(*sum / static_cast<double>(counted.size())) : sum;
}

}  // namespace misstep
