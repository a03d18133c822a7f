#include "store/assignments.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "store/query.hpp"

namespace misstep {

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
  Query query(db, "SELECT * FROM assignments WHERE class = ? ORDER BY due_at, id", class_id);
  std::vector<Assignment> assignments;
  std::string problems;
  for (Assignment row;
       query.next(row.id, row.class_id, row.title, problems, row.opens_at, row.rules.due, row.solutions_at,
                  row.course_numbers, row.rules.attempt_limit, row.rules.last_counts, row.rules.step_help,
                  row.rules.guided_credit, row.rules.late_credit);) {
    Assignment& assignment = assignments.emplace_back(row);
    for (const std::string_view id : split(problems, '/')) assignment.problems.emplace_back(id);
    Query extensions(db, "SELECT student, due_at FROM extensions WHERE assignment = ?", row.id);
    for (std::pair<Id, Time> extension; extensions.next(extension.first, extension.second);)
      assignment.extensions.insert(extension);
  }
  return assignments;
}

void save(Database& db, Assignment& assignment) {
  const Rules& rules = assignment.rules;
  assignment.id =
      select_one<Id>(db, R"(
    INSERT INTO assignments VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13) ON CONFLICT (id) DO UPDATE
    SET title = ?3, problems = ?4, opens_at = ?5, due_at = ?6, solutions_at = ?7, course_numbers = ?8, attempt_limit = ?9,
        last_counts = ?10, step_help = ?11, guided_credit = ?12, late_credit = ?13 RETURNING id)",
                     OrNull{assignment.id}, assignment.class_id, assignment.title,
                     fmt::to_string(fmt::join(assignment.problems, "/")), assignment.opens_at, rules.due,
                     assignment.solutions_at, assignment.course_numbers, rules.attempt_limit,
                     rules.last_counts, rules.step_help, rules.guided_credit, rules.late_credit);
  execute(db, "DELETE FROM extensions WHERE assignment = ?", assignment.id);
  for (const auto& [student, due] : assignment.extensions)
    execute(db, "INSERT INTO extensions VALUES (?, ?, ?)", assignment.id, student, due);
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
