#include "teaching/demo_visit.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "library/drafting.hpp"
#include "people/roll.hpp"
#include "teaching/demo.hpp"
#include "teaching/simulated_student.hpp"

namespace misstep {
namespace {

Student new_guest(const Context& context, const Class& group) {
  Student guest{.class_id = group.id};
  for (int number = 1; guest.code.empty() || find_student(context.db, group.id, guest.code); ++number)
    guest.code = fmt::format("guest-{}", number);
  save(context.db, guest);
  return guest;
}

void do_last_weeks_homework(const Context& context, const Student& guest) {
  const Time then = context.now - 8 * one_day;
  SimulatedStudent past(context, guest, 1);
  past.err_and_recover();
  past.return_at(then);
  for (const Assignment& assignment : assignments_for(context.db, guest)) {
    for (const std::string& problem : assignment.problems) {
      if (assignment.opens_at < then) past.work({problem, assignment.id});
    }
  }
}

std::string marked_working_page(const Context& context, const Student& guest) {
  const std::vector<std::string> problems = derivations_in(context);
  if (problems.empty()) return "";
  SimulatedStudent begun({context.db, context.library, context.now - 300}, guest, 1);
  return fmt::format("/problem/{}", begun.start_with_a_slip(problems[0]));
}

std::string exam_page(const Context& context, const Student& guest) {
  for (Assignment& assignment : assignments_of(context.db, guest.class_id)) {
    if (!assignment.exam) continue;
    assignment.audience.students.insert(guest.id);
    save(context.db, assignment);
    return fmt::format("/exam/{}", assignment.id);
  }
  return "";
}

std::string editor_page(const Author& author, const Class& group) {
  const std::vector<Assignment> assignments = assignments_of(author.context.db, group.id);
  if (assignments.empty()) return "/new";
  const Json request{{"copy_of", std::ranges::min(assignments, {}, &Assignment::id).problems[0]}};
  return "/edit/" + start_draft(author, Fields(request));
}

}  // namespace

DemoVisit visit_demo(const Context& context, const Fields& request) {
  const Class group = class_named(context.db, demo_code);
  const std::string shown = request.text("show", "");
  if (request.flag("teacher") || shown == "follow-up" || shown == "editor") {
    const Teacher teacher = find_teacher(context.db, demo_code).value();
    return {{.teacher = teacher.id},
            shown == "editor"      ? editor_page({context, teacher}, group)
            : shown == "follow-up" ? fmt::format("/class/{}/report", group.id)
                                   : ""};
  }
  const Student guest = new_guest(context, group);
  if (request.flag("returning")) do_last_weeks_homework(context, guest);
  return {{.student = guest.id},
          shown == "working" ? marked_working_page(context, guest)
          : shown == "exam"  ? exam_page(context, guest)
                             : ""};
}

}  // namespace misstep
