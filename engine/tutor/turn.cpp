#include "tutor/turn.hpp"

#include <algorithm>

namespace misstep {

OtherAnswers other_answers(Turns turns, std::string_view part) {
  OtherAnswers answers;
  for (const Turn& turn : turns) {
    if (turn.is_answer() && turn.action.part != part) answers[turn.action.part] = turn.action.text;
  }
  return answers;
}

std::string waiting_question(Turns turns, std::string_view part) {
  const auto last = std::find_if(turns.rbegin(), turns.rend(), [part](const Turn& turn) {
    return turn.action.part == part && turn.action.move != Move::Mark;
  });
  return last != turns.rend() ? last->reply.asks : "";
}

bool invites_reply(Turns turns, std::string_view part) {
  const auto last = std::find_if(turns.rbegin(), turns.rend(), [part](const Turn& turn) {
    return turn.action.part == part && (turn.is_answer() || turn.is_unfinished());
  });
  return last != turns.rend() && last->is_answer() && last->reply.result.verdict == Verdict::Incorrect;
}

bool gave_up(Turns turns) {
  return std::ranges::any_of(turns, [](const Turn& turn) { return turn.action.move == Move::GiveUp; });
}

}  // namespace misstep
