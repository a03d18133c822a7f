#include "tutor/learner.hpp"

#include <ranges>
#include <set>

#include "base/catalogue.hpp"
#include "base/strings.hpp"
#include "tutor/standing.hpp"

namespace misstep {
namespace {

/// Below this chance of a right first try, a skill is too weak to build on.
constexpr double weak = 0.5;

bool can_show_in(const Mistake& mistake, const Question& part, const Scheme& scheme) {
  return contains(scheme.mistakes_in(part), &mistake) || part.names_mistake(mistake.id);
}

bool repairs(const Opening& opening, const MadeMistake& made, const Variant& made_on, Id idea_last_shown) {
  const Problem& problem = opening.variant.problem();
  const Mistake* mistake = problem.find_mistake(made.mistake->id);
  const bool fresh = opening.variant.given != made_on.given || !opening.variant.scheme->answers_vary();
  if (problem.id != made.problem->id || mistake == nullptr || !fresh || opening.turns.empty() ||
      opening.turns.front().id <= idea_last_shown)
    return false;
  const Standing standing = standing_of(problem, opening.turns);
  for (std::size_t i = 0; i < problem.parts.size(); ++i) {
    const bool matters = problem.parts[i].id == made.last->action.part ||
                         can_show_in(*mistake, problem.parts[i], *opening.variant.scheme);
    if (matters && (!standing.parts[i].unaided() || standing.parts[i].followed)) return false;
  }
  return true;
}

bool corrects(const Opening& opening, const MadeMistake& made) {
  return opening.variant.problem().id == made.problem->id &&
         std::ranges::any_of(opening.turns, [&](const Turn& turn) {
           return turn.id > made.last->id && turn.is_answer() && turn.action.part == made.last->action.part &&
                  is_accepted(turn.reply.result.verdict);
         });
}

class Planner {
 public:
  Planner(std::span<const Problem* const> problems, std::span<const Opening> openings,
          const MasteryModel& model)
      : problems_(problems), openings_(openings), model_(model), experience_(experience_of(openings)) {}

  Suggestion suggest(const Syllabus& syllabus) const {
    std::set<std::string> seen;
    for (const Opening& opening : std::views::reverse(openings_)) {
      const Problem& problem = opening.variant.problem();
      const bool is_latest = seen.insert(problem.id).second;
      if (is_latest && offered(problem.id) != nullptr && !opening.turns.empty() &&
          !standing_of(problem, opening.turns).finished()) {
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
      return opening.variant.problem().id == problem.id && !opening.turns.empty();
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
      const bool unread = is_graded(turn.action.move) && turn.reply.result.verdict == Verdict::Invalid;
      if (unread || is_one_of(turn.action.move, {Move::GiveUp, Move::Mark}) ||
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

std::vector<MadeMistake> made_mistakes(std::span<const Opening> openings) {
  std::map<std::pair<std::string_view, std::string_view>, std::pair<MadeMistake, const Variant*>> latest;
  for (const Opening& opening : openings) {
    const Problem& problem = opening.variant.problem();
    for (const Turn& turn : opening.turns) {
      if (!turn.is_answer()) continue;
      for (const std::string& id : turn.reply.result.sure_mistakes()) {
        const Mistake* mistake = problem.find_mistake(id);
        if (mistake == nullptr) continue;
        auto& [made, variant] = latest[{problem.id, id}];
        if (variant != nullptr && made.last->id > turn.id) continue;
        made = {&problem, mistake, &turn};
        variant = &opening.variant;
      }
    }
  }
  std::map<std::pair<std::string, std::string>, Id> last_shown;
  for (const auto& [key, entry] : latest)
    last_shown[entry.first.idea()] = std::max(last_shown[entry.first.idea()], entry.first.last->id);
  std::vector<MadeMistake> all;
  for (const auto& entry : latest) {
    MadeMistake& made = all.emplace_back(entry.second.first);
    for (const Opening& opening : openings) {
      if (made.state == MadeMistake::Making && corrects(opening, made)) made.state = MadeMistake::Corrected;
      if (repairs(opening, made, *entry.second.second, last_shown[made.idea()]))
        made.state = MadeMistake::Repaired;
    }
  }
  std::ranges::sort(all, {}, [](const MadeMistake& made) { return made.last->id; });
  return all;
}

std::vector<MadeMistake> ideas_behind(const std::vector<MadeMistake>& made) {
  std::vector<MadeMistake> ideas;
  for (const MadeMistake& each : made) {
    std::erase_if(ideas, [&](const MadeMistake& earlier) { return earlier.idea() == each.idea(); });
    ideas.push_back(each);
  }
  return ideas;
}

Wording reminder_of(const Mistake& mistake, std::span<const Opening> elsewhere, const Syllabus& syllabus) {
  const std::vector<MadeMistake> made = made_mistakes(elsewhere);
  const auto same = std::find_if(made.rbegin(), made.rend(), [&](const MadeMistake& other) {
    const Question* part = other.problem->find_part(other.last->action.part);
    return other.mistake->misconception == mistake.misconception && part != nullptr &&
           !part->form.is_picked();
  });
  if (same == made.rend()) return {};
  const Wording words = say({"tutor.reminder", {{"answer", same->last->reply.result.read_as}}},
                            {{"title", same->problem->title}});
  const auto shared = syllabus.misconceptions.find(mistake.misconception);
  return shared != syllabus.misconceptions.end() ? join(words, shared->second.lesson) : words;
}

Suggestion suggest_problem(std::span<const Problem* const> problems, std::span<const Opening> openings,
                           const Syllabus& syllabus, const MasteryModel& model) {
  return Planner(problems, openings, model).suggest(syllabus);
}

}  // namespace misstep
