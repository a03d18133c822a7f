#include "report/record.hpp"

#include <nlohmann/json.hpp>

namespace misstep {

bool Work::begun() const {
  return std::ranges::any_of(
      openings, [](const Opening* opening) { return opening->in_exam || !opening->turns.empty(); });
}

Record::Record(Student who, std::vector<Opening> opened, std::span<const Assignment> assignments)
    : student(std::move(who)), openings(std::move(opened)) {
  for (const Opening& opening : openings) {
    if (opening.is_check()) {
      checks.push_back({&opening.variant.problem(), 0, {&opening}, standing_of(opening)});
      continue;
    }
    const Work* known = find_work(opening.problem, opening.assignment);
    Work& work = known != nullptr ? works[known - works.data()] : works.emplace_back();
    work.problem = &opening.variant.problem();
    work.assignment = opening.assignment;
    work.openings.push_back(&opening);
  }
  for (Work& work : works) {
    std::vector<Round> rounds;
    for (const Opening* opening : work.openings) rounds.push_back(opening->round());
    // A second sitting takes the first one's place.
    if (work.openings.back()->in_exam) rounds = {rounds.back()};
    work.standing =
        standing_of(work.problem->parts, rounds, rules_in(assignments, work.assignment, student.id));
  }
}

const Work* Record::find_work(std::string_view problem, Id assignment) const {
  const auto found = std::ranges::find_if(
      works, [&](const Work& work) { return work.assignment == assignment && work.problem->id == problem; });
  return found != works.end() ? &*found : nullptr;
}

const Work* Record::best_work(std::string_view problem) const {
  const auto rank = [](const Work& work) { return std::pair(work.assignment != 0, work.standing.score()); };
  const Work* best = nullptr;
  for (const Work& work : works) {
    if (work.problem->id == problem && work.begun() && (best == nullptr || rank(work) > rank(*best)))
      best = &work;
  }
  return best;
}

bool Record::has_begun(const Assignment& assignment) const {
  return std::ranges::any_of(
      works, [&](const Work& work) { return work.assignment == assignment.id && work.begun(); });
}

Rules rules_in(std::span<const Assignment> assignments, Id assignment, Id student) {
  const auto found = std::ranges::find(assignments, assignment, &Assignment::id);
  if (found == assignments.end()) return {};
  // An exam takes nothing late, and gives no help to pay for.
  return found->exam ? Rules{.step_help = false, .assigned = true} : found->rules_for(student);
}

double Record::score_in(const Assignment& assignment) const {
  double earned = 0;
  const double possible = assignment.points_for(student.id);
  for (const std::string& problem : assignment.problems_for(student.id)) {
    const Work* work = find_work(problem, assignment.id);
    earned += work != nullptr ? assignment.points_of(problem) * work->standing.score() : 0;
  }
  return possible > 0 ? earned / possible : 0;
}

bool Record::is_pending(const Assignment& assignment) const {
  return std::ranges::any_of(
      works, [&](const Work& work) { return work.assignment == assignment.id && work.standing.pending(); });
}

std::vector<Opening> released_openings_of(const Context& context, Id student,
                                          std::span<const Assignment> assignments) {
  return as_released(openings_of(context, student), assignments, context.now);
}

std::vector<Opening> as_released(std::vector<Opening> openings, std::span<const Assignment> assignments,
                                 Time now) {
  for (Opening& opening : openings) {
    if (!opening.in_exam) continue;
    const auto exam = std::ranges::find(assignments, opening.assignment, &Assignment::id);
    const Release release =
        exam != assignments.end() ? exam->release_for(opening.student, now) : Release::Nothing;
    if (release == Release::Nothing) opening.turns.clear();
    if (release != Release::Marks) continue;
    for (Turn& turn : opening.turns) {
      const Result& result = turn.reply.result;
      turn.reply = {.result = {.verdict = result.verdict, .score = result.score, .read_as = result.read_as}};
    }
  }
  return openings;
}

ClassRecord::ClassRecord(Context given, Class whose, Selection selected)
    : context(std::move(given)),
      group(std::move(whose)),
      selection(std::move(selected)),
      assignments(assignments_of(context.db, group.id)) {
  std::ranges::copy_if(assignments, std::back_inserter(follow_ups), &Assignment::is_follow_up);
  if (selection.student.empty()) students = students_of(context.db, group.id);
  if (const auto one = find_student(context.db, group.id, selection.student); one && !one->trial)
    students = {*one};
  if (selection.assignment != 0) {
    std::erase_if(assignments, [&](const Assignment& other) { return other.id != selection.assignment; });
    std::erase_if(students, [&](const Student& each) {
      return !assignments.empty() && !assignments[0].audience.has(each);
    });
  }
  if (!selection.inactive_too) std::erase_if(students, std::not_fn(&Student::active));
}

Record ClassRecord::record_of(const Student& student) const {
  std::vector<Opening> openings;
  context.db.read([&] {
    openings = selection.problem.empty()
                   ? openings_of(context, student.id, selection.feedback)
                   : openings_of(context, student.id, selection.problem, selection.feedback);
  });
  if (selection.assignment != 0)
    std::erase_if(openings,
                  [&](const Opening& opening) { return opening.assignment != selection.assignment; });
  if (selection.only_released) openings = as_released(std::move(openings), assignments, context.now);
  return {student, std::move(openings), assignments};
}

MasteryModel mastery_model_of(const Class& group) {
  if (group.mastery_weights.empty()) return {};
  const auto stored = nlohmann::json::parse(group.mastery_weights);
  return {stored.at("weights"), stored.at("skills")};
}

std::string mastery_weights_text(const MasteryModel& model) {
  return nlohmann::json{{"weights", model.weights}, {"skills", model.skill_terms}}.dump();
}

}  // namespace misstep
