#include "people/teachers.hpp"

#include "io/secrets.hpp"
#include "store/authored.hpp"
#include "store/staff.hpp"

namespace misstep {
namespace {

bool teaches(Database& db, Id class_id, const std::function<bool(const StaffMember&)>& who) {
  return std::ranges::any_of(staff_of(db, class_id),
                             [&](const StaffMember& member) { return !member.assistant && who(member); });
}

std::string give_password(Database& db, Teacher& teacher) {
  const IssuedPassword issued = issue_password();
  teacher.password_hash = issued.hash;
  save(db, teacher);
  return issued.password;
}

/// Whoever sets a password can use the account, so it must open nothing that is not theirs already.
std::string reset_assistant(const Staff& staff, Teacher assistant) {
  Database& db = staff.context.db;
  const std::vector<Id> classes = classes_of(db, assistant.id);
  const auto is_own = [&](Id class_id) {
    return teaches(db, class_id, [&](const StaffMember& member) { return member.code == staff.by; });
  };
  const auto is_taught_by_them = [&](Id class_id) {
    return teaches(db, class_id, [&](const StaffMember& member) { return member.teacher == assistant.id; });
  };
  if (!assistant.assists_only || !contains(classes, staff.group.id) ||
      !std::ranges::all_of(classes, is_own) || std::ranges::any_of(classes, is_taught_by_them))
    throw Refusal(Refusal::Forbidden, "not-your-assistant", {{"id", assistant.code}});
  return give_password(db, assistant);
}

void remove_assistant(const Staff& staff, const Teacher& assistant) {
  Database& db = staff.context.db;
  remove_staff(db, staff.group.id, assistant.id);
  if (const auto trial = find_student(db, staff.group.id, trial_code(assistant.code)))
    erase_student(db, trial->id);
  if (!may_read_bank(db, assistant)) end_sessions(db, {.teacher = assistant.id});
}

}  // namespace

Teacher teacher_named(Database& db, std::string_view code) {
  if (auto teacher = find_teacher(db, read_code(code))) return *teacher;
  throw Refusal(Refusal::Unknown, "no-teacher", {{"id", std::string(code)}});
}

void set_disabled(Database& db, std::string_view code, bool disabled) {
  db.write([&] {
    Teacher teacher = teacher_named(db, code);
    teacher.disabled = disabled;
    save(db, teacher);
  });
}

void dismiss(Database& db, std::string_view code) {
  db.write([&] {
    const Teacher teacher = teacher_named(db, code);
    for (const Id class_id : classes_of(db, teacher.id)) {
      const auto is_them = [&](const StaffMember& member) { return member.teacher == teacher.id; };
      if (teaches(db, class_id, is_them) && !teaches(db, class_id, std::not_fn(is_them)))
        throw Refusal(Refusal::NotNow, "only-teacher",
                      {{"id", teacher.code}, {"class", class_by_id(db, class_id).code}});
      if (const auto trial = find_student(db, class_id, trial_code(teacher.code)))
        erase_student(db, trial->id);
      for (const StaffMember& member : staff_of(db, class_id)) {
        if (!member.assistant && !is_them(member)) hand_over(db, teacher.id, member.teacher);
      }
    }
    remove_teacher(db, teacher.id);
  });
}

NewAssistant set_assistant(const Staff& staff, const Fields& request) {
  Database& db = staff.context.db;
  const std::string code = read_code(request.text("id"));
  if (request.flag("preview")) return {.exists = find_teacher(db, code).has_value()};
  NewAssistant outcome;
  db.write([&] {
    const bool adds = !request.flag("remove") && !request.flag("reset");
    Teacher assistant = adds ? find_teacher(db, code).value_or(Teacher{.code = code, .assists_only = true})
                             : teacher_named(db, code);
    if (adds) {
      outcome.password = assistant.id == 0 ? give_password(db, assistant) : "";
      add_staff(db, staff.group.id, assistant.id, true);
      staff.note("add-assistant", "", assistant.code);
    } else if (request.flag("remove")) {
      remove_assistant(staff, assistant);
      staff.note("remove-assistant", "", assistant.code);
    } else {
      outcome.password = reset_assistant(staff, assistant);
      staff.note("reset-assistant", "", assistant.code);
    }
  });
  return outcome;
}

bool may_read_bank(Database& db, const Teacher& teacher) {
  return !teacher.assists_only || !classes_of(db, teacher.id).empty();
}

}  // namespace misstep
