#include "course/assigning.hpp"

#include <nlohmann/json.hpp>

#include "course/trial.hpp"
#include "math/strings.hpp"
#include "report/clock.hpp"
#include "store/refusal.hpp"

namespace misstep {
namespace {

constexpr std::size_t max_problems = 100;

std::vector<std::string> read_problems(const Course& course, const Fields& request) {
  std::vector<std::string> ids;
  for (const std::string& id : request.texts("problems")) {
    const std::string known = course.library.last_good(course.db, id)->source.id;
    if (!contains(ids, known)) ids.push_back(known);
  }
  if (ids.empty() || ids.size() > max_problems)
    throw Refusal(Refusal::BadInput, "needs-problems", {{"most", std::to_string(max_problems)}});
  return ids;
}

std::string solutions_text(const Assignment& assignment, const Zone& zone) {
  if (assignment.solutions_at == withheld) return "never";
  if (assignment.solutions_at == assignment.rules.due) return "due";
  return assignment.solutions_at <= assignment.opens_at ? "always" : zone.minute_of(assignment.solutions_at);
}

void read_times(const Fields& request, const Zone& zone, Time now, Assignment& assignment) {
  const std::string solutions =
      lower(trim(request.text("solutions", assignment.id != 0 ? solutions_text(assignment, zone) : "due")));
  if (request.has("opens") || assignment.id == 0)
    assignment.opens_at =
        trim(request.text("opens", "")).empty() ? now : zone.read(request.text("opens"), false);
  if (request.has("due"))
    assignment.rules.due = trim(request.text("due")).empty() ? never : zone.read(request.text("due"), true);
  if (assignment.rules.due <= assignment.opens_at) throw Refusal(Refusal::BadInput, "due-before-opening");
  if (solutions == "always" || solutions == "never" || solutions == "due") {
    assignment.solutions_at = solutions == "always"  ? 0
                              : solutions == "never" ? withheld
                                                     : assignment.rules.due;
  } else {
    assignment.solutions_at = zone.read(solutions, false);
  }
}

void read_rules(const Fields& request, Rules& rules) {
  rules.attempt_limit = static_cast<int>(request.whole("attempts", 0, 1000, rules.attempt_limit));
  rules.last_counts = request.flag("last_counts", rules.last_counts);
  rules.step_help = request.flag("step_help", rules.step_help);
  rules.guided_credit = request.number("help_credit", 0, 1, rules.guided_credit);
  rules.late_credit = request.number("late_credit", 0, 1, rules.late_credit);
}

Json fields_of(const Assignment& assignment, const Zone& zone) {
  const Rules& rules = assignment.rules;
  return {{"title", assignment.title},
          {"problems", assignment.problems},
          {"opens", zone.minute_of(assignment.opens_at)},
          {"due", rules.due == never ? "" : zone.minute_of(rules.due)},
          {"solutions", solutions_text(assignment, zone)},
          {"course_numbers", assignment.course_numbers},
          {"attempts", rules.attempt_limit},
          {"last_counts", rules.last_counts},
          {"step_help", rules.step_help},
          {"help_credit", rules.guided_credit},
          {"late_credit", rules.late_credit}};
}

}  // namespace

Assignment assignment_numbered(Database& db, const Class& group, Id assignment) {
  std::vector<std::string> numbers;
  for (Assignment& known : assignments_of(db, group.id)) {
    if (known.id == assignment) return std::move(known);
    numbers.push_back(std::to_string(known.id));
  }
  throw NotFound("assignment", std::to_string(assignment), numbers);
}

Id set_assignment(const Office& office, const Fields& request) {
  request.refuse_near_misses({"assignment", "title", "problems", "opens", "due", "solutions",
                              "course_numbers", "attempts", "last_counts", "step_help", "help_credit",
                              "late_credit"});
  const Course& course = office.course;
  const bool is_new = !request.has("assignment");
  Assignment assignment =
      is_new ? Assignment{.class_id = office.group.id}
             : assignment_numbered(course.db, office.group, request.whole("assignment", 1, max_id));
  if (is_new || request.has("title")) assignment.title = read_prose(request, "title");
  if (is_new || request.has("problems")) assignment.problems = read_problems(course, request);
  assignment.course_numbers = request.flag("course_numbers", assignment.course_numbers);
  read_times(request, Zone(office.group.time_zone), course.now, assignment);
  read_rules(request, assignment.rules);
  office.change(is_new ? "assign" : "change-assignment", "", assignment.title,
                [&] { save(course.db, assignment); });
  return assignment.id;
}

void extend(const Office& office, Id assignment, std::string_view student, std::string_view due) {
  Assignment extended = assignment_numbered(office.course.db, office.group, assignment);
  const Student known = student_named(office.course.db, office.group, student);
  extended.extensions.erase(known.id);
  if (!trim(due).empty()) {
    const Time until = extended.extensions[known.id] = Zone(office.group.time_zone).read(due, true);
    if (until <= extended.rules.due) throw Refusal(Refusal::BadInput, "no-extension");
  }
  office.change("extend", known.code, extended.title, [&] { save(office.course.db, extended); });
}

Id copy_assignment(const Office& from, Id assignment, const Office& to) {
  const Json fields =
      fields_of(assignment_numbered(from.course.db, from.group, assignment), Zone(from.group.time_zone));
  return set_assignment(to, Fields(fields));
}

void withdraw_assignment(const Office& office, Id assignment) {
  office.change("withdraw", "", assignment_numbered(office.course.db, office.group, assignment).title, [&] {
    if (!remove_assignment(office.course.db, assignment)) throw Refusal(Refusal::NotNow, "assignment-begun");
  });
}

Json saved_view(const Course& course, const Class& group, Id assignment, Lang lang) {
  Json view{{"assignment", assignment}};
  std::vector<std::string> problems = assignment_numbered(course.db, group, assignment).problems;
  std::erase_if(problems,
                [&](const std::string& id) { return !contains(course.library.contents()->ids, id); });
  for (const auto& [id, fault] : faulty_among(course.library, problems))
    view["warnings"].push_back(
        {{"problem", id},
         {"text", say({"teacher.assigned-with-faults", {{"problem", id}, {"fault", fault}}}, lang)}});
  return view;
}

Json assignments_view(Database& db, const Class& group) {
  const Zone zone(group.time_zone);
  Json views = Json::array();
  for (const Assignment& assignment : assignments_of(db, group.id)) {
    Json& view = views.emplace_back(Json{{"assignment", assignment.id}});
    view.update(fields_of(assignment, zone));
    view["extensions"] = Json::array();
    for (const auto& [student, due] : assignment.extensions) {
      view["extensions"].push_back(
          {{"student", student_by_id(db, student).value().code}, {"due", zone.minute_of(due)}});
    }
  }
  return views;
}

}  // namespace misstep
