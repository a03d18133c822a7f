#pragma once

#include <vector>

#include "bank/problem.hpp"
#include "tutor/opening.hpp"

namespace misstep {

/// How answers become credit. The defaults are those of free practice.
struct Rules {
  int attempt_limit = 0;     ///< for each part; 0 is no limit
  bool last_counts = false;  ///< otherwise the best attempt does
  bool step_help = true;
  double guided_credit = 1;  ///< the share that is left after step-by-step help
  Time due = never;
  double late_credit = 0;
  bool assigned = false;  ///< fresh numbers then bring back neither a choice nor the credit that help cost
  bool restores_credit = false;  ///< but for this: a right first try on them, with no help, does

  [[nodiscard]] HelpRule help() const {
    return !step_help ? HelpRule::Off : guided_credit < 1 ? HelpRule::OnRequest : HelpRule::Free;
  }
  [[nodiscard]] double timely_share(Time time) const { return time > due ? late_credit : 1; }
};

/// Why an answer earned less than its part's points.
enum class Loss : std::uint8_t { PartlyRight, Followed, Late, Help, GaveUp, NoAttempts, FirstPick, MovedOn };
inline constexpr EnumNames<Loss, 8> loss_names{{{{Loss::PartlyRight, "partly-right"},
                                                 {Loss::Followed, "followed"},
                                                 {Loss::Late, "late"},
                                                 {Loss::Help, "help"},
                                                 {Loss::GaveUp, "gave-up"},
                                                 {Loss::NoAttempts, "no-attempts"},
                                                 {Loss::FirstPick, "first-pick"},
                                                 {Loss::MovedOn, "moved-on"}}}};

struct PartStanding {
  double score = 0;                   ///< 0 to 1
  double score_here = 0;              ///< what the last opening alone has earned
  std::vector<Loss> losses{};         ///< of the best answer
  std::optional<Override> by_hand{};  ///< if that is the score
  int attempts = 0;
  bool solved = false;
  bool followed = false;      ///< solved only from the student's own wrong answer
  bool hinted = false;        ///< was wrong before it was right
  bool guided = false;        ///< had more than a mistake's first hint, or answered a smaller question
  bool help_counted = false;  ///< what it earns from now on is the share that is left after help
  bool may_restore = false;   ///< help was counted on earlier numbers, and a right first try would undo that
  bool skipped = false;
  bool written = false;    ///< for a teacher to read
  bool pending = false;    ///< its score waits for one
  bool for_credit = true;  ///< whether another answer could still count

  /// The score of a right answer at that time.
  [[nodiscard]] double worth(const Rules& rules, Time time) const {
    return for_credit ? rules.timely_share(time) * (help_counted ? rules.guided_credit : 1) : 0;
  }
  [[nodiscard]] bool unaided() const { return solved && !hinted && !guided; }
  [[nodiscard]] bool done() const { return solved || skipped || written; }
};

struct Standing {
  std::vector<PartStanding> parts;
  double points = 0;
  double possible = 0;
  bool gave_up = false;

  [[nodiscard]] double score() const { return possible > 0 ? points / possible : 0; }
  [[nodiscard]] bool solved() const;
  [[nodiscard]] bool finished() const;
  [[nodiscard]] bool pending() const;
};

/// Where a student stands in these parts after these rounds, oldest first. Scores and attempts run across all
/// of them; the rest describes the last.
Standing standing_of(std::span<const Question> parts, std::span<const Round> rounds, const Rules& rules = {});

inline Standing standing_of(const Problem& problem, Turns turns, const Rules& rules = {}) {
  return standing_of(problem.parts, std::array{Round{turns}}, rules);
}

/// On its own numbers alone.
inline Standing standing_of(const Opening& opening) {
  return standing_of(opening.parts_asked(), std::array{opening.round()});
}

/// How many parts the student may see: they open in order, and none closes again.
std::size_t open_parts(const Problem& problem, const Standing& standing, Turns turns);

}  // namespace misstep
