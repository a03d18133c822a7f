#include <fmt/format.h>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "io/files.hpp"
#include "people/enrolment.hpp"
#include "people/student_data.hpp"
#include "people/teachers.hpp"
#include "store/staff.hpp"
#include "teaching/assigning.hpp"
#include "teaching/follow_up.hpp"

namespace misstep {
namespace {

/// Gives the teacher the password on standard input, or else a new one, which is printed.
void save_with_password(const Options& options, Database& db, Teacher& teacher,
                        const std::function<void()>& then) {
  const IssuedPassword issued = options.fields().flag("password_stdin")
                                    ? IssuedPassword{"", hash_password(read_bytes("-", 1000))}
                                    : issue_password();
  teacher.password_hash = issued.hash;
  db.write([&] {
    save(db, teacher);
    then();
  });
  print_outcome(options, {{"id", teacher.code}, {"password", issued.password}},
                issued.password.empty() ? "done" : "new-password");
}

/// The class that `--class` names, created if it is not there.
Class class_or_new(Workplace& place, const Options& options) {
  const std::string code = options.fields().text("class", default_class);
  if (auto group = find_class(place.db, read_code(code))) return *group;
  Class created = create_class(place.context(), Fields(Json{{"id", code}}), nullptr);
  print_note(words(options, "new-class", {{"class", created.code}}));
  return created;
}

void print_changes(const Options& options, const RosterChanges& changes) {
  const char* leaving = options.fields().flag("deactivate_missing") ? "-" : "?";
  for (const auto& [rows, sign] :
       {std::pair{&changes.added, "+"}, {&changes.changed, "~"}, {&changes.missing, leaving}}) {
    for (const RosterRow& row : *rows) {
      std::vector<std::string> what;
      for (const std::string_view change : row.changes.value_or(std::vector<std::string_view>()))
        what.push_back(say({fmt::format("teacher.changes-{}", change)}, options.lang));
      print(fmt::format("{} {}  {}{}", sign, row.id, row.name,
                        what.empty() ? "" : "  (" + plain_text(what) + ')'));
    }
  }
  for (const LeftOut& left : changes.left_out)
    print(words(options, "skipped-row",
                {{"row", fmt::format("{}: {}", left.row, left.text)},
                 {"why", say({fmt::format("teacher.left-out-{}", left.reason)}, options.lang)}}));
  print(words(options, changes.applied ? "roster-applied" : "roster-preview",
              {{"added", std::to_string(changes.added.size())},
               {"changed", std::to_string(changes.changed.size())},
               {"unchanged", std::to_string(changes.unchanged)},
               {"missing", std::to_string(changes.missing.size())}}));
}

struct ListedClass {
  std::string id, title, time_zone;
  bool closed;
  MISSTEP_FIELDS(id, title, time_zone, closed)
};

struct ListedTeacher {
  std::string id;
  bool disabled;
  std::vector<std::string> classes{};
  MISSTEP_FIELDS(id, disabled, classes)
};

/// Says if a change lowers scores. True if that was all that was asked.
bool previewed(const Options& options, const Staff& staff, const Assignment& edited) {
  const int lowers = count_lowered(staff, edited);
  if (!options.fields().flag("preview")) {
    if (lowers > 0) print_note(words(options, "lowers", {{"lowers", std::to_string(lowers)}}));
    return false;
  }
  print_outcome(options, SavedAssignment{.assignment = edited.id, .lowers = lowers}, "would-lower");
  return true;
}

ExitStatus print_saved(const Options& options, const Staff& staff, Id assignment) {
  const SavedAssignment saved = saved_view(staff.context, staff.group, assignment, options.lang);
  for (const AssignmentWarning& warning : saved.warnings.value_or(std::vector<AssignmentWarning>()))
    print_note(warning.text);
  return print_outcome(options, saved, "assignment-saved");
}

}  // namespace

ExitStatus teacher_add_command(const Options& options) {
  Workplace place(options, true);
  Teacher teacher{.code = read_code(options.fields().text("id"))};
  if (find_teacher(place.db, teacher.code))
    throw Refusal(Refusal::NotNow, "id-taken", {{"id", teacher.code}});
  save_with_password(options, place.db, teacher, [&] {
    if (options.fields().has("class"))
      add_staff(place.db, class_or_new(place, options).id, teacher.id, false);
  });
  return Done;
}

ExitStatus teacher_password_command(const Options& options) {
  Workplace place(options);
  Teacher teacher = teacher_named(place.db, options.fields().text("id"));
  save_with_password(options, place.db, teacher, [] {});
  return Done;
}

ExitStatus teacher_join_command(const Options& options) {
  Workplace place(options);
  const Staff staff = place.staff();
  add_staff(place.db, staff.group.id, teacher_named(place.db, options.fields().text("id")).id,
            options.fields().flag("assistant"));
  return print_outcome(options);
}

ExitStatus teacher_list_command(const Options& options) {
  Workplace place(options);
  std::vector<ListedTeacher> rows;
  for (const Teacher& teacher : all_teachers(place.db)) {
    rows.push_back({teacher.code, teacher.disabled});
    for (const Id id : classes_of(place.db, teacher.id))
      rows.back().classes.push_back(class_by_id(place.db, id).code);
  }
  return print_rows(options, rows);
}

ExitStatus teacher_disable_command(const Options& options) {
  Workplace place(options);
  set_disabled(place.db, options.fields().text("id"), !options.fields().flag("undo"));
  return print_outcome(options);
}

ExitStatus teacher_remove_command(const Options& options) {
  Workplace place(options);
  dismiss(place.db, options.fields().text("id"));
  return print_outcome(options);
}

ExitStatus class_delete_command(const Options& options) {
  Workplace place(options);
  const Staff staff = place.staff();
  if (!options.fields().flag("yes")) throw Refusal(Refusal::NotNow, "needs-yes", {{"id", staff.group.code}});
  delete_class(staff);
  return print_outcome(options);
}

ExitStatus class_list_command(const Options& options) {
  Workplace place(options);
  std::vector<ListedClass> rows;
  for (const Class& group : all_classes(place.db))
    rows.push_back({group.code, group.title, group.time_zone, group.closed_at != 0});
  return print_rows(options, rows);
}

ExitStatus class_set_command(const Options& options) {
  Workplace place(options, true);
  place.db.write(
      [&] { update_class({place.context(), class_or_new(place, options), command_line}, options.fields()); });
  return print_outcome(options);
}

ExitStatus roster_import_command(const Options& options) {
  const Fields request = options.fields();
  const Roster roster = read_roster(read_bytes(request.text("file"), max_roster_bytes),
                                    request.text("encoding", "UTF-8"), choices_in(request));
  Workplace place(options, true);
  const Import how{!request.flag("preview"), request.flag("deactivate_missing")};
  RosterChanges changes;
  place.db.write([&] {
    const Class group =
        how.apply ? class_or_new(place, options)
                  : find_class(place.db, read_code(request.text("class", default_class))).value_or(Class{});
    changes = import_roster({place.context(), group, command_line}, roster, how);
  });
  options.json ? print(to_json(changes)) : print_changes(options, changes);
  return Done;
}

ExitStatus roster_list_command(const Options& options) {
  Workplace place(options);
  return print_rows(options, roster_view(place.db, place.staff().group, options.fields().flag("all")));
}

ExitStatus roster_passwords_command(const Options& options) {
  Workplace place(options);
  return print_rows(
      options,
      store_passwords(place.staff(), make_passwords(place.staff(), options.fields().texts("students"))));
}

ExitStatus student_export_command(const Options& options) {
  Workplace place(options);
  const Class group = place.staff().group;
  print(to_json(
      data_of(place.context(), group, student_named(place.db, group, options.fields().text("student")))));
  return Done;
}

ExitStatus student_erase_command(const Options& options) {
  Workplace place(options);
  const std::string student =
      student_named(place.db, place.staff().group, options.fields().text("student")).code;
  if (!options.fields().flag("yes")) throw Refusal(Refusal::NotNow, "needs-yes", {{"id", student}});
  erase(place.staff(), student);
  return print_outcome(options);
}

ExitStatus assignment_set_command(const Options& options) {
  Workplace place(options);
  Json request = options.request;
  if (const auto students = options.fields().text_if_any("students"))
    request["students"] = split(*students, ',');
  if (previewed(options, place.staff(), edited_by(place.staff(), Fields(request)))) return Done;
  return print_saved(options, place.staff(), set_assignment(place.staff(), Fields(request)));
}

ExitStatus assignment_follow_up_command(const Options& options) {
  Workplace place(options);
  return print_outcome(options, follow_up(place.staff(), options.fields(), options.lang), "followed-up");
}

ExitStatus assignment_list_command(const Options& options) {
  Workplace place(options);
  return print_rows(
      options, assignments_view(place.db, place.staff().group),
      {"assignment", "title", "opens", "due", "solutions", "attempts", "problems", "section", "students"});
}

ExitStatus assignment_extend_command(const Options& options) {
  Workplace place(options);
  if (previewed(options, place.staff(), extended_by(place.staff(), options.fields()))) return Done;
  extend(place.staff(), options.fields());
  return print_outcome(options);
}

ExitStatus assignment_copy_command(const Options& options) {
  Workplace place(options);
  const Staff to{place.context(), class_named(place.db, options.fields().text("to")), command_line};
  return print_saved(options, to,
                     copy_assignment(place.staff(), options.fields().whole("assignment", 1, max_id), to));
}

ExitStatus assignment_withdraw_command(const Options& options) {
  Workplace place(options);
  withdraw_assignment(place.staff(), options.fields().whole("assignment", 1, max_id));
  return print_outcome(options);
}

}  // namespace misstep
