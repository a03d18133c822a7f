#include "store/exam.hpp"

#include "store/query.hpp"

namespace misstep {

std::optional<Exam> exam_of(Database& db, Id assignment, Id first_student, Id last_student) {
  Exam exam;
  int released = 0;
  if (!Query(db,
             "SELECT minutes, extra_minutes, code, marks_at, released, last_end FROM exams WHERE assignment "
             "= ?",
             assignment)
           .next(exam.minutes, exam.extra_minutes, exam.code, exam.marks_at, released, exam.last_end))
    return std::nullopt;
  exam.released = static_cast<Release>(released);
  Query query(db,
              R"(SELECT student, number, extra_minutes, started_at, handed_in_at, after_opening FROM sittings
                     WHERE assignment = ? AND student BETWEEN ? AND ?)",
              assignment, first_student, last_student);
  Id student = 0;
  for (Sitting row; query.next(student, row.number, row.extra_minutes, row.started_at, row.handed_in_at,
                               row.after_opening);)
    exam.sittings.emplace(student, row);
  return exam;
}

void save(Database& db, Id assignment, const std::optional<Exam>& exam) {
  execute(db, "DELETE FROM exams WHERE assignment = ?", assignment);
  if (exam)
    execute(db, "INSERT INTO exams VALUES (?, ?, ?, ?, ?, ?, ?)", assignment, exam->minutes,
            exam->extra_minutes, exam->code, exam->marks_at, static_cast<int>(exam->released),
            exam->last_end);
}

void save(Database& db, Id assignment, Id student, const Sitting& sitting) {
  execute(db, "INSERT OR REPLACE INTO sittings VALUES (?, ?, ?, ?, ?, ?, ?)", assignment, student,
          sitting.number, sitting.extra_minutes, sitting.started_at, sitting.handed_in_at,
          sitting.after_opening);
}

std::map<Id, Saves> saves_in(Database& db, Id assignment) {
  // SQLite takes the other columns of a group from the row of its max().
  Query query(db, R"(
    SELECT student, sum(filled), max(received_at) FROM (
      SELECT s.student, max(a.id), a.text != '' OR a.working != '' AS filled, received_at FROM sittings s
      JOIN openings o ON o.student = s.student AND o.assignment = s.assignment AND o.id > after_opening
      JOIN attempts a ON a.opening = o.id AND move IN ('answer', 'draft')
      WHERE s.assignment = ? GROUP BY o.id, part) GROUP BY student)",
              assignment);
  std::map<Id, Saves> saves;
  Id student = 0;
  for (Saves row; query.next(student, row.parts, row.last_at);) saves.emplace(student, row);
  return saves;
}

}  // namespace misstep
