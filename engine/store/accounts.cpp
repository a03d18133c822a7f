#include "store/accounts.hpp"

#include "store/query.hpp"

namespace misstep {
namespace {

template <class... Values>
std::vector<Teacher> select_teachers(Database& db, const std::string& rest, const Values&... values) {
  Query query(db, "SELECT id, code, password_hash, assists_only, disabled FROM teachers " + rest, values...);
  std::vector<Teacher> teachers;
  for (Teacher row; query.next(row.id, row.code, row.password_hash, row.assists_only, row.disabled);)
    teachers.push_back(row);
  return teachers;
}

}  // namespace

std::vector<Teacher> all_teachers(Database& db) { return select_teachers(db, "ORDER BY code"); }
std::optional<Teacher> find_teacher(Database& db, std::string_view code) {
  return first_of(select_teachers(db, "WHERE code = ?", code));
}
std::optional<Teacher> teacher_by_id(Database& db, Id id) {
  return first_of(select_teachers(db, "WHERE id = ?", id));
}

void save(Database& db, Teacher& teacher) {
  teacher.id = select_one<Id>(
      db,
      "INSERT INTO teachers VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (id) DO UPDATE SET "
      "password_hash = ?3, assists_only = ?4, disabled = ?5 RETURNING id",
      OrNull{teacher.id}, teacher.code, teacher.password_hash, teacher.assists_only, teacher.disabled);
  end_sessions(db, {.teacher = teacher.id});
}

void remove_teacher(Database& db, Id teacher) {
  end_sessions(db, {.teacher = teacher});
  execute(db, "DELETE FROM staff WHERE teacher = ?", teacher);
  execute(db, "DELETE FROM teachers WHERE id = ?", teacher);
}

std::string password_hash_of(Database& db, Id student) {
  return select_one<std::string>(db, "SELECT password_hash FROM students WHERE id = ?", student);
}

void set_password_hash(Database& db, Id student, const std::string& hash) {
  execute(db, "UPDATE students SET password_hash = ?, signed_in = 0 WHERE id = ?", hash, student);
  end_sessions(db, {.student = student});
}

void add_session(Database& db, const std::string& token_hash, Session session, Time now, Time expires_at) {
  execute(db, "DELETE FROM sessions WHERE expires_at <= ?", now);
  execute(db, "UPDATE students SET signed_in = 1 WHERE id = ? AND NOT signed_in", session.student);
  execute(db, "INSERT INTO sessions VALUES (?, ?, ?, ?)", token_hash, OrNull{session.student},
          OrNull{session.teacher}, expires_at);
}

std::optional<Session> find_session(Database& db, const std::string& token_hash, Time now) {
  Session session;
  const bool found =
      Query(db, "SELECT student, teacher FROM sessions WHERE token_hash = ? AND expires_at > ?", token_hash,
            now)
          .next(session.student, session.teacher);
  return found ? std::optional(session) : std::nullopt;
}

void set_session_student(Database& db, const std::string& token_hash, Id student) {
  execute(db, "UPDATE sessions SET student = ? WHERE token_hash = ?", OrNull{student}, token_hash);
}

void remove_session(Database& db, const std::string& token_hash) {
  execute(db, "DELETE FROM sessions WHERE token_hash = ?", token_hash);
}

void end_sessions(Database& db, Session whose) {
  execute(db,
          whose.student != 0 ? "DELETE FROM sessions WHERE student = ?"
                             : "DELETE FROM sessions WHERE teacher = ?",
          whose.student != 0 ? whose.student : whose.teacher);
}

}  // namespace misstep
