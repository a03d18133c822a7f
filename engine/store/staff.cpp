#include "store/staff.hpp"

#include "store/query.hpp"

namespace misstep {

std::vector<StaffMember> staff_of(Database& db, Id class_id) {
  Query query(db,
              "SELECT id, code, assistant FROM staff JOIN teachers ON id = teacher WHERE class = ? ORDER BY "
              "assistant, code",
              class_id);
  std::vector<StaffMember> staff;
  for (StaffMember row; query.next(row.teacher, row.code, row.assistant);) staff.push_back(row);
  return staff;
}

std::vector<Id> classes_of(Database& db, Id teacher) {
  return select_all<Id>(db, "SELECT class FROM staff WHERE teacher = ? ORDER BY class", teacher);
}

void add_staff(Database& db, Id class_id, Id teacher, bool assistant) {
  execute(db, "INSERT INTO staff VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET assistant = assistant AND ?3",
          class_id, teacher, assistant);
}

void remove_staff(Database& db, Id class_id, Id teacher) {
  execute(db, "DELETE FROM staff WHERE class = ? AND teacher = ? AND assistant", class_id, teacher);
}

void log_staff_action(Database& db, Id class_id, const StaffAction& action) {
  execute(db,
          "INSERT INTO staff_actions VALUES (NULL, ?1, ?2, ?3, (SELECT id FROM students WHERE class = ?1 AND "
          "code = ?4), ?5, ?6)",
          class_id, action.by, action.action, action.student, action.detail, action.at);
}

std::vector<StaffAction> staff_actions_of(Database& db, Id class_id, int most) {
  Query query(db,
              "SELECT made_by, action, code, detail, made_at FROM staff_actions a LEFT JOIN students s ON "
              "s.id = student "
              "WHERE a.class = ? ORDER BY a.id DESC LIMIT ?",
              class_id, most);
  std::vector<StaffAction> actions;
  for (StaffAction row; query.next(row.by, row.action, row.student, row.detail, row.at);)
    actions.push_back(row);
  return actions;
}

}  // namespace misstep
