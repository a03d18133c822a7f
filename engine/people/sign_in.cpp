#include "people/sign_in.hpp"

#include "io/secrets.hpp"

namespace misstep {

std::optional<Session> check_credentials(Database& db, const Credentials& credentials) {
  Session session;
  std::string hash;
  const std::string code = read_code(credentials.code);
  if (credentials.class_code.empty()) {
    const Teacher teacher = find_teacher(db, code).value_or(Teacher{});
    session.teacher = teacher.id;
    hash = teacher.disabled ? "" : teacher.password_hash;
  } else {
    const Class group = find_class(db, read_code(credentials.class_code)).value_or(Class{});
    const Student student = student_with(db, group.id, code).value_or(Student{});
    session.student = student.id;
    hash = student.active ? password_hash_of(db, student.id) : "";
  }
  return password_matches(hash, credentials.password) ? std::optional(session) : std::nullopt;
}

std::string session_key(std::string_view token) { return digest_of("session", token); }

std::string begin_session(const Context& context, Session session) {
  std::string token = random_token();
  add_session(context.db, session_key(token), session, context.now, context.now + session_seconds);
  return token;
}

Visitor visitor_of(const Context& context, std::string_view token) {
  const Session session = find_session(context.db, session_key(token), context.now).value_or(Session{});
  Visitor visitor;
  if (session.teacher != 0) visitor.teacher = teacher_by_id(context.db, session.teacher);
  if (session.student != 0) visitor.student = student_by_id(context.db, session.student);
  if (visitor.student && !visitor.student->active) visitor.student.reset();
  return visitor;
}

}  // namespace misstep
