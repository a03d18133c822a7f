#include "lti/arrival.hpp"

#include <fmt/format.h>

#include "io/clock.hpp"
#include "lti/course_list.hpp"
#include "lti/linking.hpp"
#include "people/sign_in.hpp"
#include "store/staff.hpp"
#include "teaching/assigning.hpp"

namespace misstep {
namespace {

Id new_class_for(Database& db, const Launch& launch) {
  Class group{.code = free_code(launch.course_label,
                                [&](const std::string& code) { return find_class(db, code).has_value(); }),
              .title = launch.course.title,
              .time_zone = launch.time_zone};
  try {
    static_cast<void>(Zone(group.time_zone));
  } catch (const Refusal&) {
    group.time_zone = "UTC";
  }
  save(db, group);
  return group.id;
}

LinkedCourse course_for(Database& db, const Launch& launch, const std::optional<LinkedCourse>& known) {
  LinkedCourse course = launch.course;
  if (known) {
    std::tie(course.id, course.class_id) = std::tie(known->id, known->class_id);
    if (course.members_url.empty()) course.members_url = known->members_url;
  } else {
    course.class_id = new_class_for(db, launch);
  }
  save(db, course);
  return course;
}

Student student_for(Database& db, const Class& group, const Member& member) {
  if (const auto known = student_by_id(db, student_in(db, group.id, member.identity))) {
    if (!known->active) throw Refusal(Refusal::Forbidden, "lti-inactive");
    return *known;
  }
  require_open(group);
  // Some platforms let people type their own school id, so only a teacher joins two accounts by it.
  if (const auto twin = find_student(db, group.id, member.school_id);
      twin && !identity_of_student(db, twin->id))
    throw Refusal(Refusal::NotNow, "lti-awaits-list");
  return enrol_member(db, group.id, member);
}

/// 0 if the launch names none that this class has.
Id note_activity(const Context& context, const LinkedCourse& course, Activity activity) {
  if (activity.token.empty()) return 0;
  activity.course = course.id;
  activity.assignment = assignment_behind(context, course, activity.token);
  // A launch by one who is not graded may name no column.
  for (const Activity& known : activities_of(context.db, course.id)) {
    if (known.resource == activity.resource && activity.line_item.empty())
      activity.line_item = known.line_item;
  }
  if (activity.assignment != 0) save(context.db, activity);
  return activity.assignment;
}

std::string page_for(const Context& context, const Launch& launch, const LinkedCourse& course,
                     bool is_first_teacher) {
  const Id assignment = note_activity(context, course, launch.activity);
  const bool is_lost = assignment == 0 && !launch.activity.token.empty();
  if (launch.member.role == CourseRole::Student)
    return assignment != 0 || is_lost ? fmt::format("/?assignment={}", assignment) : "/";
  const std::string start = fmt::format("/class/{}/", course.class_id);
  if (launch.link_request)
    return start + "course?pick=" + keep_link_request(context, course.id, *launch.link_request);
  if (is_lost || is_first_teacher) return start + (is_lost ? "course?lost=true" : "course");
  return start + (assignment != 0 ? fmt::format("report?assignment={}", assignment) : "report");
}

}  // namespace

Arrival arrive(const Context& context, Gateway& gateway, const Launch& launch) {
  Database& db = context.db;
  const Member& member = launch.member;
  const bool is_student = member.role == CourseRole::Student;
  if (member.role == CourseRole::None || (is_student && launch.link_request))
    throw Refusal(Refusal::Forbidden, "lti-no-role");
  Arrival arrival;
  LinkedCourse course;
  Teacher teacher;
  bool is_first_teacher = false;
  bool had_list = false;
  db.write([&] {
    const auto known =
        find_course(db, launch.course.platform, launch.course.deployment, launch.course.context);
    had_list = known && !known->members_url.empty();
    course = course_for(db, launch, known);
    is_first_teacher = !is_student && staff_of(db, course.class_id).empty();
    if (!is_student) teacher = take_on(db, course.class_id, member);
    if (teacher.disabled) throw Refusal(Refusal::Forbidden, "lti-inactive");
    const Id student = is_student ? student_for(db, class_by_id(db, course.class_id), member).id : 0;
    arrival = {begin_session(context, {student, teacher.id}),
               page_for(context, launch, course, is_first_teacher)};
  });
  // Moodle names no list while an activity is being added, which is most teachers' first launch.
  if (is_student || (had_list && !is_first_teacher)) return arrival;
  try {
    const Staff staff{context, class_by_id(db, course.class_id), teacher.code};
    const std::vector<Member> members = fetch_members(context, gateway, course);
    // Students who came by another way must be paired by a teacher.
    if (student_subjects(db, course.class_id, member.identity.issuer).size() ==
        students_of(db, course.class_id).size())
      apply_list(staff, course, members, {});
  } catch (const Refusal&) {
    // The class works without its list, and the page that they land on fetches it or says why not.
    return arrival;
  }
  return arrival;
}

}  // namespace misstep
