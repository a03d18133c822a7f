#include "study/questions.hpp"

#include "store/log.hpp"
#include "store/reviews.hpp"
#include "study/exercise.hpp"

namespace misstep {

Opening opening_with(const Context& context, Id attempt) {
  return opening_by_id(context, opening_of_attempt(context.db, attempt), Feedback::Omitted)
      .value_or(Opening{});
}

void ask_about_attempt(const Context& context, const Student& student, Id attempt, const Fields& request) {
  constexpr std::ptrdiff_t max_waiting_questions = 20;
  const Opening opening = opening_with(context, attempt);
  if (opening.student != student.id) throw Refusal(Refusal::Unknown, "not-found");
  if (opening.in_exam && Exercise(context, student, opening).is_sealed())
    throw Refusal(Refusal::NotNow, "exam-unreleased");
  const Dispute dispute{0, student.id, attempt, request.prose("text", max_message_characters), context.now};
  const std::vector<Dispute> earlier = disputes_of_student(context.db, student.id);
  const auto is_retried = [&](const Dispute& other) {
    return other.attempt == attempt && other.text == dispute.text && other.reply.empty();
  };
  if (std::ranges::any_of(earlier, is_retried)) return;
  if (std::ranges::count(earlier, "", &Dispute::reply) >= max_waiting_questions) {
    throw Refusal(Refusal::TooOften, "too-many-questions", {{"most", std::to_string(max_waiting_questions)}});
  }
  add_dispute(context.db, dispute);
}

}  // namespace misstep
