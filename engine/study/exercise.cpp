#include "study/exercise.hpp"

#include "base/strings.hpp"
#include "study/offer.hpp"
#include "study/saving.hpp"
#include "tutor/denial.hpp"
#include "tutor/walk.hpp"

namespace misstep {

Exercise::Exercise(const Context& context, const Student& student, Id opening, Feedback feedback)
    : Exercise(context, student, opening_by_id(context, opening, feedback).value_or(Opening{})) {}

Exercise::Exercise(const Context& context, const Student& student, Opening opening)
    : context_(context),
      student_(student),
      group_(class_by_id(context.db, student.class_id)),
      opening_(std::move(opening)) {
  if (opening_.student != student.id) throw Refusal(Refusal::Unknown, "not-found");
  const std::vector<Assignment> assignments = assignments_for(context.db, student);
  if (const Assignment* own =
          admit(assignments, student, opening_.problem, opening_.assignment, context.now)) {
    assignment_ = *own;
    rules_ = rules_in(assignments, own->id, student.id);
    // Another assignment may hold the same problem, perhaps on the same numbers.
    solutions_open_ = context.now >= own->solutions_for(student.id) &&
                      !practice_locked(assignments, student.id, opening_.problem, context.now);
  }
  if (const auto today = assignment_ ? nullptr : context.library.if_good(context.db, opening_.problem);
      today && Offer(context, student, assignments).is_secret(today->scheme->problem))
    throw Refusal(Refusal::NotNow, "practice-closed");
  openings_ = sibling_openings(context.db, opening_);
  if (assignment_ && assignment_->exam) enter_exam(*assignment_, assignments);
  progress_ = standing_of(opening_);
}

void Exercise::enter_exam(const Assignment& exam, std::span<const Assignment> all) {
  release_ = exam.release_for(opening_.student, context_.now);
  // A later exam may use the problem again.
  solutions_open_ =
      release_ == Release::Solutions && !held_by_exam(all, opening_.student, opening_.problem, context_.now);
  is_being_written_ = exam.is_being_written(opening_.student, context_.now);
  opening_ = std::move(as_released({std::move(opening_)}, std::span(&exam, 1), context_.now)[0]);
  if (!is_sealed()) return;
  for (Turn& turn : last_typed_in(context_.db, opening_.id))
    opening_.turns.push_back(as_sealed(std::move(turn), variant()));
}

Standing Exercise::standing(Then then) const {
  std::vector<Opening> earlier;
  for (const Id id : openings_) {
    if (id < opening_.id && !opening_.in_exam)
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
  return variant().problem().reflection && !opening_.is_check() && !opening_.in_exam &&
         (progress_.solved() || (progress_.finished() && solutions_open_));
}

const Turn* Exercise::reflection() const {
  const auto found =
      std::ranges::find(opening_.turns, Move::Reflect, [](const Turn& turn) { return turn.action.move; });
  return found != opening_.turns.end() ? &*found : nullptr;
}

std::size_t Exercise::open_parts() const {
  if (opening_.in_exam) return variant().problem().parts.size();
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
  if (opening_.in_exam && (action.move != Move::Deny || !solutions_open_))
    return require_allowed_in_exam(action);
  if (is_one_of(action.move, {Move::Draft, Move::Flag})) throw Refusal(Refusal::NotNow, "only-in-exams");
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
  if (part.written && part.by_hand) throw Refusal(Refusal::NotNow, "already-marked");
  if (part.solved && !part.followed) throw Refusal(Refusal::NotNow, "part-solved");
  if ((action.move == Move::Help || action.move == Move::StepAnswer) && !rules_.step_help)
    throw Refusal(Refusal::NotNow, "no-step-help");
}

void Exercise::require_allowed_in_exam(const Action& action) const {
  if (!takes_moves()) throw Refusal(Refusal::NotNow, "exam-over");
  if (!is_one_of(action.move, {Move::Answer, Move::Draft, Move::Flag}))
    throw Refusal(Refusal::NotNow, "no-help-in-exams");
  static_cast<void>(open_part(action.part));
}

const Question* Exercise::waiting_in(const Question& part) const {
  return find_small_question(variant().problem(), part, waiting_question(opening_.turns, part.id)).question;
}

}  // namespace misstep
