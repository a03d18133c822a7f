#include "store/accounts.hpp"

#include "store/query.hpp"

namespace misstep {
namespace {

template <class Value>
std::optional<Teacher> select_teacher(Database& db, const std::string& condition, const Value& value) {
  Teacher teacher;
  const bool found =
      Query(db, "SELECT id, code, password_hash, assists_only FROM teachers WHERE " + condition, value)
          .next(teacher.id, teacher.code, teacher.password_hash, teacher.assists_only);
  return found ? std::optional(teacher) : std::nullopt;
}

}  // namespace

bool has_teachers(Database& db) { return Query(db, "SELECT 1 FROM teachers").next(); }

std::optional<Teacher> find_teacher(Database& db, std::string_view code) {
  return select_teacher(db, "code = ?", code);
}
std::optional<Teacher> teacher_by_id(Database& db, Id id) { return select_teacher(db, "id = ?", id); }

void save(Database& db, Teacher& teacher) {
  teacher.id = select_one<Id>(db,
                              "INSERT INTO teachers VALUES (?1, ?2, ?3, ?4) ON CONFLICT (id) DO UPDATE SET "
                              "password_hash = ?3 RETURNING id",
                              OrNull{teacher.id}, teacher.code, teacher.password_hash, teacher.assists_only);
  execute(db, "DELETE FROM sessions WHERE teacher = ?", teacher.id);
}

std::string password_hash_of(Database& db, Id student) {
  return select_one<std::string>(db, "SELECT password_hash FROM students WHERE id = ?", student);
}

void set_password_hash(Database& db, Id student, const std::string& hash) {
  execute(db, "UPDATE students SET password_hash = ? WHERE id = ?", hash, student);
  execute(db, "DELETE FROM sessions WHERE student = ?", student);
}

void add_session(Database& db, const std::string& token_hash, Session session, Time now, Time expires_at) {
  execute(db, "DELETE FROM sessions WHERE expires_at <= ?", now);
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

}  // namespace misstep
