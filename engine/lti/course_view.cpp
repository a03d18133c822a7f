#include "lti/course_view.hpp"

#include "store/courses.hpp"
#include "store/outbox.hpp"
#include "store/platforms.hpp"
#include "teaching/assigning.hpp"

namespace misstep {

Nullable<CourseView> course_view(const Staff& staff, Lang lang) {
  Database& db = staff.context.db;
  const std::optional<LinkedCourse> course = course_of_class(db, staff.group.id);
  if (!course) return {};
  const std::string issuer = platform_by_id(db, course->platform).value().issuer;
  const std::map<Id, std::string> known = student_subjects(db, staff.group.id, issuer);
  std::vector<Student> students = students_of(db, staff.group.id);
  std::erase_if(students, std::not_fn(&Student::active));
  CourseView view{course->title, issuer,
                  !find_teacher(db, staff.by).value_or(Teacher{}).password_hash.empty(), students.size(),
                  static_cast<std::size_t>(std::ranges::count_if(
                      students, [&](const Student& each) { return known.contains(each.id); }))};
  const std::vector<Delivery> deliveries = deliveries_of_course(db, course->id);
  for (const Activity& activity : activities_of(db, course->id)) {
    const Assignment assignment = assignment_numbered(db, staff.group, activity.assignment);
    ActivityRow& row = view.activities.emplace_back(
        ActivityRow{activity.id, assignment.id, assignment.title, !activity.line_item.empty(),
                    assignment.release_for(0, staff.context.now) == Release::Nothing});
    for (const Delivery& delivery : deliveries) {
      if (delivery.activity != activity.id) continue;
      if (!delivery.trouble.empty()) {
        const Student student = student_by_id(db, delivery.student).value();
        row.undelivered.push_back(
            {student.code, student.name, delivery.trouble.in(lang), delivery.changes > 0});
      } else if (delivery.changes > 0) {
        ++row.waiting;
      } else if (!delivery.sent.empty()) {
        ++row.sent;
      }
    }
  }
  return nullable(true, std::move(view));
}

void resend_grades(const Staff& staff, const Fields& request) {
  const Id course = course_of_class(staff.context.db, staff.group.id).value_or(LinkedCourse{}).id;
  const std::vector<Activity> activities = activities_of(staff.context.db, course);
  const auto activity = std::ranges::find(activities, request.whole("activity", 1, max_id), &Activity::id);
  if (activity == activities.end()) throw Refusal(Refusal::Unknown, "not-found");
  send_again(staff.context.db, activity->id);
}

}  // namespace misstep
