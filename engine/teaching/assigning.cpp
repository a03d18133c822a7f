#include "teaching/assigning.hpp"

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "io/clock.hpp"
#include "library/access.hpp"
#include "report/record.hpp"

namespace misstep {
namespace {

constexpr std::size_t max_problems = 100;

std::vector<std::string> known_problems(const Staff& staff, const std::vector<std::string>& typed) {
  std::vector<std::string> ids;
  for (const std::string& id : typed) {
    if (ids.size() > max_problems) break;
    const std::string known = usable_edition(staff.context, staff.by, id)->source.id;
    if (!contains(ids, known)) ids.push_back(known);
  }
  if (ids.empty() || ids.size() > max_problems)
    throw Refusal(Refusal::BadInput, "needs-problems", {{"most", std::to_string(max_problems)}});
  return ids;
}

Time release_time(const std::string& typed, const Assignment& assignment, const Zone& zone) {
  const std::string text = lower(trim(typed));
  if (text == "never") return withheld;
  return text == "due" || (text == "always" && assignment.exam) ? assignment.rules.due
         : text == "always"                                     ? 0
                                                                : zone.read(text, false);
}

/// As a teacher types them. One that is absent stays as it is.
struct Times {
  std::optional<std::string> opens, due, solutions, marks;
};

void set_times(const Times& times, const Zone& zone, Time now, Assignment& assignment) {
  const std::string solutions = times.solutions.value_or(
      assignment.id != 0 || assignment.exam ? release_text(assignment.solutions_at, assignment, zone)
                                            : "due");
  const std::string marks = times.marks.value_or(
      assignment.exam ? release_text(assignment.exam->marks_at, assignment, zone) : "never");
  if (times.opens || assignment.id == 0)
    assignment.opens_at = trim(times.opens.value_or("")).empty() ? now : zone.read(*times.opens, false);
  if (times.due) assignment.rules.due = trim(*times.due).empty() ? never : zone.read(*times.due, true);
  if (assignment.rules.due <= assignment.opens_at) throw Refusal(Refusal::BadInput, "due-before-opening");
  assignment.solutions_at = release_time(solutions, assignment, zone);
  if (assignment.exam) assignment.exam->marks_at = release_time(marks, assignment, zone);
}

/// What is decided by these stays as it is once a student has opened the assignment.
auto paper_of(const Assignment& assignment) {
  const bool is_drawn = assignment.exam || assignment.draw > 0;
  return std::tuple(
      assignment.exam.has_value(), assignment.draw,
      is_drawn ? std::set(assignment.problems.begin(), assignment.problems.end()) : std::set<std::string>());
}

void read_exam(const Fields& request, Assignment& assignment) {
  if (const bool is_exam = request.flag("exam", assignment.exam.has_value());
      is_exam != assignment.exam.has_value()) {
    assignment.exam = is_exam ? std::optional(Exam{}) : std::nullopt;
    assignment.solutions_at = is_exam ? withheld : assignment.rules.due;
  }
  if (!assignment.exam) {
    if (request.whole("minutes", 0, max_exam_minutes, 0) > 0 || !request.text("code", "").empty())
      throw Refusal(Refusal::BadInput, "not-an-exam");
    return;
  }
  Exam& exam = *assignment.exam;
  exam.minutes = static_cast<int>(request.whole("minutes", 0, max_exam_minutes, exam.minutes));
  if (const auto code = request.text_if_any("code"))
    exam.code = trim(*code).empty() ? "" : request.prose("code", 100);
}

void read_variety(const Fields& request, Assignment& assignment) {
  const auto count = std::ssize(assignment.problems);
  assignment.draw = static_cast<std::size_t>(
      request.whole("draw", 0, count, std::min<std::int64_t>(assignment.draw, count)));
  assignment.shuffled = request.flag("shuffle", assignment.shuffled);
  if (request.has("points")) assignment.points = request.numbers_by_name("points");
  for (const auto& [problem, points] : request.numbers_by_name("points")) {
    if (!contains(assignment.problems, problem))
      throw NotFound("problem of this assignment", problem, assignment.problems);
    if (!(points >= 0 && points <= 1000)) refuse_field("points", "from 0 to 1000");
  }
  std::erase_if(assignment.points, [&](const auto& entry) {
    return entry.second == 1 || !contains(assignment.problems, entry.first);
  });
}

void read_rules(const Fields& request, Rules& rules) {
  rules.attempt_limit = static_cast<int>(request.whole("attempts", 0, 1000, rules.attempt_limit));
  rules.last_counts = request.flag("last_counts", rules.last_counts);
  rules.step_help = request.flag("step_help", rules.step_help);
  rules.guided_credit = request.number("help_credit", 0, 1, rules.guided_credit);
  rules.late_credit = request.number("late_credit", 0, 1, rules.late_credit);
  rules.restores_credit = request.flag("restore_credit", rules.restores_credit);
}

/// A section's name may be typed in any letter case.
std::string known_section(const Staff& staff, const std::string& typed) {
  std::vector<std::string> sections;
  for (const Student& student : students_of(staff.context.db, staff.group.id)) {
    if (!student.section.empty() && !contains(sections, student.section)) sections.push_back(student.section);
  }
  if (typed.empty() || contains(sections, typed)) return typed;
  const auto found =
      std::ranges::find(sections, lower(typed), [](const std::string& name) { return lower(name); });
  if (found == sections.end()) throw NotFound("section", typed, sections);
  return *found;
}

/// With neither a section nor students, it is the whole class.
void read_audience(const Staff& staff, const Fields& request, Audience& audience) {
  if (!request.has("section") && !request.has("students")) return;
  if (const std::string section(trim(request.text("section", audience.section))); section != audience.section)
    audience.section = known_section(staff, section);
  if (request.has("students")) audience.students.clear();
  for (const std::string& code : request.texts("students"))
    audience.students.insert(student_named(staff.context.db, staff.group, code).id);
  audience.all = audience.section.empty() && audience.students.empty();
}

}  // namespace

Assignment edited_by(const Staff& staff, const Fields& request) {
  request.refuse_near_misses({"assignment",  "title",          "problems",       "opens",       "due",
                              "solutions",   "course_numbers", "attempts",       "last_counts", "step_help",
                              "help_credit", "late_credit",    "restore_credit", "section",     "students",
                              "exam",        "minutes",        "code",           "marks",       "draw",
                              "shuffle",     "points"});
  const Context& context = staff.context;
  const Zone zone(staff.group.time_zone);
  const bool is_new = !request.has("assignment");
  Assignment assignment =
      is_new ? Assignment{.class_id = staff.group.id}
             : assignment_numbered(context.db, staff.group, request.whole("assignment", 1, max_id));
  if (!is_new) require_as_shown(request, "stamp", assignment_row(context.db, assignment, zone).stamp);
  const auto paper = paper_of(assignment);
  if (is_new || request.has("title")) assignment.title = request.prose("title");
  if (is_new || request.has("problems"))
    assignment.problems = known_problems(staff, request.texts("problems"));
  assignment.course_numbers = request.flag("course_numbers", assignment.course_numbers);
  read_exam(request, assignment);
  read_variety(request, assignment);
  if (!is_new && paper != paper_of(assignment) && has_been_opened(context.db, assignment.id))
    throw Refusal(Refusal::NotNow, "paper-is-set");
  set_times({request.text_if_any("opens"), request.text_if_any("due"), request.text_if_any("solutions"),
             request.text_if_any("marks")},
            zone, context.now, assignment);
  read_rules(request, assignment.rules);
  read_audience(staff, request, assignment.audience);
  return assignment;
}

Id set_assignment(const Staff& staff, const Fields& request) {
  Assignment assignment;
  staff.context.db.write([&] {
    assignment = edited_by(staff, request);
    staff.change(assignment.id == 0 ? "assign" : "change-assignment", "", assignment.title,
                 [&] { save(staff.context.db, assignment); });
  });
  return assignment.id;
}

Assignment extended_by(const Staff& staff, const Fields& request) {
  Assignment extended =
      assignment_numbered(staff.context.db, staff.group, request.whole("assignment", 1, max_id));
  const Student named = student_named(staff.context.db, staff.group, request.text("student"));
  const Id student = named.id;
  if (!extended.audience.has(named) && !extended.extensions.contains(student))
    throw Refusal(Refusal::BadInput, "not-assigned", {{"id", named.code}});
  const Zone zone(staff.group.time_zone);
  const auto former = extended.extensions.extract(student);
  require_as_shown(request, "replaces", former ? zone.minute_of(former.mapped()) : "");
  if (const std::string due = request.text("due", ""); !trim(due).empty()) {
    extended.extensions[student] = zone.read(due, true);
    if (extended.extensions[student] <= extended.rules.due) throw Refusal(Refusal::BadInput, "no-extension");
  }
  return extended;
}

void extend(const Staff& staff, const Fields& request) {
  Database& db = staff.context.db;
  db.write([&] {
    Assignment extended = extended_by(staff, request);
    staff.change("extend", student_named(db, staff.group, request.text("student")).code, extended.title,
                 [&] { save(db, extended); });
  });
}

int count_lowered(const Staff& staff, const Assignment& edited) {
  if (edited.id == 0) return 0;
  const ClassRecord all(staff.context, staff.group, {edited.id});
  return static_cast<int>(std::ranges::count_if(all.students, [&](const Student& student) {
    Record record = all.record_of(student);
    const double before = record.score_in(all.assignments.at(0));
    const bool leaves_the_totals = edited.opens_at > staff.context.now || !edited.audience.has(student);
    return (leaves_the_totals
                ? 0
                : Record(student, std::move(record.openings), std::span(&edited, 1)).score_in(edited)) <
           before - 1e-12;
  }));
}

Id copy_assignment(const Staff& from, Id assignment, const Staff& to) {
  const Assignment original = assignment_numbered(from.context.db, from.group, assignment);
  const AssignmentRow shown = assignment_row(from.context.db, original, Zone(from.group.time_zone));
  Assignment copy{.class_id = to.group.id,
                  .title = original.title,
                  .problems = known_problems(to, original.problems),
                  .course_numbers = original.course_numbers,
                  .rules = original.rules,
                  .draw = original.draw,
                  .shuffled = original.shuffled,
                  .points = original.points};
  if (original.exam) copy.exam = {.minutes = original.exam->minutes, .code = original.exam->code};
  if (to.group.id == from.group.id) copy.audience = original.audience;
  set_times({shown.opens, shown.due, shown.solutions, shown.marks}, Zone(to.group.time_zone), to.context.now,
            copy);
  to.change("assign", "", copy.title, [&] { save(to.context.db, copy); });
  return copy.id;
}

void withdraw_assignment(const Staff& staff, Id assignment) {
  staff.change("withdraw", "", assignment_numbered(staff.context.db, staff.group, assignment).title, [&] {
    if (!remove_assignment(staff.context.db, assignment)) throw Refusal(Refusal::NotNow, "assignment-begun");
  });
}

}  // namespace misstep
