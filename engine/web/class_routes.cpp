#include <sodium.h>

#include <nlohmann/json.hpp>

#include "course/assigning.hpp"
#include "course/enrolment.hpp"
#include "report/exports.hpp"
#include "store/refusal.hpp"
#include "store/staff.hpp"
#include "web/route.hpp"

namespace misstep {
namespace {

Response done() { return json_response(Json::object()); }

std::string from_base64(const std::string& text) {
  std::string bytes(text.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                        text.size(), "\r\n", &size, nullptr, sodium_base64_VARIANT_ORIGINAL) != 0) {
    refuse_field("file", "base64");
  }
  return bytes.substr(0, size);
}

Response list_classes(const Call& call) {
  Json listed = Json::array();
  for (const Id id : classes_of(call.course.db, call.teacher.id)) {
    const Class group = class_by_id(call.course.db, id);
    listed.push_back(
        {{"number", id}, {"id", group.code}, {"title", group.title}, {"closed", group.closed_at != 0}});
  }
  return json_response(listed);
}

Response create(const Call& call) {
  return json_response({{"number", create_class(call.course, call.fields, &call.teacher).id}});
}
Response show(const Call& call) { return json_response(class_view(call.office())); }

Response update(const Call& call) {
  update_class(call.office(), call.fields);
  return done();
}

Response assistants(const Call& call) {
  if (!call.fields.flag("remove"))
    return json_response({{"password", add_assistant(call.office(), call.fields.text("id"))}});
  remove_assistant(call.office(), call.fields.text("id"));
  return done();
}

Response roster(const Call& call) { return json_response(roster_view(call.course.db, call.group, true)); }

Response import(const Call& call) {
  const Fields& request = call.fields;
  const Roster listed =
      request.has("file") ? read_roster(from_base64(request.text("file")), request.text("encoding", "UTF-8"))
                          : read_roster(request.text("text"));
  const Import how{request.flag("apply"), request.flag("deactivate_missing")};
  return {.then = [listed, how, group = call.group, by = call.teacher.code](const Course& course) {
    return json_response(import_roster({course, group, by}, listed, how));
  }};
}

Response passwords(const Call& call) {
  return {.then = [made = make_passwords(call.office(), call.fields.texts("students")), group = call.group,
                   by = call.teacher.code](const Course& course) {
    return json_response(store_passwords({course, group, by}, made));
  }};
}

Response activate(const Call& call) {
  set_active(call.office(), call.fields.text("student"), call.fields.flag("active"));
  return done();
}

Response erase_one(const Call& call) {
  erase(call.office(), call.fields.text("student"));
  return done();
}

Response export_one(const Call& call) {
  const Student student = student_named(call.course.db, call.group, call.fields.text("student"));
  return call.logged("export-student", student.code, "",
                     download("student.json", "application/json",
                              to_line(export_student(call.course.db, call.group, student))));
}

Response assignments(const Call& call) { return json_response(assignments_view(call.course.db, call.group)); }

/// The problems are checked once the assignment is stored, where that holds up no answer.
Response saved(const Call& call, const Class& group, Id assignment) {
  return {.then =
              [=, lang = call.voice.lang](const Course& course) {
                return json_response(saved_view(course, group, assignment, lang));
              },
          .lane = LaneKind::Reports};
}

Response assign(const Call& call) {
  return saved(call, call.group, set_assignment(call.office(), call.fields));
}

Response extension(const Call& call) {
  extend(call.office(), call.id("assignment"), call.fields.text("student"), call.fields.text("due", ""));
  return done();
}

Response copy(const Call& call) {
  const std::vector<Id> own = classes_of(call.course.db, call.teacher.id);
  if (std::ranges::find(own, call.id("to")) == own.end()) throw Refusal(Refusal::Unknown, "not-found");
  const Office other{call.course, class_by_id(call.course.db, call.id("to")), call.teacher.code};
  return saved(call, other.group, copy_assignment(call.office(), call.id("assignment"), other));
}

Response withdraw(const Call& call) {
  withdraw_assignment(call.office(), call.id("assignment"));
  return done();
}

Response trial(const Call& call) {
  set_session_student(call.course.db, session_key(call.request.token), fresh_trial_student(call.office()).id);
  return done();
}

Response end_trial(const Call& call) {
  set_session_student(call.course.db, session_key(call.request.token), 0);
  return done();
}

}  // namespace

std::span<const Route> class_routes() {
  static constexpr std::array routes{
      Route{"GET", "/api/classes", Access::Teacher, Lane::Reading, list_classes},
      Route{"POST", "/api/classes", Access::Teacher, Lane::Writing, create},
      Route{"POST", "/api/end-trial", Access::Teacher, Lane::Writing, end_trial},
      Route{"GET", "/api/classes/{class}", Access::Staff, Lane::Reading, show},
      Route{"POST", "/api/classes/{class}", Access::Owner, Lane::Writing, update},
      Route{"POST", "/api/classes/{class}/assistants", Access::Owner, Lane::Writing, assistants},
      Route{"POST", "/api/classes/{class}/trial", Access::Staff, Lane::Writing, trial},
      Route{"GET", "/api/classes/{class}/roster", Access::Staff, Lane::Reports, roster},
      Route{"POST", "/api/classes/{class}/roster", Access::Staff, Lane::Reports, import, max_upload_bytes},
      Route{"POST", "/api/classes/{class}/passwords", Access::Staff, Lane::Reports, passwords},
      Route{"POST", "/api/classes/{class}/active", Access::Staff, Lane::Writing, activate},
      Route{"POST", "/api/classes/{class}/erase", Access::Owner, Lane::Writing, erase_one},
      Route{"GET", "/api/classes/{class}/student-data", Access::Staff, Lane::Reports, export_one},
      Route{"GET", "/api/classes/{class}/assignments", Access::Staff, Lane::Reading, assignments},
      Route{"POST", "/api/classes/{class}/assignments", Access::Staff, Lane::Writing, assign},
      Route{"POST", "/api/classes/{class}/assignments/{assignment}/extension", Access::Staff, Lane::Writing,
            extension},
      Route{"POST", "/api/classes/{class}/assignments/{assignment}/copy", Access::Staff, Lane::Writing, copy},
      Route{"POST", "/api/classes/{class}/assignments/{assignment}/withdraw", Access::Staff, Lane::Writing,
            withdraw},
  };
  return routes;
}

}  // namespace misstep
