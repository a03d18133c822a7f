#include "course/office.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "answer/characters.hpp"
#include "course/secrets.hpp"
#include "math/strings.hpp"
#include "report/clock.hpp"
#include "store/refusal.hpp"
#include "store/reviews.hpp"
#include "store/staff.hpp"

namespace misstep {
namespace {

constexpr int actions_shown = 500;

void read_settings(const Fields& request, Class& group) {
  if (!trim(request.text("title", "")).empty()) group.title = read_prose(request, "title");
  group.time_zone = trim(request.text("time_zone", group.time_zone));
  static_cast<void>(Zone(group.time_zone));
}

}  // namespace

void Office::change(const std::string& action, const std::string& student, const std::string& detail,
                    const std::function<void()>& work) const {
  course.db.write([&] {
    require_open(class_by_id(course.db, group.id));
    work();
    note(action, student, detail);
  });
}

void Office::note(const std::string& action, const std::string& student, const std::string& detail) const {
  log_staff_action(course.db, group.id, {by, action, student, detail, course.now});
}

std::string read_prose(const Fields& request, const std::string& key, std::size_t most_characters) {
  std::string text(trim(request.text(key)));
  if (text.empty() || !is_utf8(text) || count_characters(text) > most_characters) {
    throw Refusal(Refusal::BadInput, "bad-prose",
                  {{"field", key}, {"most", std::to_string(most_characters)}});
  }
  return text;
}

Class create_class(const Course& course, const Fields& request, const Teacher* owner) {
  if (owner != nullptr && owner->assists_only) throw Refusal(Refusal::Forbidden, "not-for-assistants");
  Class group{.code = read_code(request.text("id"))};
  read_settings(request, group);
  course.db.write([&] {
    if (find_class(course.db, group.code)) throw Refusal(Refusal::NotNow, "id-taken", {{"id", group.code}});
    save(course.db, group);
    if (owner != nullptr) add_staff(course.db, group.id, owner->id, false);
  });
  return group;
}

void update_class(const Office& office, const Fields& request) {
  Class group = office.group;
  read_settings(request, group);
  const bool was_closed = group.closed_at != 0;
  const bool closed = request.flag("closed", was_closed);
  if (closed != was_closed) group.closed_at = closed ? office.course.now : 0;
  office.course.db.write([&] {
    save(office.course.db, group);
    office.note(closed == was_closed ? "settings" : closed ? "close" : "reopen");
  });
}

std::string add_assistant(const Office& office, std::string_view code) {
  Database& db = office.course.db;
  Teacher assistant =
      find_teacher(db, read_code(code)).value_or(Teacher{.code = read_code(code), .assists_only = true});
  const IssuedPassword issued = assistant.id == 0 ? issue_password() : IssuedPassword{};
  db.write([&] {
    if (assistant.id == 0) {
      assistant.password_hash = issued.hash;
      save(db, assistant);
    }
    add_staff(db, office.group.id, assistant.id, true);
    office.note("add-assistant", "", assistant.code);
  });
  return issued.password;
}

void remove_assistant(const Office& office, std::string_view code) {
  const std::optional<Teacher> assistant = find_teacher(office.course.db, read_code(code));
  if (!assistant) throw Refusal(Refusal::Unknown, "not-found");
  office.course.db.write([&] {
    remove_staff(office.course.db, office.group.id, assistant->id);
    office.note("remove-assistant", "", assistant->code);
  });
}

Json class_view(const Office& office) {
  Database& db = office.course.db;
  const Class& group = office.group;
  const Zone zone(group.time_zone);
  Json staff = Json::array();
  bool is_assistant = false;
  for (const StaffMember& member : staff_of(db, group.id)) {
    staff.push_back({{"id", member.code}, {"assistant", member.assistant}});
    is_assistant = is_assistant || (member.code == office.by && member.assistant);
  }
  Json actions = Json::array();
  for (const StaffAction& action : staff_actions_of(db, group.id, actions_shown)) {
    actions.push_back({{"by", action.by},
                       {"action", action.action},
                       {"student", action.student},
                       {"detail", action.detail},
                       {"at", zone.minute_of(action.at)}});
  }
  const auto waiting = std::ranges::count(disputes_of_class(db, group.id), "", &Dispute::reply);
  return {{"number", group.id},
          {"id", group.code},
          {"title", group.title},
          {"time_zone", group.time_zone},
          {"closed", group.closed_at != 0},
          {"assistant", is_assistant},
          {"questions", waiting},
          {"staff", staff},
          {"actions", actions}};
}

}  // namespace misstep
