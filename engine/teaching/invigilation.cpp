#include "teaching/invigilation.hpp"

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "io/clock.hpp"
#include "store/log.hpp"
#include "teaching/assigning.hpp"

namespace misstep {
namespace {

Assignment exam_named(const Staff& staff, const Fields& request) {
  Assignment assignment =
      assignment_numbered(staff.context.db, staff.group, request.whole("assignment", 1, max_id));
  if (!assignment.exam) throw Refusal(Refusal::BadInput, "not-an-exam");
  return assignment;
}

Student candidate_named(const Staff& staff, const Assignment& exam, const Fields& request) {
  Student student = student_named(staff.context.db, staff.group, request.text("student"));
  if (!exam.audience.has(student)) throw Refusal(Refusal::BadInput, "not-assigned", {{"id", student.code}});
  return student;
}

/// The exam is stored too, since its last end may have moved.
void save_sitting(Database& db, Assignment& exam, Id student, const Sitting& sitting) {
  exam.exam.value().sittings[student] = sitting;
  save(db, exam.id, student, sitting);
  save(db, exam);
}

}  // namespace

ExamView exam_view(const Staff& staff, const Fields& request) {
  const Context& context = staff.context;
  const Assignment assignment = exam_named(staff, request);
  const Exam& exam = assignment.exam.value();
  ExamView view{assignment.id,
                assignment.title,
                exam.code,
                exam.minutes,
                exam.extra_minutes,
                exam.last_end == never ? "" : Zone(staff.group.time_zone).minute_of(exam.last_end),
                release_names.of(assignment.release_for(0, context.now))};
  std::map<Id, Saves> saves = saves_in(context.db, assignment.id);
  for (const Student& student : students_of(context.db, staff.group.id)) {
    if (!student.active || !assignment.audience.has(student)) continue;
    const Sitting sitting = exam.sitting_of(student.id);
    const Time end = assignment.sitting_end(student.id);
    const Saves& own = saves[student.id];
    view.students.push_back(
        {student.code, student.name, sitting_state_names.of(assignment.state_of(student, context.now)),
         sitting.number, sitting.extra_minutes, own.parts,
         nullable(assignment.is_being_written(student.id, context.now) && end != never, end - context.now),
         nullable(own.last_at != 0, context.now - own.last_at)});
  }
  return view;
}

void give_extra_time(const Staff& staff, const Fields& request) {
  Database& db = staff.context.db;
  db.write([&] {
    Assignment assignment = exam_named(staff, request);
    Exam& exam = assignment.exam.value();
    if (exam.released != Release::Nothing && !request.has("student"))
      throw Refusal(Refusal::NotNow, "exam-released");
    const auto minutes = static_cast<int>(request.whole("minutes", 0, max_exam_minutes));
    const Student student = request.has("student") ? candidate_named(staff, assignment, request) : Student{};
    Sitting sitting = exam.sitting_of(student.id);
    if (assignment.release_for(student.id, staff.context.now) != Release::Nothing && sitting.started_at != 0)
      throw Refusal(Refusal::NotNow, "exam-released");
    int& extra = student.id != 0 ? sitting.extra_minutes : exam.extra_minutes;
    require_as_shown(request, "replaces", std::to_string(extra));
    extra = minutes;
    staff.change("extra-time", student.code, assignment.title + ": " + std::to_string(minutes), [&] {
      student.id != 0 ? save_sitting(db, assignment, student.id, sitting) : save(db, assignment);
    });
  });
}

void give_second_sitting(const Staff& staff, const Fields& request) {
  Database& db = staff.context.db;
  db.write([&] {
    Assignment assignment = exam_named(staff, request);
    const Student student = candidate_named(staff, assignment, request);
    if (assignment.is_being_written(student.id, staff.context.now))
      throw Refusal(Refusal::NotNow, "still-writing", {{"count", "1"}});
    if (const std::string due = request.text("due", ""); !trim(due).empty())
      assignment.extensions[student.id] = Zone(staff.group.time_zone).read(due, true);
    if (assignment.window_end(student.id) <= staff.context.now)
      throw Refusal(Refusal::BadInput, "sitting-needs-time");
    const Sitting first = assignment.exam.value().sitting_of(student.id);
    const Sitting second{
        .number = first.started_at != 0 ? first.number + 1 : std::max(2, first.number),
        .extra_minutes = first.extra_minutes,
        .after_opening = first.started_at != 0 ? mark_of_log(db).opening : first.after_opening};
    staff.change("second-sitting", student.code, assignment.title,
                 [&] { save_sitting(db, assignment, student.id, second); });
  });
}

void release_exam(const Staff& staff, const Fields& request) {
  const std::optional<Release> what = release_names.find(lower(request.text("what")));
  if (!what) refuse_field("what", "marks, solutions or nothing");
  Database& db = staff.context.db;
  db.write([&] {
    Assignment assignment = exam_named(staff, request);
    const auto writing = std::ranges::count_if(students_of(db, staff.group.id), [&](const Student& student) {
      return student.active && assignment.is_being_written(student.id, staff.context.now);
    });
    if (writing > 0 && what != Release::Nothing)
      throw Refusal(Refusal::NotNow, "still-writing", {{"count", std::to_string(writing)}});
    Exam& exam = assignment.exam.value();
    // A set time that has passed would release it again at once.
    if (*what < assignment.release_for(0, staff.context.now))
      assignment.solutions_at = exam.marks_at = withheld;
    exam.released = *what;
    staff.change("release-" + std::string(release_names.of(*what)), "", assignment.title,
                 [&] { save(db, assignment); });
  });
}

}  // namespace misstep
