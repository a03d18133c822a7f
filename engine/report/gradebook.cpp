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
    if (work.standing.pending()) grades.pending.insert(work.problem->id);
    grades.problems[work.problem->id] = record.best_work(work.problem->id)->standing.score();
  }
  for (const Assignment& assignment : assignments_) {
    if (assignment.audience.has(record.student) && record.has_begun(assignment) &&
        !record.is_pending(assignment) && assignment.points_for(record.student.id) > 0)
      grades.assignments[assignment.id] = record.score_in(assignment);
  }
}

std::optional<double> Gradebook::total(const Grades& grades) const {
  std::map<std::string, double> points;
  bool has_homework = false;
  for (const Assignment& assignment : assignments_) {
    if (assignment.opens_at > now_ || !assignment.audience.has(grades.student)) continue;
    for (const std::string& id : assignment.problems_for(grades.student.id))
      points[id] = std::max(points[id], assignment.points_of(id));
    has_homework = has_homework || !assignment.is_follow_up();
  }
  for (const std::string& id : has_homework ? std::set<std::string>() : practised_) points.emplace(id, 1);
  std::optional<double> earned;
  double possible = 0;
  for (const auto& [id, worth] : points) {
    if (grades.problems.contains(id)) earned = earned.value_or(0) + worth * grades.problems.at(id);
    possible += worth;
  }
  return earned && possible > 0 ? std::optional(*earned / possible) : std::nullopt;
}

}  // namespace misstep
