#include "store/classes.hpp"

#include "store/accounts.hpp"
#include "store/query.hpp"

namespace misstep {
namespace {

template <class... Values>
std::vector<Class> select_classes(Database& db, const std::string& rest, const Values&... values) {
  Query query(db, "SELECT id, code, title, time_zone, closed_at, mastery_weights FROM classes " + rest,
              values...);
  std::vector<Class> classes;
  for (Class row; query.next(row.id, row.code, row.title, row.time_zone, row.closed_at, row.mastery_weights);)
    classes.push_back(row);
  return classes;
}

template <class... Values>
std::vector<Student> select_students(Database& db, const std::string& rest, const Values&... values) {
  Query query(db,
              "SELECT id, class, code, name, email, canvas_id, section, active, trial, password_hash NOT "
              "NULL, signed_in, login FROM students " +
                  rest,
              values...);
  std::vector<Student> students;
  for (Student row;
       query.next(row.id, row.class_id, row.code, row.name, row.email, row.canvas_id, row.section, row.active,
                  row.trial, row.has_password, row.signed_in, row.login);) {
    students.push_back(row);
  }
  return students;
}

}  // namespace

std::vector<Class> all_classes(Database& db) { return select_classes(db, "ORDER BY code"); }
std::optional<Class> find_class(Database& db, std::string_view code) {
  return first_of(select_classes(db, "WHERE code = ?", code));
}
Class class_by_id(Database& db, Id id) { return select_classes(db, "WHERE id = ?", id).at(0); }

void save(Database& db, Class& group) {
  group.id =
      select_one<Id>(db,
                     "INSERT INTO classes VALUES (?1, ?2, ?3, ?4, ?5, ?6, NULL) ON CONFLICT (id) DO UPDATE "
                     "SET title = ?3, time_zone = ?4, closed_at = ?5, mastery_weights = ?6 RETURNING id",
                     OrNull{group.id}, group.code, group.title, group.time_zone, OrNull{group.closed_at},
                     group.mastery_weights);
}

std::vector<Student> students_of(Database& db, Id class_id) {
  return select_students(db, "WHERE class = ? AND NOT trial ORDER BY code", class_id);
}

std::optional<Student> find_student(Database& db, Id class_id, std::string_view code) {
  return first_of(select_students(db, "WHERE class = ? AND code = ?", class_id, code));
}

std::optional<Student> student_by_id(Database& db, Id id) {
  return first_of(select_students(db, "WHERE id = ?", id));
}

void save(Database& db, Student& student) {
  student.id = select_one<Id>(
      db,
      "INSERT INTO students VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, NULL, ?10, 0) ON CONFLICT (id) DO "
      "UPDATE "
      "SET name = ?4, email = ?5, canvas_id = ?6, section = ?7, active = ?8, login = ?10 RETURNING id",
      OrNull{student.id}, student.class_id, student.code, student.name, student.email, student.canvas_id,
      student.section, student.active, student.trial, student.login);
  if (!student.active) end_sessions(db, {.student = student.id});
}

void erase_student(Database& db, Id student) { execute(db, "DELETE FROM students WHERE id = ?", student); }

void erase_class(Database& db, Id class_id) {
  for (const std::string table : {"students", "assignments", "regrades", "staff_actions", "staff"})
    execute(db, "DELETE FROM " + table + " WHERE class = ?", class_id);
  execute(db, "DELETE FROM classes WHERE id = ?", class_id);
}

}  // namespace misstep
