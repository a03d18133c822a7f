#include "tutor/standing.hpp"

#include <algorithm>

namespace misstep {
namespace {

/// A part's standing, built up one turn at a time.
class Tally {
 public:
  Tally(const Question& part, const Rules& rules) : part_(part), rules_(rules) {}

  void begin_sitting() {
    const bool picked = rules_.one_pick && part_.form.kind == Kind::Choice && standing_.attempts > 0;
    standing_ = {.score = standing_.score,
                 .attempts = standing_.attempts,
                 .for_credit = has_attempts_left() && !picked};
  }

  void add(const Turn& turn) {
    if (turn.action.move == Move::GiveUp) standing_.for_credit = false;
    if (turn.action.part != part_.id) return;
    if (turn.overridden && turn.overridden->order > override_.order) override_ = *turn.overridden;
    const bool readable = turn.reply.result.verdict != Verdict::Invalid;
    if (turn.action.move == Move::Skip) {
      standing_.skipped = true;
      standing_.for_credit = false;
    } else if (turn.action.move == Move::Help || (turn.action.move == Move::StepAnswer && readable)) {
      standing_.guided = standing_.guided || !standing_.solved;
    } else if (turn.is_attempt()) {
      add_attempt(turn);
    }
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

  void add_attempt(const Turn& turn) {
    const Result& result = turn.reply.result;
    if (standing_.for_credit) {
      const double timely = turn.at > rules_.due ? rules_.late_credit : 1;
      const double earned = result.score * timely * (standing_.guided ? rules_.guided_credit : 1);
      // Work after the due time never takes away what was earned before it.
      standing_.score =
          rules_.last_counts && turn.at <= rules_.due ? earned : std::max(standing_.score, earned);
    }
    ++standing_.attempts;
    standing_.for_credit = standing_.for_credit && has_attempts_left() && part_.form.kind != Kind::Choice;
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
};

}  // namespace

bool Standing::solved() const { return std::ranges::all_of(parts, &PartStanding::solved); }
bool Standing::finished() const { return gave_up || std::ranges::all_of(parts, &PartStanding::done); }

Standing standing_of(const Problem& problem, std::span<const Turns> sittings, const Rules& rules) {
  Standing standing;
  for (const Question& part : problem.parts) {
    Tally tally(part, rules);
    for (const Turns turns : sittings) {
      tally.begin_sitting();
      for (const Turn& turn : turns) tally.add(turn);
    }
    standing.parts.push_back(tally.standing());
    standing.points += standing.parts.back().score * part.marking.points;
    standing.possible += part.marking.points;
  }
  standing.gave_up = !sittings.empty() && gave_up(sittings.back());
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
