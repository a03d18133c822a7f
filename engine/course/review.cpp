#include "course/review.hpp"

#include <fmt/format.h>

#include "store/log.hpp"
#include "store/refusal.hpp"
#include "store/reviews.hpp"

namespace misstep {
namespace {

constexpr std::size_t max_message_characters = 5000;
constexpr std::ptrdiff_t max_waiting_questions = 20;

Student author_of(Database& db, Id attempt) {
  const std::optional<Opening> opening =
      opening_by_id(db, opening_of_attempt(db, attempt), Feedback::Omitted);
  return student_by_id(db, opening ? opening->student : 0).value_or(Student{});
}

}  // namespace

void ask_about_attempt(const Course& course, const Student& student, Id attempt, const Fields& request) {
  if (author_of(course.db, attempt).id != student.id) throw Refusal(Refusal::Unknown, "not-found");
  const Dispute dispute{0, student.id, attempt, read_prose(request, "text", max_message_characters),
                        course.now};
  const std::vector<Dispute> earlier = disputes_of_student(course.db, student.id);
  const auto is_retried = [&](const Dispute& other) {
    return other.attempt == attempt && other.text == dispute.text && other.reply.empty();
  };
  if (std::ranges::any_of(earlier, is_retried)) return;
  if (std::ranges::count(earlier, "", &Dispute::reply) >= max_waiting_questions) {
    throw Refusal(Refusal::TooOften, "too-many-questions", {{"most", std::to_string(max_waiting_questions)}});
  }
  add_dispute(course.db, dispute);
}

void reply_to_dispute(const Office& office, Id dispute, const Fields& request) {
  Database& db = office.course.db;
  const std::vector<Dispute> disputes = disputes_of_class(db, office.group.id);
  const auto found = std::ranges::find(disputes, dispute, &Dispute::id);
  if (found == disputes.end()) throw Refusal(Refusal::Unknown, "not-found");
  db.write([&] {
    set_reply(db, dispute, read_prose(request, "reply", max_message_characters), office.by);
    office.note("reply", author_of(db, found->attempt).code);
  });
}

void override_attempt(const Office& office, Id attempt, const Fields& request) {
  const Student student = author_of(office.course.db, attempt);
  if (student.class_id != office.group.id) throw Refusal(Refusal::Unknown, "not-found");
  const Opening opening =
      *opening_by_id(office.course.db, opening_of_attempt(office.course.db, attempt), Feedback::Omitted);
  if (std::ranges::find(opening.turns, attempt, &Turn::id)->action.move == Move::GiveUp)
    refuse_field("attempt", "a move in one part");
  const Override overridden{0, request.number("score", 0, 1), office.by,
                            read_prose(request, "reason", max_message_characters)};
  office.change("override", student.code, fmt::format("{:.0f}%", 100 * overridden.score),
                [&] { add_override(office.course.db, attempt, overridden, office.course.now); });
}

std::vector<Id> disputed_attempts(const Office& office, bool answered_too) {
  std::vector<Id> attempts;
  for (const Dispute& dispute : disputes_of_class(office.course.db, office.group.id)) {
    if (answered_too || dispute.reply.empty()) attempts.push_back(dispute.attempt);
  }
  return attempts;
}

}  // namespace misstep
