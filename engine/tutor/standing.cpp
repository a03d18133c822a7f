#include "tutor/standing.hpp"

#include <algorithm>
#include <map>

namespace misstep {
namespace {

/// A part's standing, built up one turn at a time.
class Tally {
 public:
  Tally(const Question& part, const Rules& rules) : part_(part), rules_(rules) {}

  void begin_opening() {
    // A choice often has the same answer on any numbers.
    const bool spent = rules_.assigned && part_.form.is_picked() && met_;
    standing_ = {.score = standing_.score,
                 .attempts = standing_.attempts,
                 .help_counted = rules_.assigned && standing_.help_counted,
                 .for_credit = has_attempts_left() && !spent};
    hinted_.clear();
  }

  void add(const Turn& turn) {
    const Move move = turn.action.move;
    if (move != Move::GiveUp && turn.action.part != part_.id) return;
    if (turn.overridden && turn.overridden->order > override_.order) override_ = *turn.overridden;
    if (turn.is_answer()) add_credit(turn);
    if (turn.is_attempt()) add_attempt(turn);
    if (move == Move::Skip || move == Move::GiveUp) {
      met_ = true;
      standing_.for_credit = false;
      standing_.skipped = standing_.skipped || move == Move::Skip;
      standing_.help_counted = standing_.help_counted || move == Move::GiveUp;
    } else if (gives_help(turn) && !standing_.solved) {
      standing_.guided = standing_.help_counted = true;
    }
    if (turn.reply.hint_level > 0) hinted_.emplace(turn.reply.hinted, turn.reply.hint_level);
  }

  [[nodiscard]] PartStanding standing() const {
    PartStanding standing = standing_;
    if (override_.order > 0) standing.score = override_.score;
    return standing;
  }

 private:
  [[nodiscard]] bool has_attempts_left() const {
    return rules_.attempt_limit == 0 || standing_.attempts < rules_.attempt_limit;
  }

  [[nodiscard]] bool gives_help(const Turn& turn) const {
    const Reply& reply = turn.reply;
    if (turn.action.move == Move::Help)
      return reply.hint_level > 0 || !reply.asks.empty() || !reply.question.empty();
    if (turn.action.move == Move::StepAnswer) return reply.result.verdict != Verdict::Invalid;
    const auto first = hinted_.find(reply.hinted);
    return first != hinted_.end() && reply.hint_level > first->second;
  }

  void add_credit(const Turn& turn) {
    if (!standing_.for_credit) return;
    const double timely = turn.at > rules_.due ? rules_.late_credit : 1;
    const double earned =
        turn.reply.result.score * timely * (standing_.help_counted ? rules_.guided_credit : 1);
    // Nothing takes away a right answer, and neither late work nor a repeat takes away anything.
    const bool replaces = rules_.last_counts && !was_right_ && turn.at <= rules_.due && !turn.reply.repeated;
    standing_.score = replaces ? earned : std::max(standing_.score, earned);
  }

  void add_attempt(const Turn& turn) {
    const Result& result = turn.reply.result;
    met_ = true;
    was_right_ = was_right_ || result.verdict == Verdict::Correct;
    ++standing_.attempts;
    standing_.for_credit = standing_.for_credit && has_attempts_left() && !part_.form.is_picked();
    if (is_accepted(result.verdict)) {
      standing_.followed =
          result.verdict == Verdict::FollowThrough && (standing_.followed || !standing_.solved);
      standing_.solved = true;
    } else if (!standing_.solved) {
      standing_.hinted = true;
    }
  }

  const Question& part_;
  const Rules& rules_;
  PartStanding standing_;
  Override override_;
  std::map<std::string, int> hinted_;  ///< by mistake, the first hint that this opening showed
  bool met_ = false;                   ///< answered, passed over or given up, on any numbers
  bool was_right_ = false;
};

}  // namespace

bool Standing::solved() const { return std::ranges::all_of(parts, &PartStanding::solved); }
bool Standing::finished() const { return gave_up || std::ranges::all_of(parts, &PartStanding::done); }

Standing standing_of(const Problem& problem, std::span<const Turns> openings, const Rules& rules) {
  Standing standing;
  for (const Question& part : problem.parts) {
    Tally tally(part, rules);
    for (const Turns turns : openings) {
      tally.begin_opening();
      for (const Turn& turn : turns) tally.add(turn);
    }
    standing.parts.push_back(tally.standing());
    standing.points += standing.parts.back().score * part.marking.points;
    standing.possible += part.marking.points;
  }
  standing.gave_up = !openings.empty() && gave_up(openings.back());
  return standing;
}

std::size_t open_parts(const Problem& problem, const Standing& standing, Turns turns) {
  const std::size_t count = problem.parts.size();
  if (standing.gave_up) return count;
  std::size_t open = 1;
  for (std::size_t i = 0; i < count; ++i) {
    const bool begun =
        std::ranges::any_of(turns, [&](const Turn& turn) { return turn.action.part == problem.parts[i].id; });
    if (begun) open = i + (standing.parts[i].done() ? 2 : 1);
  }
  return std::min(open, count);
}

}  // namespace misstep
