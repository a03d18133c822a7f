#include "tutor/learner.hpp"

#include <ranges>
#include <set>

#include "base/strings.hpp"
#include "tutor/ideas.hpp"
#include "tutor/standing.hpp"

namespace misstep {
namespace {

/// Below this chance of a right first try, a skill is too weak to build on.
constexpr double weak = 0.5;

class Planner {
 public:
  Planner(std::span<const Problem* const> problems, std::span<const Opening> openings,
          const MasteryModel& model)
      : problems_(problems), openings_(openings), model_(model), experience_(experience_of(openings)) {}

  Suggestion suggest(const Syllabus& syllabus) const {
    std::set<std::string> seen;
    for (const Opening& opening : std::views::reverse(openings_)) {
      const Problem& problem = opening.variant.problem();
      const bool is_latest = !opening.is_check() && !opening.in_exam && seen.insert(problem.id).second;
      if (is_latest && offered(problem.id) != nullptr && !opening.turns.empty() &&
          !standing_of(opening).finished()) {
        return {offered(problem.id), Suggestion::Unfinished};
      }
    }
    for (const Problem* problem : problems_) {
      if (times_begun(*problem) > 0) continue;
      const Problem* groundwork = groundwork_for(*problem, syllabus);
      return groundwork != nullptr ? Suggestion{groundwork, Suggestion::Groundwork}
                                   : Suggestion{problem, Suggestion::New};
    }
    for (const MadeMistake& made : made_mistakes(openings_)) {
      if (made.state != MadeMistake::Repaired && offered(made.problem->id) != nullptr)
        return {offered(made.problem->id), Suggestion::Repair};
    }
    const auto weakest = std::ranges::min_element(problems_, {}, [this](const Problem* problem) {
      return std::pair(mastery(*problem), times_begun(*problem));
    });
    return weakest != problems_.end() ? Suggestion{*weakest, Suggestion::Weakest} : Suggestion{};
  }

 private:
  [[nodiscard]] const Problem* offered(const std::string& id) const {
    const auto found = std::ranges::find(problems_, id, &Problem::id);
    return found != problems_.end() ? *found : nullptr;
  }

  [[nodiscard]] std::ptrdiff_t times_begun(const Problem& problem) const {
    return std::ranges::count_if(openings_, [&](const Opening& opening) {
      return opening.variant.problem().id == problem.id && !opening.turns.empty() && !opening.is_check();
    });
  }

  [[nodiscard]] double mastery(const Problem& problem) const {
    double least = 1;
    for (const std::string& skill : problem.skills)
      least = std::min(least, model_.chance(experience_, skill));
    return least;
  }

  /// The least practised problem of a weak skill that this one needs.
  [[nodiscard]] const Problem* groundwork_for(const Problem& problem, const Syllabus& syllabus) const {
    const Problem* best = nullptr;
    for (const std::string& skill : problem.skills) {
      if (!syllabus.skills.contains(skill)) continue;
      for (const std::string& needed : syllabus.skills.at(skill).needs) {
        if (experience_.count(needed) > 0 && model_.chance(experience_, needed) >= weak) continue;
        for (const Problem* other : problems_) {
          if (other != &problem && contains(other->skills, needed) &&
              (best == nullptr || times_begun(*other) < times_begun(*best)))
            best = other;
        }
      }
    }
    return best;
  }

  std::span<const Problem* const> problems_;
  std::span<const Opening> openings_;
  const MasteryModel& model_;
  Experience experience_;
};

}  // namespace

std::vector<FirstTry> first_tries(std::span<const Opening> openings) {
  std::vector<FirstTry> tries;
  for (const Opening& opening : openings) {
    std::set<std::string_view> tried;
    for (const Turn& turn : opening.turns) {
      const bool unread = is_graded(turn.action.move) &&
                          is_one_of(turn.reply.result.verdict, {Verdict::Invalid, Verdict::Pending});
      if (unread ||
          is_one_of(turn.action.move,
                    {Move::GiveUp, Move::Mark, Move::Deny, Move::Reflect, Move::Draft, Move::Flag}) ||
          !tried.insert(turn.action.part).second)
        continue;
      const bool right = turn.is_answer() && is_accepted(turn.reply.result.verdict);
      for (const std::string& skill : opening.variant.problem().skills)
        tries.push_back({&turn, skill, right});
    }
  }
  std::ranges::stable_sort(tries, {}, [](const FirstTry& first) { return first.turn->id; });
  return tries;
}

Experience experience_of(std::span<const Opening> openings) {
  Experience experience;
  for (const FirstTry& first : first_tries(openings)) experience.add(first.skill, first.right);
  return experience;
}

Suggestion suggest_problem(std::span<const Problem* const> problems, std::span<const Opening> openings,
                           const Syllabus& syllabus, const MasteryModel& model) {
  return Planner(problems, openings, model).suggest(syllabus);
}

}  // namespace misstep
