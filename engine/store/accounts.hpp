#pragma once

#include <optional>
#include <string>

#include "store/database.hpp"
#include "tutor/turn.hpp"

namespace misstep {

struct Teacher {
  Id id = 0;
  std::string code{};
  std::string password_hash{};  ///< empty for the demo's teacher, who has no password
  bool assists_only = false;    ///< made as someone's assistant, so it cannot create classes
  bool disabled = false;
};

/// By id.
std::vector<Teacher> all_teachers(Database& db);
inline bool has_teachers(Database& db) { return !all_teachers(db).empty(); }
std::optional<Teacher> find_teacher(Database& db, std::string_view code);
std::optional<Teacher> teacher_by_id(Database& db, Id id);

/// Adds the teacher if they have no id yet. It ends their sessions.
void save(Database& db, Teacher& teacher);

/// What they did stays in the logs, under their id.
void remove_teacher(Database& db, Id teacher);

std::string password_hash_of(Database& db, Id student);

/// Ends the student's sessions too.
void set_password_hash(Database& db, Id student, const std::string& hash);

/// Who is signed in. A teacher who is trying a class as a student is both.
struct Session {
  Id student = 0;
  Id teacher = 0;
};

void add_session(Database& db, const std::string& token_hash, Session session, Time now, Time expires_at);
std::optional<Session> find_session(Database& db, const std::string& token_hash, Time now);
void set_session_student(Database& db, const std::string& token_hash, Id student);
void remove_session(Database& db, const std::string& token_hash);
void end_sessions(Database& db, Session whose);

}  // namespace misstep
