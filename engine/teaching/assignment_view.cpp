#include "teaching/assignment_view.hpp"

#include "authoring/checking.hpp"
#include "base/refusal.hpp"
#include "io/json.hpp"
#include "io/secrets.hpp"
#include "study/offer.hpp"

namespace misstep {
namespace {

/// The problems of an exam that the class can practise, or has in other work.
Schemes known_to_students(const Context& context, const Assignment& exam) {
  std::vector<Assignment> others = assignments_of(context.db, exam.class_id);
  std::erase_if(others, [&](const Assignment& other) { return other.id == exam.id; });
  const Student anyone{.class_id = exam.class_id};
  return Offer(context, anyone, others).load(exam.problems);
}

}  // namespace

Assignment assignment_numbered(Database& db, const Class& group, Id assignment) {
  std::vector<std::string> numbers;
  for (Assignment& known : assignments_of(db, group.id)) {
    if (known.id == assignment) return std::move(known);
    numbers.push_back(std::to_string(known.id));
  }
  throw NotFound("assignment", std::to_string(assignment), numbers);
}

std::string release_text(Time time, const Assignment& assignment, const Zone& zone) {
  if (time == withheld) return "never";
  if (time == assignment.rules.due) return "due";
  return time <= assignment.opens_at ? "always" : zone.minute_of(time);
}

AssignmentRow assignment_row(Database& db, const Assignment& assignment, const Zone& zone) {
  const Rules& rules = assignment.rules;
  AssignmentRow row{assignment.id,
                    assignment.title,
                    assignment.problems,
                    zone.minute_of(assignment.opens_at),
                    rules.due == never ? "" : zone.minute_of(rules.due),
                    release_text(assignment.solutions_at, assignment, zone),
                    assignment.course_numbers,
                    rules.attempt_limit,
                    rules.last_counts,
                    rules.step_help,
                    rules.guided_credit,
                    rules.late_credit,
                    rules.restores_credit,
                    assignment.audience.all,
                    assignment.audience.section};
  for (const Id student : assignment.audience.students)
    row.students.insert(student_by_id(db, student).value().code);
  std::tie(row.draw, row.shuffle, row.points) =
      std::tie(assignment.draw, assignment.shuffled, assignment.points);
  if (const auto& exam = assignment.exam)
    std::tie(row.exam, row.minutes, row.code, row.marks) =
        std::tuple(true, exam->minutes, exam->code, release_text(exam->marks_at, assignment, zone));
  row.stamp = digest_of("assignment", to_json(row)).substr(0, 16);
  return row;
}

SavedAssignment saved_view(const Context& context, const Class& group, Id assignment, Lang lang) {
  SavedAssignment view{assignment};
  const Assignment saved = assignment_numbered(context.db, group, assignment);
  std::vector<std::string> problems = saved.problems;
  for (const auto& scheme : saved.exam ? known_to_students(context, saved) : Schemes()) {
    const Problem& problem = scheme->problem;
    append_to(
        view.warnings,
        {problem.id, say({"teacher.exam-can-be-practised", {{"problem", problem.title.in(lang)}}}, lang)});
  }
  std::erase_if(problems,
                [&](const std::string& id) { return !context.library.contents()->places.contains(id); });
  for (const auto& [id, fault] : faulty_among(context.library, problems))
    append_to(
        view.warnings,
        {id, say({"teacher.assigned-with-faults", {{"problem", id}, {"fault", fault.in(lang)}}}, lang)});
  return view;
}

std::vector<AssignmentRow> assignments_view(Database& db, const Class& group) {
  const Zone zone(group.time_zone);
  std::vector<AssignmentRow> rows;
  for (const Assignment& assignment : assignments_of(db, group.id)) {
    rows.push_back(assignment_row(db, assignment, zone));
    for (const auto& [student, due] : assignment.extensions)
      rows.back().extensions.push_back({student_by_id(db, student).value().code, zone.minute_of(due)});
  }
  return rows;
}

}  // namespace misstep
