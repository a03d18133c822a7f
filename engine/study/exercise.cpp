#include "study/exercise.hpp"

#include "base/strings.hpp"
#include "study/offer.hpp"
#include "tutor/denial.hpp"
#include "tutor/walk.hpp"

namespace misstep {

bool practice_locked(std::span<const Assignment> assignments, Id student, std::string_view problem,
                     Time now) {
  return std::ranges::any_of(assignments, [&](const Assignment& assignment) {
    return assignment.opens_at <= now && contains(assignment.problems, problem) &&
           now < assignment.solutions_for(student);
  });
}

const Assignment* admit(std::span<const Assignment> assignments, const Student& student,
                        std::string_view problem, Id assignment, Time now) {
  if (assignment == 0) {
    if (practice_locked(assignments, student.id, problem, now))
      throw Refusal(Refusal::NotNow, "practice-locked");
    return nullptr;
  }
  const auto found = std::ranges::find(assignments, assignment, &Assignment::id);
  // First, or the refusal would tell what is in it.
  if (found != assignments.end() && found->opens_at > now && !student.trial)
    throw Refusal(Refusal::NotNow, "not-open-yet");
  if (found == assignments.end() || !contains(found->problems, problem))
    throw Refusal(Refusal::Unknown, "not-found");
  return &*found;
}

Exercise::Exercise(const Context& context, const Student& student, Id opening, Feedback feedback)
    : Exercise(context, student, opening_by_id(context, opening, feedback).value_or(Opening{})) {}

Exercise::Exercise(const Context& context, const Student& student, Opening opening)
    : context_(context), group_(class_by_id(context.db, student.class_id)), opening_(std::move(opening)) {
  if (opening_.student != student.id) throw Refusal(Refusal::Unknown, "not-found");
  const std::vector<Assignment> assignments = assignments_for(context.db, student);
  if (const Assignment* own =
          admit(assignments, student, opening_.problem, opening_.assignment, context.now)) {
    assignment_ = *own;
    rules_ = own->rules_for(student.id);
    // Another assignment may hold the same problem, perhaps on the same numbers.
    solutions_open_ = context.now >= own->solutions_for(student.id) &&
                      !practice_locked(assignments, student.id, opening_.problem, context.now);
  }
  if (const auto today = assignment_ ? nullptr : context.library.if_good(context.db, opening_.problem);
      today && Offer(context, student, assignments).is_secret(today->scheme->problem))
    throw Refusal(Refusal::NotNow, "practice-closed");
  openings_ = sibling_openings(context.db, opening_);
  progress_ = standing_of(opening_);
}

Standing Exercise::standing(Then then) const {
  std::vector<Opening> earlier;
  for (const Id id : openings_) {
    if (id < opening_.id)
      earlier.push_back(opening_by_id(context_, id, Feedback::Omitted).value_or(Opening{}));
  }
  std::vector<Round> rounds;
  for (const Opening& opening : earlier) rounds.push_back(opening.round());
  rounds.push_back(opening_.round());
  const std::array<Turn, 1> giving_up{{{.action = {Move::GiveUp}}}};
  if (then == Then::GivingUp) rounds.push_back({giving_up, &opening_.variant});
  if (then != Then::Now) rounds.emplace_back();
  return standing_of(opening_.parts_asked(), rounds, rules_);
}

bool Exercise::may_reflect() const {
  return variant().problem().reflection && !opening_.is_check() &&
         (progress_.solved() || (progress_.finished() && solutions_open_));
}

const Turn* Exercise::reflection() const {
  const auto found =
      std::ranges::find(opening_.turns, Move::Reflect, [](const Turn& turn) { return turn.action.move; });
  return found != opening_.turns.end() ? &*found : nullptr;
}

std::size_t Exercise::open_parts() const {
  return misstep::open_parts(variant().problem(), progress_, opening().turns);
}

const Question& Exercise::open_part(std::string_view id) const {
  const std::span open = std::span(variant().problem().parts).first(open_parts());
  const auto found = std::ranges::find(open, id, &Question::id);
  if (found == open.end()) throw Refusal(Refusal::NotNow, "part-locked");
  return *found;
}

void Exercise::require_allowed(const Action& action) const {
  require_open(group_);
  // These two change no score, so they outlast the round.
  if (action.move == Move::Reflect) {
    if (!may_reflect() || reflection() != nullptr) throw Refusal(Refusal::NotNow, "nothing-to-reflect-on");
    return;
  }
  if (action.move == Move::Deny) {
    const Turn* denied = denied_by(action, opening_.turns);
    if (denied == nullptr || !is_deniable(*denied) ||
        (denied->denial != Denial::None && action.working.empty()))
      throw Refusal(Refusal::NotNow, "nothing-to-deny");
    return;
  }
  if (!takes_moves()) throw Refusal(Refusal::NotNow, "opening-over");
  if (action.move == Move::GiveUp) {
    if (!solutions_open_) throw Refusal(Refusal::NotNow, "give-up-locked");
    return;
  }
  const PartStanding& part = progress_.parts[&open_part(action.part) - variant().problem().parts.data()];
  if (part.solved && !part.followed) throw Refusal(Refusal::NotNow, "part-solved");
  if ((action.move == Move::Help || action.move == Move::StepAnswer) && !rules_.step_help)
    throw Refusal(Refusal::NotNow, "no-step-help");
}

const Question* Exercise::waiting_in(const Question& part) const {
  return find_small_question(variant().problem(), part, waiting_question(opening_.turns, part.id)).question;
}

}  // namespace misstep
