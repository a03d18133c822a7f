#include "tutor/denial.hpp"

#include "base/catalogue.hpp"
#include "grading/grade.hpp"
#include "tutor/walk.hpp"
#include "working/marking.hpp"
#include "working/sums.hpp"

namespace misstep {
namespace {

/// A denial keeps the diagnosis in place of a smaller question's id, so that a regrade cannot change what was
/// denied.
std::string denial_id(const Result& result) { return "deny:" + result.diagnosis(); }

/// A line that only states a value shows no method.
bool blames_a_method(const Result& result, const Lines& working) {
  if (result.wrong_line == 0 || result.wrong_line > working.size()) return false;
  const std::vector<Reckoning> sums = read_sums(working[result.wrong_line - 1]).sums;
  return result.mistakes.empty() || sums.empty() ||
         std::ranges::any_of(sums, [](const Reckoning& sum) { return sum.front().is_calculation(); });
}

bool shows_in_working(const Turn& turn, const Turn& denial) {
  const Result& result = turn.reply.result;
  // A slip in a line is a guess at that very line, which therefore cannot confirm it.
  return turn.action.part == denial.action.part && result.sure &&
         denial_id(result) == denial.reply.question && (turn.id >= denial.id || !result.mistakes.empty()) &&
         blames_a_method(result, turn.action.working);
}

Denial outcome_of(const Turn& denial, Turns turns) {
  Denial outcome = Denial::AwaitsWorking;
  for (const Turn& turn : turns) {
    if (shows_in_working(turn, denial)) return Denial::BorneOut;
    if (turn.action.part == denial.action.part && turn.reply.question == denial.reply.question &&
        has_checked_line(turn.reply.result))
      outcome = Denial::Upheld;
  }
  return outcome;
}

Result trace_denied(const Variant& variant, const Question& part, const Lines& working, const Turn& denied,
                    Turns turns) {
  const bool has_answer = denied.is_answer() && !part.derivation;
  Result traced = grade_with_working(variant, part, has_answer ? denied.action.text : "", working,
                                     other_answers(turns.first(&denied - turns.data()), part.id));
  const bool is_found = traced.wrong_line > 0;
  if (is_found && !blames_a_method(traced, working)) return {.feedback = say({"tutor.denial-unread"})};
  if (!has_checked_line(traced))
    return {.feedback = traced.marks.empty() && traced.verdict == Verdict::Invalid
                            ? traced.feedback
                            : say({"tutor.denial-unread"}),
            .marks = traced.marks};
  if (!is_found) return {.feedback = say({"tutor.denial-upheld"}), .marks = traced.marks};
  const bool is_the_same = traced.diagnosis() == denied.reply.result.diagnosis();
  traced.feedback = join(say({is_the_same ? "tutor.denial-borne-out" : "tutor.denial-other-line"}),
                         traced.feedback, "\n\n");
  traced.score = 0;
  return traced;
}

}  // namespace

bool is_deniable(const Turn& turn) {
  return is_graded(turn.action.move) && !turn.reply.result.diagnosis().empty() &&
         (turn.denial == Denial::None || turn.denial == Denial::AwaitsWorking);
}

const Turn* denied_by(const Action& denial, Turns turns) {
  const auto found = std::ranges::find_if(turns, [&](const Turn& turn) {
    return turn.action.part == denial.part && std::to_string(turn.id) == denial.text;
  });
  return found != turns.end() ? &*found : nullptr;
}

Reply respond_to_denial(const Variant& variant, const Action& action, const Turn& denied, Turns turns) {
  const Question& part = part_named(variant.problem(), action.part);
  Reply reply{.question = denial_id(denied.reply.result)};
  // A smaller question goes on waiting, unless it came of the diagnosis.
  const SmallQuestion waiting =
      find_small_question(variant.problem(), part, waiting_question(turns, part.id));
  if (waiting && (waiting.mistake == nullptr || waiting.mistake->id != denied.reply.hinted))
    reply.asks = waiting.question->id;
  if (part.form.is_picked()) {
    reply.result.feedback = say({"tutor.denial-of-a-pick"});
  } else if (!action.working.empty()) {
    reply.result = trace_denied(variant, part, action.working, denied, turns);
  } else if (!denied.reply.result.mistakes.empty() &&
             blames_a_method(denied.reply.result, denied.action.working)) {
    reply.result.feedback =
        say({"tutor.denial-has-working", {{"line", std::to_string(denied.reply.result.wrong_line)}}});
  } else {
    reply.result.feedback = say({part.derivation ? "tutor.denial-asks-for-steps" : "tutor.denial-asks"});
  }
  return reply;
}

void settle_denials(std::span<Turn> turns) {
  for (Turn& denial : turns) {
    if (denial.action.move != Move::Deny) continue;
    const auto first = std::ranges::find_if(turns, [&](const Turn& turn) {
      return turn.action.part == denial.action.part && turn.reply.question == denial.reply.question;
    });
    if (&*first != &denial) {
      denial.denial = first->denial;
      continue;
    }
    denial.denial = outcome_of(denial, turns);
    for (Turn& turn : turns) {
      const Result& result = turn.reply.result;
      const bool rests_on_it =
          turn.action.part == denial.action.part || result.verdict == Verdict::FollowThrough;
      if (rests_on_it && is_graded(turn.action.move) && denial_id(result) == denial.reply.question)
        turn.denial = denial.denial;
    }
  }
}

}  // namespace misstep
