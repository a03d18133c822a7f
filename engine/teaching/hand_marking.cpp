#include "teaching/hand_marking.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "grading/grade.hpp"
#include "io/secrets.hpp"
#include "store/reviews.hpp"
#include "study/opening.hpp"
#include "study/questions.hpp"
#include "teaching/assigning.hpp"

namespace misstep {
namespace {

/// The turns that hold a hand score for this part, on any numbers in the same assignment.
std::vector<const Turn*> hand_scored(std::span<const Opening> openings, const Opening& opening,
                                     std::string_view part) {
  std::vector<const Turn*> scored;
  for (const Opening& other : openings) {
    if (other.problem != opening.problem || other.assignment != opening.assignment) continue;
    for (const Turn& turn : other.turns) {
      if (turn.overridden && turn.action.part == part) scored.push_back(&turn);
    }
  }
  return scored;
}

/// A mark for an exam that the student has not started says that they sat it on paper, which ends their
/// sitting.
Opening opening_to_mark(const Staff& staff, const Student& student, const std::string& problem,
                        Id assignment) {
  const Context& context = staff.context;
  if (assignment == 0)
    return opening_by_id(context, open_problem(context, student, {problem, 0, false, random_seed()}),
                         Feedback::Omitted)
        .value();
  const Assignment given = assignment_numbered(context.db, staff.group, assignment);
  if (!given.audience.has(student) || !contains(given.problems_for(student.id), problem))
    throw Refusal(Refusal::Unknown, "not-found");
  if (given.opens_at > context.now) throw Refusal(Refusal::NotNow, "not-open-yet");
  if (Sitting sitting = given.exam.value_or(Exam{}).sitting_of(student.id);
      given.exam && !sitting.has_seen_it()) {
    sitting.started_at = sitting.handed_in_at = context.now;
    save(context.db, given.id, student.id, sitting);
  }
  OwnCopy copy = own_copy(context, student, given, problem);
  if (copy.opening.id == 0) add_opening(context.db, *copy.edition, copy.opening);
  return copy.opening;
}

}  // namespace

Id hand_score_of(std::span<const Opening> openings, const Opening& opening, std::string_view part) {
  Id latest = 0;
  for (const Turn* turn : hand_scored(openings, opening, part))
    latest = std::max(latest, turn->overridden->order);
  return latest;
}

void reply_to_dispute(const Staff& staff, Id dispute, const Fields& request) {
  Database& db = staff.context.db;
  const std::vector<Dispute> disputes = disputes_of_class(db, staff.group.id);
  const auto found = std::ranges::find(disputes, dispute, &Dispute::id);
  if (found == disputes.end()) throw Refusal(Refusal::Unknown, "not-found");
  require_as_shown(request, "replaces", found->reply);
  db.write([&] {
    set_reply(db, dispute, request.prose("reply", max_message_characters), staff.by, staff.context.now);
    staff.note("reply", student_by_id(db, found->student).value().code);
  });
}

void override_attempt(const Staff& staff, Id attempt, const Fields& request) {
  const Opening opening = opening_with(staff.context, attempt);
  const Student student = student_by_id(staff.context.db, opening.student).value_or(Student{});
  if (student.class_id != staff.group.id) throw Refusal(Refusal::Unknown, "not-found");
  const Opening told = opening_by_id(staff.context, opening.id, Feedback::AsTold).value();
  const Action& action = std::ranges::find(told.turns, attempt, &Turn::id)->action;
  if (action.part.empty()) refuse_field("attempt", "a move in one part");
  const std::vector<Opening> openings = openings_of(staff.context, student.id, opening.problem);
  require_as_shown(request, "replaces", std::to_string(hand_score_of(openings, opening, action.part)));
  if (request.flag("remove")) {
    return staff.change("remove-override", student.code, "", [&] {
      for (const Turn* turn : hand_scored(openings, opening, action.part))
        remove_override(staff.context.db, turn->id, staff.by, staff.context.now);
    });
  }
  const Override overridden{0, request.number("score", 0, 1), staff.by,
                            request.prose("reason", max_message_characters)};
  staff.change("override", student.code, fmt::format("{:.0f}%", 100 * overridden.score),
               [&] { add_override(staff.context.db, attempt, overridden, staff.context.now); });
}

void mark_attempts(const Staff& staff, const Fields& request) {
  constexpr std::size_t most = 5000;
  const Json* attempts = request.find("attempts");
  if (attempts == nullptr || !attempts->is_array() || attempts->empty() || attempts->size() > most)
    refuse_field("attempts", "a list");
  staff.context.db.write([&] {
    for (const Json& each : *attempts) {
      if (!each.is_object()) refuse_field("attempts", R"(like [{"attempt": 7, "replaces": 0}])");
      Json one = each;
      one["score"] = request.number("score", 0, 1);
      one["reason"] = request.prose("reason", max_message_characters);
      override_attempt(staff, Fields(one).whole("attempt", 1, max_id), Fields(one));
    }
  });
}

void mark_part(const Staff& staff, const Fields& request) {
  const Context& context = staff.context;
  context.db.write([&] {
    const Student student = student_named(context.db, staff.group, request.text("student"));
    const Opening opening =
        opening_to_mark(staff, student, request.text("problem"), request.whole("assignment", 0, max_id, 0));
    Turn mark{.at = context.now,
              .action = {Move::Mark, part_named(opening.variant.problem(), request.text("part")).id}};
    add_turn(context.db, opening, mark);
    override_attempt(staff, mark.id, request);
  });
}

std::vector<Id> disputed_attempts(const Staff& staff, bool answered_too) {
  std::vector<Id> attempts;
  for (const Dispute& dispute : disputes_of_class(staff.context.db, staff.group.id)) {
    if (answered_too || dispute.reply.empty()) attempts.push_back(dispute.attempt);
  }
  return attempts;
}

}  // namespace misstep
