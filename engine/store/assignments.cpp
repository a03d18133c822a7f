#include "store/assignments.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "store/query.hpp"

namespace misstep {
namespace {

/// With the extensions and places of the students whose ids are in a range.
std::vector<Assignment> select_assignments(Database& db, Id class_id, Id first, Id last) {
  Query query(db, "SELECT * FROM assignments WHERE class = ? ORDER BY due_at, id", class_id);
  std::vector<Assignment> assignments;
  std::string problems;
  for (Assignment row;
       query.next(row.id, row.class_id, row.title, problems, row.opens_at, row.rules.due, row.solutions_at,
                  row.course_numbers, row.rules.attempt_limit, row.rules.last_counts, row.rules.step_help,
                  row.rules.guided_credit, row.rules.late_credit, row.rules.restores_credit, row.audience.all,
                  row.audience.section, row.follows_up.problem, row.follows_up.id);) {
    Assignment& assignment = assignments.emplace_back(row);
    for (const std::string_view id : split(problems, '/')) assignment.problems.emplace_back(id);
    Query extensions(
        db, "SELECT student, due_at FROM extensions WHERE assignment = ? AND student BETWEEN ? AND ?", row.id,
        first, last);
    for (std::pair<Id, Time> extension; extensions.next(extension.first, extension.second);)
      assignment.extensions.insert(extension);
    if (row.audience.all) continue;
    for (const Id student :
         select_all<Id>(db, "SELECT student FROM assignees WHERE assignment = ? AND student BETWEEN ? AND ?",
                        row.id, first, last))
      assignment.audience.students.insert(student);
  }
  return assignments;
}

}  // namespace

Rules Assignment::rules_for(Id student) const {
  Rules own = rules;
  if (const auto extension = extensions.find(student); extension != extensions.end())
    own.due = std::max(own.due, extension->second);
  return own;
}

Time Assignment::solutions_for(Id student) const {
  // A due time is the last second of its minute, and any other time the first.
  const bool after_due = solutions_at > rules.due - 60;
  return after_due ? std::max(solutions_at, rules_for(student).due) : solutions_at;
}

std::vector<Assignment> assignments_of(Database& db, Id class_id) {
  return select_assignments(db, class_id, 1, max_id);
}

std::vector<Assignment> assignments_for(Database& db, const Student& student) {
  std::vector<Assignment> own = select_assignments(db, student.class_id, student.id, student.id);
  std::erase_if(own, [&](const Assignment& assignment) { return !assignment.audience.has(student); });
  return own;
}

void save(Database& db, Assignment& assignment) {
  const Rules& rules = assignment.rules;
  assignment.id = select_one<Id>(
      db, R"(
    INSERT INTO assignments VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18)
    ON CONFLICT (id) DO UPDATE
    SET title = ?3, problems = ?4, opens_at = ?5, due_at = ?6, solutions_at = ?7, course_numbers = ?8, attempt_limit = ?9,
        last_counts = ?10, step_help = ?11, guided_credit = ?12, late_credit = ?13, restores_credit = ?14, for_all = ?15,
        section = ?16 RETURNING id)",
      OrNull{assignment.id}, assignment.class_id, assignment.title,
      fmt::to_string(fmt::join(assignment.problems, "/")), assignment.opens_at, rules.due,
      assignment.solutions_at, assignment.course_numbers, rules.attempt_limit, rules.last_counts,
      rules.step_help, rules.guided_credit, rules.late_credit, rules.restores_credit, assignment.audience.all,
      assignment.audience.section, assignment.follows_up.problem, assignment.follows_up.id);
  execute(db, "DELETE FROM extensions WHERE assignment = ?", assignment.id);
  for (const auto& [student, due] : assignment.extensions)
    execute(db, "INSERT INTO extensions VALUES (?, ?, ?)", assignment.id, student, due);
  execute(db, "DELETE FROM assignees WHERE assignment = ?", assignment.id);
  for (const Id student : assignment.audience.students)
    execute(db, "INSERT INTO assignees VALUES (?, ?)", assignment.id, student);
}

bool remove_assignment(Database& db, Id assignment) {
  const char* opened_by =
      "SELECT student FROM openings JOIN students s ON s.id = student WHERE assignment = ?";
  if (Query(db, fmt::format("{} AND NOT trial", opened_by), assignment).next()) return false;
  execute(db, fmt::format("DELETE FROM students WHERE id IN ({})", opened_by), assignment);
  execute(db, "DELETE FROM assignments WHERE id = ?", assignment);
  return true;
}

}  // namespace misstep
