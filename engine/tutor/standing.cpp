#include "tutor/standing.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>
#include "grading/replay.hpp"

namespace misstep {
namespace {

/// Whether the part's answer in this round is none that an earlier one could have taught.
bool has_new_answer(const std::string& part, const Round& round, std::span<const Round> earlier) {
  const auto key_in = [&](const Variant& variant) {
    const Question* asked = variant.problem().find_part(part);
    return asked != nullptr ? Replay(variant.scope(), *asked).values() : Values();
  };
  return std::ranges::none_of(earlier, [&](const Round& other) {
    if (other.variant == nullptr) return false;
    return round.variant != nullptr ? same_values(key_in(*round.variant), key_in(*other.variant))
                                    : !other.variant->scheme->answer_varies(part);
  });
}

/// A part's standing, built up one turn at a time.
class Tally {
 public:
  Tally(const Question& part, const Rules& rules) : part_(part), rules_(rules) {}

  void begin_round(const std::function<bool()>& can_restore) {
    // A choice often has the same answer on any numbers.
    const bool spent = rules_.assigned && part_.form.offers_options() && met_;
    const bool helped = rules_.assigned && (standing_.help_counted || standing_.may_restore);
    const bool may_restore = helped && has_attempts_left() && can_restore();
    standing_ = {.score = standing_.score,
                 .losses = standing_.losses,
                 .attempts = standing_.attempts,
                 .help_counted = helped && !may_restore,
                 .may_restore = may_restore};
    if (spent) close(closed_by_);
    if (!has_attempts_left()) close(Loss::NoAttempts);
    hinted_.clear();
  }

  void add(const Turn& turn) {
    const Move move = turn.action.move;
    if (move != Move::GiveUp && turn.action.part != part_.id) return;
    if (turn.overridden && turn.overridden->order > override_.order) override_ = *turn.overridden;
    if (turn.is_for_the_teacher()) unmarked_ = std::max(turn.id, Id{1});
    standing_.written = standing_.written || turn.reply.result.verdict == Verdict::Pending;
    if (is_one_of(move, {Move::Deny, Move::Draft, Move::Flag})) return;
    const bool falls_short =
        turn.is_answer() ? turn.reply.result.verdict != Verdict::Correct : gives_help(turn);
    if (falls_short && !standing_.solved && std::exchange(standing_.may_restore, false))
      standing_.help_counted = true;
    if (turn.is_answer()) add_credit(turn);
    if (turn.is_attempt()) add_attempt(turn);
    if (standing_.solved) standing_.may_restore = false;
    if (move == Move::Skip || move == Move::GiveUp) {
      met_ = true;
      close(move == Move::Skip ? Loss::MovedOn : Loss::GaveUp);
      if (move == Move::GiveUp && !standing_.help_counted) help_ = Loss::GaveUp;
      standing_.skipped = standing_.skipped || move == Move::Skip;
      standing_.help_counted = standing_.help_counted || move == Move::GiveUp;
    } else if (gives_help(turn) && !standing_.solved) {
      standing_.guided = standing_.help_counted = true;
    }
    if (turn.reply.hint_level > 0) hinted_.emplace(turn.reply.hinted, turn.reply.hint_level);
  }

  [[nodiscard]] PartStanding standing() const {
    PartStanding standing = standing_;
    standing.pending = unmarked_ > override_.after_attempt && standing.score < 1;
    if (override_.order == 0) return standing;
    standing.solved = standing.solved || (part_.by_hand && override_.score >= 1);
    double since = 0;
    for (const auto& [attempt, earned] : earnings_)
      since = attempt > override_.after_attempt ? std::max(since, earned) : since;
    standing.score = std::max(override_.score, since);
    if (override_.score >= since) standing.by_hand = override_;
    return standing;
  }

 private:
  [[nodiscard]] bool has_attempts_left() const {
    return rules_.attempt_limit == 0 || standing_.attempts < rules_.attempt_limit;
  }

  [[nodiscard]] bool gives_help(const Turn& turn) const {
    const Reply& reply = turn.reply;
    if (turn.is_unfinished()) return reply.question == check_id;
    if (turn.action.move == Move::Help)
      return reply.hint_level > 0 || !reply.asks.empty() || !reply.question.empty();
    if (turn.action.move == Move::StepAnswer) return reply.result.verdict != Verdict::Invalid;
    const auto first = hinted_.find(reply.hinted);
    return first != hinted_.end() && reply.hint_level > first->second;
  }

  void close(Loss why) {
    if (std::exchange(standing_.for_credit, false)) closed_by_ = why;
  }

  [[nodiscard]] std::vector<Loss> losses_of(const Turn& turn) const {
    const Result& result = turn.reply.result;
    if (result.score == 0) return {};
    if (!standing_.for_credit) return {closed_by_};
    std::vector<Loss> losses;
    if (result.score < 1) losses.push_back(is_accepted(result.verdict) ? Loss::Followed : Loss::PartlyRight);
    if (rules_.timely_share(turn.at) < 1) losses.push_back(Loss::Late);
    if (standing_.help_counted && rules_.guided_credit < 1) losses.push_back(help_);
    return losses;
  }

  void add_credit(const Turn& turn) {
    const double score = turn.reply.result.score;
    const double earned = score * standing_.worth(rules_, turn.at);
    // Nothing takes away a right answer, and neither late work nor a repeat takes away anything.
    const bool replaces = standing_.for_credit && rules_.last_counts && !was_right_ &&
                          turn.at <= rules_.due && !turn.reply.repeated;
    if (replaces || earned > standing_.score || score > best_answer_) standing_.losses = losses_of(turn);
    best_answer_ = std::max(best_answer_, score);
    standing_.score = replaces ? earned : std::max(standing_.score, earned);
    standing_.score_here = replaces ? earned : std::max(standing_.score_here, earned);
    if (earned > 0) earnings_.emplace_back(turn.id, earned);
  }

  void add_attempt(const Turn& turn) {
    const Result& result = turn.reply.result;
    met_ = true;
    was_right_ = was_right_ || result.verdict == Verdict::Correct;
    ++standing_.attempts;
    if (part_.form.offers_options()) close(Loss::FirstPick);
    if (!has_attempts_left()) close(Loss::NoAttempts);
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
  Id unmarked_ = 0;  ///< the latest turn that is for a teacher
  Loss closed_by_ = Loss::NoAttempts;
  Loss help_ = Loss::Help;
  double best_answer_ = 0;
  std::vector<std::pair<Id, double>> earnings_;
};

}  // namespace

bool Standing::pending() const { return std::ranges::any_of(parts, &PartStanding::pending); }
bool Standing::solved() const { return std::ranges::all_of(parts, &PartStanding::solved); }
bool Standing::finished() const { return gave_up || std::ranges::all_of(parts, &PartStanding::done); }

Standing standing_of(std::span<const Question> parts, std::span<const Round> rounds, const Rules& rules) {
  Standing standing;
  for (const Question& part : parts) {
    Tally tally(part, rules);
    for (const Round& round : rounds) {
      tally.begin_round(
          [&] { return rules.restores_credit && has_new_answer(part.id, round, {rounds.data(), &round}); });
      for (const Turn& turn : round.turns) tally.add(turn);
    }
    standing.parts.push_back(tally.standing());
    standing.points += standing.parts.back().score * part.marking.points;
    standing.possible += part.marking.points;
  }
  standing.gave_up = !rounds.empty() && gave_up(rounds.back().turns);
  return standing;
}

std::size_t open_parts(const Problem& problem, const Standing& standing, Turns turns) {
  const std::size_t count = standing.parts.size();
  if (standing.gave_up) return count;
  std::size_t open = 1;
  for (std::size_t i = 0; i < count; ++i) {
    const bool begun = std::ranges::any_of(turns, [&](const Turn& turn) {
      return turn.action.part == problem.parts[i].id && turn.action.move != Move::Mark;
    });
    if (begun) open = i + (standing.parts[i].done() ? 2 : 1);
  }
  return std::min(open, count);
}

}  // namespace misstep
