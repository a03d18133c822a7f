#include "tutor/paper.hpp"

#include <iterator>

#include "grading/grade.hpp"
#include "math/budget.hpp"
#include "working/marking.hpp"

namespace misstep {
namespace {

bool is_typed(const Turn& turn) { return is_one_of(turn.action.move, {Move::Answer, Move::Draft}); }

/// `turns` are those of one part, oldest first. An empty answer takes back what came before it.
Turn* counting_among(std::span<Turn> turns) {
  Turn* finished = nullptr;
  Turn* drafted = nullptr;
  for (Turn& turn : turns) {
    if (!is_typed(turn)) continue;
    Turn*& latest = turn.action.move == Move::Answer ? finished : drafted;
    if (is_blank(turn.action)) latest = drafted = nullptr;
    if (turn.reply.result.verdict != Verdict::Invalid) latest = &turn;
  }
  return finished != nullptr ? finished : drafted;
}

}  // namespace

std::vector<Turn> as_handed_in(const Problem& problem, std::vector<Turn> turns) {
  std::vector<Turn> kept;
  for (const Question& part : problem.parts) {
    const auto others =
        std::ranges::stable_partition(turns, [&](const Turn& turn) { return turn.action.part == part.id; });
    const std::span own(turns.begin(), others.begin());
    const Turn* counting = counting_among(own);
    const auto last = std::find_if(own.rbegin(), own.rend(), is_typed);
    const Turn* stray = last != own.rend() && !is_blank(last->action) ? &*last : nullptr;
    if (counting != nullptr && stray != nullptr && stray->action.text == counting->action.text &&
        stray->action.working == counting->action.working)
      stray = nullptr;
    for (const Turn& turn : own) {
      if (is_typed(turn) && &turn != counting && &turn != stray && !turn.overridden) continue;
      Turn& copy = kept.emplace_back(turn);
      const bool is_unread = turn.reply.result.verdict == Verdict::Invalid;
      if (is_typed(turn) && !is_unread) copy.action.move = &turn == counting ? Move::Answer : Move::Draft;
      copy.left_unread = &turn == stray && is_unread;
    }
  }
  return kept;
}

Result grade_on_paper(const Variant& variant, const Action& action, Turns earlier) {
  if (is_blank(action)) return {};
  const Question& part = part_named(variant.problem(), action.part);
  OtherAnswers others = other_answers(earlier, part.id);
  std::erase_if(others, [&](const auto& other) { return variant.problem().find_part(other.first) > &part; });
  const Budget budget(opening_effort);
  Result result = grade_with_working(variant, part, action.text, action.working, others);
  if (is_unfinished(variant, part, action.text, action.working))
    result = {.marks = result.marks, .wrong_line = result.wrong_line};
  return result;
}

}  // namespace misstep
