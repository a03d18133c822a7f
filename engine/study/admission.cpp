#include "study/admission.hpp"

#include "base/refusal.hpp"
#include "base/strings.hpp"

namespace misstep {
namespace {

bool keeps_closed(const Assignment& assignment, Id student, std::string_view problem, Time now) {
  const bool has_begun =
      assignment.exam ? assignment.exam->sitting_of(student).has_seen_it() : assignment.opens_at <= now;
  return has_begun && contains(assignment.problems, problem) && now < assignment.solutions_for(student);
}

}  // namespace

const Assignment* running_exam(std::span<const Assignment> assignments, Id student, Time now) {
  const auto found = std::ranges::find_if(
      assignments, [&](const Assignment& each) { return each.is_being_written(student, now); });
  return found != assignments.end() ? &*found : nullptr;
}

void require_no_exam(std::span<const Assignment> assignments, Id student, Time now) {
  if (running_exam(assignments, student, now) != nullptr) throw Refusal(Refusal::NotNow, "exam-running");
}

bool practice_locked(std::span<const Assignment> assignments, Id student, std::string_view problem,
                     Time now) {
  return std::ranges::any_of(
      assignments, [&](const Assignment& each) { return keeps_closed(each, student, problem, now); });
}

bool held_by_exam(std::span<const Assignment> assignments, Id student, std::string_view problem, Time now) {
  return std::ranges::any_of(assignments, [&](const Assignment& each) {
    return each.exam && keeps_closed(each, student, problem, now);
  });
}

const Assignment* admit(std::span<const Assignment> assignments, const Student& student,
                        std::string_view problem, Id assignment, Time now) {
  const auto found = std::ranges::find(assignments, assignment, &Assignment::id);
  if (found == assignments.end() || !found->is_being_written(student.id, now))
    require_no_exam(assignments, student.id, now);
  if (assignment == 0) {
    if (practice_locked(assignments, student.id, problem, now))
      throw Refusal(Refusal::NotNow, "practice-locked");
    return nullptr;
  }
  // First, or the refusal would tell what is in it.
  if (found != assignments.end() && found->opens_at > now && !student.trial)
    throw Refusal(Refusal::NotNow, "not-open-yet");
  if (found == assignments.end() || !contains(found->problems, problem))
    throw Refusal(Refusal::Unknown, "not-found");
  if (!found->exam && held_by_exam(assignments, student.id, problem, now))
    throw Refusal(Refusal::NotNow, "in-unreleased-exam");
  return &*found;
}

}  // namespace misstep
