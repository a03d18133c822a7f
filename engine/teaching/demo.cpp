#include "teaching/demo.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "grading/grade.hpp"
#include "grading/key.hpp"
#include "grading/variants.hpp"
#include "report/class_report.hpp"
#include "store/staff.hpp"
#include "teaching/assigning.hpp"
#include "teaching/follow_up.hpp"
#include "teaching/simulated_student.hpp"

namespace misstep {
namespace {

constexpr int class_size = 32;
constexpr std::size_t problems_in_an_assignment = 3;
constexpr std::array trial_seeds{1, 2, 3};

Time days_ago(const Context& context, int days) { return context.now - days * one_day; }

/// A slip in the problem's first part that no rubric lists, for the teacher to discover.
const Edit* unlisted_mistake(const Edition& edition) {
  const Question& part = edition.scheme->problem.parts.front();
  if (!std::holds_alternative<NumberKind>(part.form.kind)) return nullptr;
  std::vector<const Edit*> edits = edition.scheme->edits_for(part);
  std::ranges::stable_sort(edits, std::greater{}, &Edit::weight);
  const auto found = std::ranges::find_if(edits, [&](const Edit* edit) {
    return std::ranges::all_of(trial_seeds, [&](int seed) {
      const Variant variant = draw_variant(edition.scheme, seed);
      const std::string answer = answer_after(*edit, variant, part);
      // Nobody believes an answer that is several times too large.
      const double ratio = std::strtod(answer.c_str(), nullptr) / Replay(variant.scope(), part).value(0);
      return ratio > 0.4 && ratio < 2.5 && grade(variant, part, answer).slip.has_value();
    });
  });
  return found != edits.end() ? *found : nullptr;
}

/// Whether the problem loads, and has numbers and answers on the seeds that are tried.
bool can_be_set(const Context& context, const std::string& id) {
  const auto edition = context.library.if_good(context.db, id);
  if (!edition) return false;
  try {
    return std::ranges::all_of(trial_seeds, [&](int seed) {
      const Variant variant = draw_variant(edition->scheme, seed);
      return std::ranges::all_of(variant.problem().parts,
                                 [&](const Question& part) { return key_holds(variant, part); });
    });
  } catch (const std::exception&) {
    return false;
  }
}

/// An assignment of a chapter's first few problems.
Assignment assignment_of(const Context& context, const Class& group, const Chapter& chapter) {
  Assignment assignment{
      .class_id = group.id,
      .title = fmt::format("{} · {}", chapter.title.in(Lang::En), chapter.title.in(Lang::Ko))};
  for (const std::string& id : chapter.problems) {
    if (assignment.problems.size() < problems_in_an_assignment && !contains(assignment.problems, id) &&
        can_be_set(context, id))
      assignment.problems.push_back(id);
  }
  return assignment;
}

/// One for each of the first two chapters. The first shows its solutions from the start.
std::vector<Assignment> set_assignments(const Context& context, const Class& group) {
  const auto contents = context.library.contents();
  std::vector<Chapter> chapters = contents->syllabus.chapters;
  if (chapters.empty()) chapters.push_back({everywhere("Demo"), contents->ids, {}});
  std::vector<Assignment> assignments;
  for (const Chapter& chapter : std::span(chapters).first(std::min<std::size_t>(2, chapters.size()))) {
    Assignment assignment = assignment_of(context, group, chapter);
    assignment.opens_at = days_ago(context, assignments.empty() ? 35 : 10);
    if (assignment.problems.empty()) continue;
    assignment.rules.due = (context.now / one_day + (assignments.empty() ? 8 : 15)) * one_day - 1;
    assignment.rules.late_credit = 0.5;
    assignment.rules.restores_credit = true;
    assignment.solutions_at = assignments.empty() ? assignment.opens_at : assignment.rules.due;
    save(context.db, assignment);
    assignments.push_back(assignment);
  }
  return assignments;
}

/// Those who ever turn up.
std::vector<SimulatedStudent> enrol_students(const Context& context, const Class& group, std::uint64_t seed) {
  std::vector<SimulatedStudent> students;
  for (int number = 1; number <= class_size; ++number) {
    Student student{.class_id = group.id,
                    .code = fmt::format("{:04}", number),
                    .name = fmt::format("Simulated {:02}", number),
                    .section = number <= class_size / 2 ? "A" : "B"};
    save(context.db, student);
    if (number % 11 != 0) students.emplace_back(context, student, seed);
  }
  return students;
}

/// `habit` is for the first problem.
void do_assignment(SimulatedStudent& simulated, const Assignment& assignment, double leaving,
                   const Edit* habit = nullptr) {
  simulated.return_at(assignment.opens_at);
  for (const std::string& problem : assignment.problems) {
    const bool finished = simulated.work({problem, assignment.id}, std::exchange(habit, nullptr));
    if (finished && simulated.chance(0.25)) simulated.work({problem, assignment.id, true});
    if (!finished || simulated.chance(leaving)) break;
  }
}

/// The teacher acts on the idea that most students hold.
void follow_up_in(const Context& then, const Class& group, std::vector<SimulatedStudent>& students) {
  const std::vector<IdeaRow> held = class_report({then, group}, Lang::En).held;
  if (held.empty()) return;
  const Json request{
      {"problem", *held[0].problems.begin()}, {"mistake", held[0].id}, {"title", "Follow-up · 보충 과제"}};
  const Assignment given = assignment_numbered(
      then.db, group, follow_up({then, group, demo_code}, Fields(request), Lang::En).assignment);
  for (SimulatedStudent& simulated : students) {
    if (given.audience.has(simulated.student()) && simulated.chance(0.9)) do_assignment(simulated, given, 0);
  }
}

void take_checks(std::vector<SimulatedStudent>& students, Time time) {
  for (SimulatedStudent& simulated : students) {
    simulated.return_at(time);
    while (simulated.chance(0.7)) simulated.take_a_check();
  }
}

/// On the last chapter. It stays open, for visitors who ask to sit it.
void hold_exam(const Context& context, const Class& group, std::vector<SimulatedStudent>& students) {
  const std::vector<Chapter> chapters = context.library.contents()->syllabus.chapters;
  if (chapters.size() <= 2) return;
  Assignment exam = assignment_of(context, group, chapters.back());
  if (exam.problems.empty()) return;
  exam.title = "Exam · 시험";
  exam.opens_at = days_ago(context, 3);
  exam.solutions_at = withheld;
  exam.audience.all = false;
  for (const SimulatedStudent& simulated : students) exam.audience.students.insert(simulated.student().id);
  exam.exam = Exam{.minutes = 50};
  save(context.db, exam);
  for (SimulatedStudent& simulated : students) {
    simulated.return_at(exam.opens_at);
    if (simulated.chance(0.9)) simulated.sit(exam);
  }
}

/// Five weeks: homework, a follow-up, checks, more homework, checks again, and an exam.
void simulate(const Context& context, const Class& group, const std::vector<Assignment>& assignments,
              std::uint64_t seed) {
  const auto first = context.library.last_good(context.db, assignments[0].problems[0]);
  const Edit* habit = unlisted_mistake(*first);
  std::vector<SimulatedStudent> students = enrol_students(context, group, seed);
  for (std::size_t i = 0; i < students.size(); ++i)
    do_assignment(students[i], assignments[0], 0, i % 5 == 1 ? habit : nullptr);
  follow_up_in({context.db, context.library, days_ago(context, 29)}, group, students);
  take_checks(students, days_ago(context, 21));
  const std::vector<std::string> practice = derivations_in(context);
  for (SimulatedStudent& simulated : students) {
    if (assignments.size() > 1) do_assignment(simulated, assignments[1], 0.3);
    for (const std::string& problem : practice) {
      if (simulated.chance(0.5)) simulated.work({problem});
    }
  }
  take_checks(students, days_ago(context, 6));
  hold_exam(context, group, students);
}

}  // namespace

std::vector<std::string> derivations_in(const Context& context) {
  std::vector<std::string> found;
  constexpr int most_looked_at = 100;
  const auto contents = context.library.contents();
  for (int looked_at = 0; const std::string& id : contents->ids) {
    if (found.size() == 2 || ++looked_at > most_looked_at) break;
    const auto edition = context.library.if_good(context.db, id);
    if (edition && edition->scheme->problem.parts.front().derivation &&
        !edition->scheme->problem.is_private && can_be_set(context, id))
      found.push_back(id);
  }
  return found;
}

void prepare_demo(const Context& context, std::uint64_t seed) {
  context.db.write([&] {
    const std::optional<Teacher> known = find_teacher(context.db, demo_code);
    if (known && known->password_hash.empty()) return;
    if (has_teachers(context.db) || !all_classes(context.db).empty())
      throw Refusal(Refusal::NotNow, "not-a-demo");
    Teacher teacher{.code = demo_code};
    save(context.db, teacher);
    Class group{.code = demo_code, .title = "Simulated class · 가상의 수업"};
    save(context.db, group);
    add_staff(context.db, group.id, teacher.id, false);
    if (const std::vector<Assignment> assignments = set_assignments(context, group); !assignments.empty())
      simulate(context, group, assignments, seed);
  });
}

}  // namespace misstep
