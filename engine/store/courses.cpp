#include "store/courses.hpp"

#include "store/accounts.hpp"
#include "store/query.hpp"

namespace misstep {
namespace {

template <class... Values>
std::optional<LinkedCourse> select_course(Database& db, const std::string& where, const Values&... values) {
  LinkedCourse row;
  const bool found =
      Query(db, "SELECT * FROM courses WHERE " + where, values...)
          .next(row.id, row.platform, row.deployment, row.context, row.class_id, row.title, row.members_url);
  return found ? std::optional(row) : std::nullopt;
}

std::map<Id, std::string> select_subjects(Query query) {
  std::map<Id, std::string> subjects;
  for (std::pair<Id, std::string> row; query.next(row.first, row.second);) subjects.insert(row);
  return subjects;
}

/// Each student whom the platform knows has a row for each graded activity.
void fill_outbox(Database& db, const std::string& column, Id id) {
  execute(db,
          R"(INSERT OR IGNORE INTO outbox (student, activity) SELECT student, a.id FROM activities a
      JOIN courses c ON c.id = course JOIN platforms p ON p.id = platform JOIN student_identities USING (class, issuer)
      WHERE line_item != '' AND )" +
              column + " = ?",
          id);
}

}  // namespace

std::optional<LinkedCourse> find_course(Database& db, Id platform, const std::string& deployment,
                                        const std::string& context) {
  return select_course(db, "platform = ? AND deployment = ? AND context = ?", platform, deployment, context);
}

std::optional<LinkedCourse> course_of_class(Database& db, Id class_id) {
  return select_course(db, "class = ?", class_id);
}

void save(Database& db, LinkedCourse& course) {
  execute(db, "DELETE FROM courses WHERE class = ? AND id != ?", course.class_id, course.id);
  execute(db, "DELETE FROM activities WHERE course = (SELECT id FROM courses WHERE id = ? AND class != ?)",
          course.id, course.class_id);
  course.id =
      select_one<Id>(db, R"(INSERT INTO courses VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (id) DO UPDATE
      SET class = ?5, title = ?6, members_url = ?7 RETURNING id)",
                     OrNull{course.id}, course.platform, course.deployment, course.context, course.class_id,
                     course.title, course.members_url);
}

Id teacher_with(Database& db, const Identity& identity) {
  return select_one<Id>(db, "SELECT teacher FROM teacher_identities WHERE issuer = ? AND subject = ?",
                        identity.issuer, identity.subject);
}

Id student_in(Database& db, Id class_id, const Identity& identity) {
  return select_one<Id>(
      db, "SELECT student FROM student_identities WHERE class = ? AND issuer = ? AND subject = ?", class_id,
      identity.issuer, identity.subject);
}

void identify_teacher(Database& db, Id teacher, const Identity& identity) {
  execute(db, "INSERT INTO teacher_identities VALUES (?, ?, ?)", identity.issuer, identity.subject, teacher);
}

void identify_student(Database& db, Id student, Id class_id, const Identity& identity) {
  execute(db, "INSERT OR REPLACE INTO student_identities VALUES (?, ?, ?, ?)", student, class_id,
          identity.issuer, identity.subject);
  fill_outbox(db, "student", student);
}

std::map<Id, std::string> student_subjects(Database& db, Id class_id, const std::string& issuer) {
  return select_subjects({db,
                          "SELECT student, subject FROM student_identities WHERE class = ? AND issuer = ?",
                          class_id, issuer});
}

std::map<Id, std::string> staff_subjects(Database& db, Id class_id, const std::string& issuer) {
  return select_subjects({db,
                          "SELECT teacher, subject FROM teacher_identities JOIN staff USING (teacher) WHERE "
                          "class = ? AND issuer = ?",
                          class_id, issuer});
}

std::optional<Identity> identity_of_student(Database& db, Id student) {
  Identity identity;
  const bool found = Query(db, "SELECT issuer, subject FROM student_identities WHERE student = ?", student)
                         .next(identity.issuer, identity.subject);
  return found ? std::optional(identity) : std::nullopt;
}

void merge_teacher(Database& db, Id teacher, Id heir) {
  for (const std::string table : {"staff", "adoptions", "teacher_identities", "sessions"})
    execute(db, "UPDATE OR IGNORE " + table + " SET teacher = ? WHERE teacher = ?", heir, teacher);
  for (const std::string table : {"authored", "images"})
    execute(db, "UPDATE " + table + " SET owner = ? WHERE owner = ?", heir, teacher);
  remove_teacher(db, teacher);
}

std::string link_token_of(Database& db, Id assignment, const std::string& fresh) {
  execute(db, "INSERT OR IGNORE INTO link_tokens VALUES (?, ?)", fresh, assignment);
  return select_one<std::string>(db, "SELECT token FROM link_tokens WHERE assignment = ?", assignment);
}

std::pair<Id, Id> linked_by(Database& db, const std::string& token) {
  std::pair<Id, Id> found;
  Query(db, "SELECT class, id FROM link_tokens JOIN assignments ON id = assignment WHERE token = ?", token)
      .next(found.first, found.second);
  return found;
}

std::vector<Activity> activities_of(Database& db, Id course) {
  Query query(db, "SELECT * FROM activities WHERE course = ? ORDER BY id", course);
  std::vector<Activity> activities;
  for (Activity row; query.next(row.id, row.course, row.resource, row.token, row.assignment, row.line_item);)
    activities.push_back(row);
  return activities;
}

void save(Database& db, const Activity& activity) {
  execute(db,
          "DELETE FROM activities WHERE course = ? AND resource = ? AND (token, assignment, line_item) != "
          "(?, ?, ?)",
          activity.course, activity.resource, activity.token, activity.assignment, activity.line_item);
  const Id added = select_one<Id>(
      db, "INSERT OR IGNORE INTO activities VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id", activity.course,
      activity.resource, activity.token, activity.assignment, activity.line_item);
  if (added != 0) fill_outbox(db, "a.id", added);
}

}  // namespace misstep
