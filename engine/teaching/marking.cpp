#include "teaching/marking.hpp"

#include <fmt/format.h>

#include "base/refusal.hpp"
#include "store/reviews.hpp"
#include "study/questions.hpp"

namespace misstep {

void reply_to_dispute(const Staff& staff, Id dispute, const Fields& request) {
  Database& db = staff.context.db;
  const std::vector<Dispute> disputes = disputes_of_class(db, staff.group.id);
  const auto found = std::ranges::find(disputes, dispute, &Dispute::id);
  if (found == disputes.end()) throw Refusal(Refusal::Unknown, "not-found");
  db.write([&] {
    set_reply(db, dispute, request.prose("reply", max_message_characters), staff.by);
    staff.note("reply", student_by_id(db, found->student).value().code);
  });
}

void override_attempt(const Staff& staff, Id attempt, const Fields& request) {
  const Opening opening = opening_with(staff.context, attempt);
  const Student student = student_by_id(staff.context.db, opening.student).value_or(Student{});
  if (student.class_id != staff.group.id) throw Refusal(Refusal::Unknown, "not-found");
  if (std::ranges::find(opening.turns, attempt, &Turn::id)->action.move == Move::GiveUp)
    refuse_field("attempt", "a move in one part");
  const Override overridden{0, request.number("score", 0, 1), staff.by,
                            request.prose("reason", max_message_characters)};
  staff.change("override", student.code, fmt::format("{:.0f}%", 100 * overridden.score),
               [&] { add_override(staff.context.db, attempt, overridden, staff.context.now); });
}

std::vector<Id> disputed_attempts(const Staff& staff, bool answered_too) {
  std::vector<Id> attempts;
  for (const Dispute& dispute : disputes_of_class(staff.context.db, staff.group.id)) {
    if (answered_too || dispute.reply.empty()) attempts.push_back(dispute.attempt);
  }
  return attempts;
}

}  // namespace misstep
