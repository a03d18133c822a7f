#include "people/staff.hpp"

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "io/clock.hpp"
#include "io/secrets.hpp"
#include "store/assignments.hpp"
#include "store/courses.hpp"
#include "store/reviews.hpp"
#include "store/staff.hpp"

namespace misstep {
namespace {

constexpr int actions_shown = 500;

std::string stamp_of(const Class& group) { return digest_of(group.time_zone, group.title).substr(0, 16); }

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

void require_as_shown(const Fields& request, const std::string& key, std::string_view now) {
  if (request.has(key) && request.text(key) != now) throw Refusal(Refusal::NotNow, "changed-meanwhile");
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
  require_as_shown(request, "stamp", stamp_of(group));
  read_settings(request, group);
  const bool was_closed = group.closed_at != 0;
  const bool closed = request.flag("closed", was_closed);
  if (closed != was_closed) group.closed_at = closed ? staff.context.now : 0;
  staff.context.db.write([&] {
    save(staff.context.db, group);
    staff.note(closed == was_closed ? "settings" : closed ? "close" : "reopen");
  });
}

void delete_class(const Staff& staff) {
  Database& db = staff.context.db;
  // A student at a time, so that other classes' answers do not wait.
  for (const Student& student : students_of(db, staff.group.id))
    db.write([&] { erase_student(db, student.id); });
  db.write([&] { erase_class(db, staff.group.id); });
  db.scrub();
}

ClassView class_view(const Staff& staff) {
  Database& db = staff.context.db;
  const Class& group = staff.group;
  ClassView view{row_of(group), group.time_zone,
                 std::ranges::count(disputes_of_class(db, group.id), "", &Dispute::reply), stamp_of(group)};
  for (const StaffMember& member : staff_of(db, group.id)) {
    view.staff.push_back({member.code, member.assistant});
    view.assistant = view.assistant || (member.code == staff.by && member.assistant);
  }
  view.has_course = course_of_class(db, group.id).has_value();
  if (group.closed_at == 0 && assignments_of(db, group.id).empty())
    view.next_step = students_of(db, group.id).empty() ? "roster" : "assignments";
  const Zone zone(group.time_zone);
  for (const StaffAction& done : staff_actions_of(db, group.id, actions_shown))
    view.actions.push_back({done.by, done.action, done.student, done.detail, zone.minute_of(done.at)});
  return view;
}

}  // namespace misstep
