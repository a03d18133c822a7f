#include "people/staff.hpp"

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "io/clock.hpp"
#include "io/secrets.hpp"
#include "store/reviews.hpp"
#include "store/staff.hpp"

namespace misstep {
namespace {

constexpr int actions_shown = 500;

void read_settings(const Fields& request, Class& group) {
  if (!trim(request.text("title", "")).empty()) group.title = request.prose("title");
  group.time_zone = trim(request.text("time_zone", group.time_zone));
  static_cast<void>(Zone(group.time_zone));
}

}  // namespace

void Staff::change(const std::string& action, const std::string& student, const std::string& detail,
                   const std::function<void()>& work) const {
  context.db.write([&] {
    require_open(class_by_id(context.db, group.id));
    work();
    note(action, student, detail);
  });
}

void Staff::note(const std::string& action, const std::string& student, const std::string& detail) const {
  context.db.write(
      [&] { log_staff_action(context.db, group.id, {by, action, student, detail, context.now}); });
}

Class create_class(const Context& context, const Fields& request, const Teacher* owner) {
  if (owner != nullptr && owner->assists_only) throw Refusal(Refusal::Forbidden, "not-for-assistants");
  Class group{.code = read_code(request.text("id"))};
  read_settings(request, group);
  context.db.write([&] {
    if (find_class(context.db, group.code)) throw Refusal(Refusal::NotNow, "id-taken", {{"id", group.code}});
    save(context.db, group);
    if (owner != nullptr) add_staff(context.db, group.id, owner->id, false);
  });
  return group;
}

void update_class(const Staff& staff, const Fields& request) {
  Class group = staff.group;
  read_settings(request, group);
  const bool was_closed = group.closed_at != 0;
  const bool closed = request.flag("closed", was_closed);
  if (closed != was_closed) group.closed_at = closed ? staff.context.now : 0;
  staff.context.db.write([&] {
    save(staff.context.db, group);
    staff.note(closed == was_closed ? "settings" : closed ? "close" : "reopen");
  });
}

std::string add_assistant(const Staff& staff, std::string_view code) {
  Database& db = staff.context.db;
  Teacher assistant =
      find_teacher(db, read_code(code)).value_or(Teacher{.code = read_code(code), .assists_only = true});
  const IssuedPassword issued = assistant.id == 0 ? issue_password() : IssuedPassword{};
  db.write([&] {
    if (assistant.id == 0) {
      assistant.password_hash = issued.hash;
      save(db, assistant);
    }
    add_staff(db, staff.group.id, assistant.id, true);
    staff.note("add-assistant", "", assistant.code);
  });
  return issued.password;
}

void remove_assistant(const Staff& staff, std::string_view code) {
  const std::optional<Teacher> assistant = find_teacher(staff.context.db, read_code(code));
  if (!assistant) throw Refusal(Refusal::Unknown, "not-found");
  staff.context.db.write([&] {
    remove_staff(staff.context.db, staff.group.id, assistant->id);
    staff.note("remove-assistant", "", assistant->code);
  });
}

ClassView class_view(const Staff& staff) {
  Database& db = staff.context.db;
  const Class& group = staff.group;
  ClassView view{row_of(group), group.time_zone,
                 std::ranges::count(disputes_of_class(db, group.id), "", &Dispute::reply)};
  for (const StaffMember& member : staff_of(db, group.id)) {
    view.staff.push_back({member.code, member.assistant});
    view.assistant = view.assistant || (member.code == staff.by && member.assistant);
  }
  const Zone zone(group.time_zone);
  for (const StaffAction& done : staff_actions_of(db, group.id, actions_shown))
    view.actions.push_back({done.by, done.action, done.student, done.detail, zone.minute_of(done.at)});
  return view;
}

}  // namespace misstep
