#include "study/saving.hpp"

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "grading/grade.hpp"
#include "tutor/paper.hpp"

namespace misstep {
namespace {

bool is_regraded(const Result& before, const Result& after) {
  return before.verdict != after.verdict || before.score != after.score || before.feedback != after.feedback;
}

/// The counting answers after the saved one's part whose gradings it changes.
std::vector<Turn> followers_of(const Turn& saved, const Opening& opening) {
  const Problem& problem = opening.variant.problem();
  std::vector<Turn> turns = opening.turns;
  turns.push_back(saved);
  turns = as_handed_in(problem, std::move(turns));
  std::vector<Turn> changed;
  if (other_answers(turns, "") == other_answers(opening.turns, "")) return changed;
  for (Turn& turn : turns) {
    if (!turn.is_answer() || problem.find_part(turn.action.part) <= problem.find_part(saved.action.part))
      continue;
    Result result = grade_on_paper(opening.variant, turn.action, turns);
    if (!is_regraded(turn.reply.result, result)) continue;
    turn.reply.result = std::move(result);
    changed.push_back(turn);
  }
  return changed;
}

}  // namespace

Turn as_sealed(Turn turn, const Variant& variant) {
  turn.reply = {.result = {.verdict = Verdict::Pending}};
  const Question* part = variant.problem().find_part(turn.action.part);
  if (part == nullptr || !is_graded(turn.action.move) || turn.action.text.empty() || part->derivation)
    return turn;
  if (part->by_hand) {
    if (Result taken = grade(variant, *part, turn.action.text); taken.verdict == Verdict::Invalid)
      turn.reply.result = std::move(taken);
    return turn;
  }
  const Reading reading = part->form.read(turn.action.text);
  if (const auto* answer = std::get_if<Answer>(&reading)) {
    turn.reply.result.read_as = answer->read_as;
  } else {
    turn.reply.result = {.feedback = say(std::get<Unreadable>(reading).why)};
  }
  return turn;
}

Pending<Turn> decide_save(const Context& context, Opening opening, Action action, const std::string& key) {
  if (trim(action.text).empty()) action.text.clear();
  const TurnCount count = count_turns(context.db, opening.id, key);
  Turn turn{.id = count.retried, .at = context.now, .action = std::move(action), .request_key = key};
  if (count.retried != 0)
    return [sealed = as_sealed(turn, opening.variant)](const Context&) { return sealed; };
  // Drafts stop short of the limit, so that a finished answer still has room.
  if (count.turns >= (turn.action.move == Move::Answer ? max_saves : max_saves * 4 / 5))
    throw Refusal(Refusal::TooOften, "too-many-saves");
  if (is_graded(turn.action.move))
    turn.reply.result = grade_on_paper(opening.variant, turn.action, opening.turns);
  std::vector<Turn> followers = followers_of(turn, opening);
  const LogMark mark = mark_of(context.db, opening);
  Turn sealed = as_sealed(turn, opening.variant);
  return [opening = std::move(opening), turn = std::move(turn), followers = std::move(followers),
          sealed = std::move(sealed), mark](const Context& writing) mutable -> std::optional<Turn> {
    if (mark_of(writing.db, opening) != mark) return std::nullopt;
    add_turn(writing.db, opening, turn);
    opening.turns.push_back(turn);
    for (const Turn& follower : followers)
      add_grading(writing.db, follower, opening.turns, opening.version, 0);
    sealed.id = turn.id;
    return sealed;
  };
}

}  // namespace misstep
