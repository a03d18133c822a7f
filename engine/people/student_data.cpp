#include "people/student_data.hpp"

#include "io/clock.hpp"
#include "store/assignments.hpp"
#include "store/courses.hpp"
#include "store/log.hpp"
#include "store/reviews.hpp"

namespace misstep {
namespace {

KeptTurn kept_turn(const Turn& turn, const Zone& zone) {
  const Result& result = turn.reply.result;
  return {turn.id,
          zone.stamp_of(turn.at),
          turn.action.part,
          name_of(turn.action.move),
          turn.action.text,
          result.read_as,
          nullable(is_graded(turn.action.move), name_of(result.verdict)),
          result.score,
          result.mistakes,
          result.sure,
          by_language(result.feedback),
          result.slip,
          turn.overridden,
          turn.action.working};
}

}  // namespace

StudentData data_of(const Context& context, const Class& group, const Student& student) {
  const Zone zone(group.time_zone);
  StudentData kept{group.code,        student.code,  student.name,    student.email,
                   student.canvas_id, student.login, student.section, student.active};
  for (const Opening& opening : openings_of(context, student.id, Feedback::AsTold)) {
    kept.openings.push_back({opening.problem, nullable(opening.assignment != 0, opening.assignment),
                             opening.seed, opening.given, zone.stamp_of(opening.opened_at)});
    for (const Turn& turn : opening.turns) kept.openings.back().attempts.push_back(kept_turn(turn, zone));
  }
  for (const Dispute& dispute : disputes_of_student(context.db, student.id))
    kept.questions.push_back({dispute.attempt, dispute.text, dispute.reply});
  for (const Assignment& assignment : assignments_of(context.db, group.id)) {
    if (assignment.extensions.contains(student.id))
      kept.extensions.push_back(
          {{"assignment", assignment.title}, {"due", zone.stamp_of(assignment.extensions.at(student.id))}});
  }
  if (const auto identity = identity_of_student(context.db, student.id))
    kept.platform = ByName<std::string>{{"issuer", identity->issuer}, {"subject", identity->subject}};
  return kept;
}

}  // namespace misstep
