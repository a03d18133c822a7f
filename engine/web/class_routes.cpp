#include "people/enrolment.hpp"
#include "people/student_data.hpp"
#include "people/teachers.hpp"
#include "store/staff.hpp"
#include "teaching/assigning.hpp"
#include "teaching/practice_rules.hpp"
#include "web/route.hpp"

namespace misstep {
namespace {

struct NewClass {
  Id number;
  MISSTEP_FIELDS(number)
};

std::vector<ClassRow> list_classes(const Call& call) {
  std::vector<ClassRow> rows;
  for (const Id id : classes_of(call.context.db, call.teacher.id))
    rows.push_back(row_of(class_by_id(call.context.db, id)));
  return rows;
}

std::string list_in(const Fields& request) {
  return request.has("file") ? request.bytes("file") : request.text("text");
}
std::string encoding_in(const Fields& request) {
  return request.has("file") ? request.text("encoding", "UTF-8") : "UTF-8";
}

RosterChanges import_list(const Call& call) {
  const Fields& request = call.fields;
  return import_roster(call.staff(), read_roster(list_in(request), encoding_in(request), choices_in(request)),
                       {request.flag("apply"), request.flag("deactivate_missing")});
}

void delete_one(const Call& call) {
  if (call.fields.text("id") != call.group.code) refuse_field("id", call.group.code);
  delete_class(call.staff());
}

Response export_student(const Call& call) {
  const Student student = student_named(call.context.db, call.group, call.fields.text("student"));
  Response response{.body = to_json(data_of(call.context, call.group, student)),
                    .headers = as_download("student.json")};
  call.staff().note("export-student", student.code);
  return response;
}

SavedAssignment preview_of(const Call& call, const Assignment& edited) {
  return {.assignment = edited.id, .lowers = count_lowered(call.staff(), edited)};
}

SavedAssignment assign(const Call& call) {
  if (call.fields.flag("preview")) return preview_of(call, edited_by(call.staff(), call.fields));
  return saved_view(call.context, call.group, set_assignment(call.staff(), call.fields), call.lang());
}

SavedAssignment give_extension(const Call& call) {
  if (call.fields.flag("preview")) return preview_of(call, extended_by(call.staff(), call.fields));
  extend(call.staff(), call.fields);
  return {call.id("assignment")};
}

SavedAssignment copy_to(const Call& call) {
  if (!contains(classes_of(call.context.db, call.teacher.id), call.id("to")))
    throw Refusal(Refusal::Unknown, "not-found");
  const Staff other{call.context, class_by_id(call.context.db, call.id("to")), call.teacher.code};
  return saved_view(call.context, other.group, copy_assignment(call.staff(), call.id("assignment"), other),
                    call.lang());
}

void act_as(const Call& call, Id student) {
  set_session_student(call.context.db, session_key(call.request.token), student);
}

}  // namespace

std::vector<Route> class_routes() {
  return {
      {"GET", "/api/classes", Access::Teacher, Lane::Reading, list_classes},
      {"POST", "/api/classes", Access::Teacher, Lane::Writing,
       [](const Call& call) { return NewClass{create_class(call.context, call.fields, &call.teacher).id}; }},
      {"POST", "/api/end-trial", Access::Teacher, Lane::Writing, [](const Call& call) { act_as(call, 0); }},
      {"GET", "/api/classes/{class}", Access::Staff, Lane::Reading,
       [](const Call& call) { return class_view(call.staff()); }},
      {"POST", "/api/classes/{class}", Access::Owner, Lane::Writing,
       [](const Call& call) { update_class(call.staff(), call.fields); }},
      {"POST", "/api/classes/{class}/assistants", Access::Owner, Lane::Writing,
       [](const Call& call) { return set_assistant(call.staff(), call.fields); }},
      {"POST", "/api/classes/{class}/delete", Access::Owner, Lane::Reports, delete_one},
      {"POST", "/api/classes/{class}/roster/rows", Access::Staff, Lane::Reports,
       [](const Call& call) { return first_rows(list_in(call.fields), encoding_in(call.fields)); },
       max_upload_bytes},
      {"POST", "/api/classes/{class}/trial", Access::Staff, Lane::Writing,
       [](const Call& call) { act_as(call, fresh_trial_student(call.staff()).id); }},
      {"GET", "/api/classes/{class}/roster", Access::Staff, Lane::Reports,
       [](const Call& call) { return roster_view(call.context.db, call.group, true); }},
      {"POST", "/api/classes/{class}/roster", Access::Staff, Lane::Reports, import_list, max_upload_bytes},
      {"POST", "/api/classes/{class}/passwords", Access::Staff, Lane::Reports,
       [](const Call& call) {
         return store_passwords(call.staff(), make_passwords(call.staff(), call.fields.texts("students")));
       }},
      {"POST", "/api/classes/{class}/active", Access::Staff, Lane::Writing,
       [](const Call& call) {
         set_active(call.staff(), call.fields.text("student"), call.fields.flag("active"));
       }},
      {"POST", "/api/classes/{class}/erase", Access::Owner, Lane::Reports,
       [](const Call& call) { erase(call.staff(), call.fields.text("student")); }},
      {"GET", "/api/classes/{class}/student-data", Access::Staff, Lane::Reports, export_student},
      {"GET", "/api/classes/{class}/practice", Access::Staff, Lane::Reports,
       [](const Call& call) { return practice_rules(call.staff(), call.typeset); }},
      {"POST", "/api/classes/{class}/practice", Access::Staff, Lane::Reports,
       [](const Call& call) { set_practice_rules(call.staff(), call.fields); }},
      {"GET", "/api/classes/{class}/assignments", Access::Staff, Lane::Reading,
       [](const Call& call) { return assignments_view(call.context.db, call.group); }},
      {"POST", "/api/classes/{class}/assignments", Access::Staff, Lane::Reports, assign},
      {"POST", "/api/classes/{class}/assignments/{assignment}/extension", Access::Staff, Lane::Reports,
       give_extension},
      {"POST", "/api/classes/{class}/assignments/{assignment}/copy", Access::Staff, Lane::Reports, copy_to},
      {"POST", "/api/classes/{class}/assignments/{assignment}/withdraw", Access::Staff, Lane::Writing,
       [](const Call& call) { withdraw_assignment(call.staff(), call.id("assignment")); }},
  };
}

}  // namespace misstep
