#include "store/assignments.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include "base/random.hpp"
#include "base/strings.hpp"
#include "store/query.hpp"

namespace misstep {
namespace {

/// With the extensions and places of the students whose ids are in a range.
std::vector<Assignment> select_assignments(Database& db, Id class_id, Id first, Id last) {
  Query query(db, "SELECT * FROM assignments WHERE class = ? ORDER BY due_at, id", class_id);
  std::vector<Assignment> assignments;
  std::string problems;
  std::string points;
  for (Assignment row;
       query.next(row.id, row.class_id, row.title, problems, row.opens_at, row.rules.due, row.solutions_at,
                  row.course_numbers, row.rules.attempt_limit, row.rules.last_counts, row.rules.step_help,
                  row.rules.guided_credit, row.rules.late_credit, row.rules.restores_credit, row.audience.all,
                  row.audience.section, row.follows_up.problem, row.follows_up.id, row.draw, row.shuffled,
                  points);) {
    Assignment& assignment = assignments.emplace_back(row);
    for (const std::string_view id : split(problems, '/')) assignment.problems.emplace_back(id);
    Query extensions(
        db, "SELECT student, due_at FROM extensions WHERE assignment = ? AND student BETWEEN ? AND ?", row.id,
        first, last);
    for (std::pair<Id, Time> extension; extensions.next(extension.first, extension.second);)
      assignment.extensions.insert(extension);
    if (points != "{}") nlohmann::json::parse(points).get_to(assignment.points);
    assignment.exam = exam_of(db, row.id, first, last);
    if (row.audience.all) continue;
    for (const Id student :
         select_all<Id>(db, "SELECT student FROM assignees WHERE assignment = ? AND student BETWEEN ? AND ?",
                        row.id, first, last))
      assignment.audience.students.insert(student);
  }
  return assignments;
}

Time after_minutes(Time time, int minutes) { return time >= withheld ? time : time + Time{60} * minutes; }

/// For a release at a set time.
Time once_all_are_done(const Exam& exam, Time time) {
  return exam.last_end >= withheld ? withheld : std::max(time, exam.last_end + 1);
}

}  // namespace

std::vector<std::string> Assignment::problems_for(Id student) const {
  if (!shuffled && (draw == 0 || draw >= problems.size())) return problems;
  std::vector<std::string> own = problems;
  // Each has a lot of its own, so a student's draw stays the same as the list is put in another order.
  std::ranges::sort(own, {}, [&](const std::string& problem) {
    return Random(student, fmt::format("{}/{}", id, problem)).next();
  });
  own.resize(draw == 0 ? own.size() : std::min(draw, own.size()));
  if (!shuffled)
    std::ranges::sort(own, {},
                      [this](const std::string& problem) { return std::ranges::find(problems, problem); });
  return own;
}

double Assignment::points_for(Id student) const {
  double sum = 0;
  for (const std::string& problem : problems_for(student)) sum += points_of(problem);
  return sum;
}

Time Assignment::window_end(Id student) const {
  return after_minutes(rules_for(student).due,
                       exam.value().extra_minutes + exam.value().sitting_of(student).extra_minutes);
}

Time Assignment::sitting_end(Id student) const {
  const Exam& own = exam.value();
  const Sitting sitting = own.sitting_of(student);
  if (sitting.handed_in_at != 0) return sitting.handed_in_at - 1;
  const Time length_end =
      after_minutes(sitting.started_at, own.minutes + own.extra_minutes + sitting.extra_minutes);
  return own.minutes > 0 ? std::min(length_end, window_end(student)) : window_end(student);
}

bool Assignment::is_being_written(Id student, Time now) const {
  return exam && exam->sitting_of(student).started_at != 0 && now <= sitting_end(student);
}

SittingState Assignment::state_of(const Student& student, Time now) const {
  const Sitting sitting = exam.value().sitting_of(student.id);
  if (sitting.started_at != 0)
    return is_being_written(student.id, now) ? SittingState::Writing : SittingState::Finished;
  if (now < opens_at && !student.trial) return SittingState::Early;
  const bool is_over =
      now > window_end(student.id) || (exam.value().released != Release::Nothing && sitting.number == 1);
  return !is_over                ? SittingState::Waiting
         : sitting.has_seen_it() ? SittingState::Finished
                                 : SittingState::Missed;
}

Release Assignment::release_for(Id student, Time now) const {
  if (!exam) return Release::Solutions;
  if (is_being_written(student, now)) return Release::Nothing;
  if (now >= solutions_for(student)) return Release::Solutions;
  return now >= once_all_are_done(*exam, exam->marks_at) ? Release::Marks : exam->released;
}

Rules Assignment::rules_for(Id student) const {
  Rules own = rules;
  if (const auto extension = extensions.find(student); extension != extensions.end())
    own.due = std::max(own.due, extension->second);
  return own;
}

Time Assignment::solutions_for(Id student) const {
  if (exam) return exam->released == Release::Solutions ? 0 : once_all_are_done(*exam, solutions_at);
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
  for (Assignment& assignment : own) assignment.problems = assignment.problems_for(student.id);
  return own;
}

void save(Database& db, Assignment& assignment) {
  const Rules& rules = assignment.rules;
  assignment.id = select_one<Id>(
      db, R"(
    INSERT INTO assignments VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21)
    ON CONFLICT (id) DO UPDATE
    SET title = ?3, problems = ?4, opens_at = ?5, due_at = ?6, solutions_at = ?7, course_numbers = ?8, attempt_limit = ?9,
        last_counts = ?10, step_help = ?11, guided_credit = ?12, late_credit = ?13, restores_credit = ?14, for_all = ?15,
        section = ?16, draw = ?19, shuffled = ?20, points = ?21 RETURNING id)",
      OrNull{assignment.id}, assignment.class_id, assignment.title,
      fmt::to_string(fmt::join(assignment.problems, "/")), assignment.opens_at, rules.due,
      assignment.solutions_at, assignment.course_numbers, rules.attempt_limit, rules.last_counts,
      rules.step_help, rules.guided_credit, rules.late_credit, rules.restores_credit, assignment.audience.all,
      assignment.audience.section, assignment.follows_up.problem, assignment.follows_up.id, assignment.draw,
      assignment.shuffled, nlohmann::json(assignment.points).dump());
  execute(db, "DELETE FROM extensions WHERE assignment = ?", assignment.id);
  for (const auto& [student, due] : assignment.extensions)
    execute(db, "INSERT INTO extensions VALUES (?, ?, ?)", assignment.id, student, due);
  if (auto& exam = assignment.exam) {
    exam->last_end = assignment.window_end(0);
    for (const auto& [student, due] : assignment.extensions)
      exam->last_end = std::max(exam->last_end, assignment.window_end(student));
    for (const auto& [student, sitting] : exam->sittings)
      exam->last_end = std::max(exam->last_end, assignment.window_end(student));
  }
  save(db, assignment.id, assignment.exam);
  execute(db, "DELETE FROM assignees WHERE assignment = ?", assignment.id);
  for (const Id student : assignment.audience.students)
    execute(db, "INSERT INTO assignees VALUES (?, ?)", assignment.id, student);
}

bool has_been_opened(Database& db, Id assignment) {
  return Query(db,
               "SELECT 1 FROM openings JOIN students s ON s.id = student WHERE assignment = ? AND NOT trial",
               assignment)
      .next();
}

bool remove_assignment(Database& db, Id assignment) {
  if (has_been_opened(db, assignment)) return false;
  execute(db, "DELETE FROM students WHERE id IN (SELECT student FROM openings WHERE assignment = ?)",
          assignment);
  execute(db, "DELETE FROM assignments WHERE id = ?", assignment);
  return true;
}

}  // namespace misstep
