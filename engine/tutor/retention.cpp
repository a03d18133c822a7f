#include "tutor/retention.hpp"

#include <set>
#include <utility>

namespace misstep {
namespace {

/// A turn that bears on an idea.
struct Meeting {
  const Opening* opening;
  const Turn* turn;
  const Mistake* shown;   ///< if the turn came of the idea
  bool is_first = false;  ///< in its part, on these numbers
  bool unaided = false;
};

const Mistake* shown_in(const Turn& turn, const Problem& problem, const Idea& idea) {
  for (const std::string& id : turn.counted_mistakes()) {
    const Mistake* mistake = problem.find_mistake(id);
    if (mistake != nullptr && idea_of(problem, *mistake) == idea) return mistake;
  }
  return nullptr;
}

void add_meetings(const Opening& opening, const Idea& idea, std::vector<Meeting>& meetings) {
  const Problem& problem = opening.variant.problem();
  for (const Question& part : opening.parts_asked()) {
    bool matters = tests(part, *opening.variant.scheme, idea);
    bool is_first = true;
    for (const Turn& turn : opening.turns) {
      const Move move = turn.action.move;
      const bool counts =
          turn.is_answer() || turn.is_unfinished() || move == Move::Help || move == Move::Skip;
      if (move != Move::GiveUp && (!counts || turn.action.part != part.id)) continue;
      const Mistake* shown = shown_in(turn, problem, idea);
      matters = matters || shown != nullptr;
      const bool first = std::exchange(is_first, false);
      if (matters)
        meetings.push_back({&opening, &turn, shown, first,
                            first && turn.is_answer() && turn.reply.result.verdict == Verdict::Correct});
    }
  }
}

/// The same question on the same numbers shows only that its answer is remembered.
bool is_repeat_of(const Meeting& meeting, const MadeMistake& made) {
  const Variant& variant = meeting.opening->variant;
  return variant.problem().id == made.problem->id && meeting.turn->action.part == made.last->action.part &&
         variant.given == made.opening->variant.given && variant.scheme->answers_vary();
}

/// Another problem comes first, then one that is short, one that has not served, and one that was taught.
auto rank_of(const Check& check, const MadeMistake& made, std::span<const Opening> openings) {
  bool served = false;
  bool begun = false;
  for (const Opening& opening : openings) {
    if (opening.variant.problem().id != check.problem->id || opening.turns.empty()) continue;
    begun = begun || !opening.is_check();
    served = served || (opening.is_check() && opening.opened_at < check.due);
  }
  const auto length = check.last_part - check.problem->parts.data();
  return std::tuple(check.problem->id == made.problem->id, length > 1, served, !begun, length);
}

}  // namespace

Retention retention_of(const Idea& idea, std::span<const Opening> openings) {
  std::vector<Meeting> meetings;
  for (const Opening& opening : openings) add_meetings(opening, idea, meetings);
  std::ranges::stable_sort(meetings, {}, [](const Meeting& meeting) { return meeting.turn->id; });
  Retention retention;
  std::optional<MadeMistake> made;
  Time gap_begins = never;
  bool repaired = false;
  for (const Meeting& meeting : meetings) {
    const Turn& turn = *meeting.turn;
    const bool is_late = turn.at >= retention.check_due;
    if (meeting.shown != nullptr) {
      made = {&meeting.opening->variant.problem(), meeting.shown, &turn, meeting.opening};
      retention = {.met_later = retention.met_later || is_late};
      std::tie(gap_begins, repaired) = std::pair(never, false);
    } else if (made && gap_begins == never) {
      if (turn.is_answer() && is_accepted(turn.reply.result.verdict) &&
          made->is_corrected_in(*meeting.opening, turn.action.part))
        std::tie(gap_begins, repaired) = std::pair(turn.at, meeting.unaided);
    } else if (made && meeting.is_first && !is_repeat_of(meeting, *made)) {
      // The first unaided solve starts the gap afresh, however soon it comes.
      if (is_late || (meeting.unaided && !repaired)) gap_begins = turn.at;
      repaired = repaired || meeting.unaided;
      retention.met_later = retention.met_later || is_late;
      retention.kept += is_late && meeting.unaided ? 1 : 0;
    }
    const bool is_pending = gap_begins != never && retention.kept < check_gaps.size();
    retention.check_due = is_pending ? gap_begins + check_gaps.at(retention.kept) : never;
  }
  return retention;
}

std::vector<Check> checks_due(std::span<const Opening> openings, std::span<const Scheme* const> offered,
                              Time now) {
  std::vector<Check> checks;
  for (const MadeMistake& made : ideas_behind(made_mistakes(openings))) {
    const Time due =
        made.state == MadeMistake::Making ? never : retention_of(made.idea(), openings).check_due;
    if (due > now) continue;
    std::vector<Check> possible;
    for (const Scheme* scheme : offered) {
      if (const Question* part = part_that_tests(*scheme, made.idea()))
        possible.push_back({&scheme->problem, part, due});
    }
    if (!possible.empty())
      checks.push_back(
          std::ranges::min(possible, {}, [&](const Check& check) { return rank_of(check, made, openings); }));
  }
  std::ranges::stable_sort(checks, {}, &Check::due);
  std::set<const Problem*> taken;
  std::erase_if(checks, [&](const Check& check) { return !taken.insert(check.problem).second; });
  return checks;
}

}  // namespace misstep
