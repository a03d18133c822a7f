#include "tutor/learner.hpp"

#include <ranges>
#include <set>

#include "bank/catalogue.hpp"
#include "math/strings.hpp"
#include "tutor/standing.hpp"

namespace misstep {
namespace {

/// Below this chance of a right first try, a skill is too weak to build on.
constexpr double weak = 0.5;

bool can_show_in(const Mistake& mistake, const Question& part, const Scheme& scheme) {
  return contains(scheme.mistakes_in(part), &mistake) ||
         std::ranges::find(part.options, mistake.id, &Option::mistake) != part.options.end();
}

bool repairs(const Sitting& sitting, const MadeMistake& made, const Variant& made_on) {
  const Problem& problem = sitting.variant.problem();
  const Mistake* mistake = problem.find_mistake(made.mistake->id);
  const bool fresh = sitting.variant.given != made_on.given || !sitting.variant.scheme->answers_vary();
  if (problem.id != made.problem->id || mistake == nullptr || !fresh || sitting.turns.empty() ||
      sitting.turns.front().id <= made.last->id)
    return false;
  const Standing standing = standing_of(problem, sitting.turns);
  for (std::size_t i = 0; i < problem.parts.size(); ++i) {
    const bool matters = problem.parts[i].id == made.last->action.part ||
                         can_show_in(*mistake, problem.parts[i], *sitting.variant.scheme);
    if (matters && (!standing.parts[i].unaided() || standing.parts[i].followed)) return false;
  }
  return true;
}

class Planner {
 public:
  Planner(std::span<const Problem* const> problems, std::span<const Sitting> sittings,
          const MasteryModel& model)
      : problems_(problems), sittings_(sittings), model_(model), experience_(experience_of(sittings)) {}

  Suggestion suggest(const Syllabus& syllabus) const {
    std::set<std::string> seen;
    for (const Sitting& sitting : std::views::reverse(sittings_)) {
      const Problem& problem = sitting.variant.problem();
      const bool is_latest = seen.insert(problem.id).second;
      if (is_latest && offered(problem.id) != nullptr && !sitting.turns.empty() &&
          !standing_of(problem, sitting.turns).finished()) {
        return {offered(problem.id), Suggestion::Unfinished};
      }
    }
    for (const Problem* problem : problems_) {
      if (times_begun(*problem) > 0) continue;
      const Problem* groundwork = groundwork_for(*problem, syllabus);
      return groundwork != nullptr ? Suggestion{groundwork, Suggestion::Groundwork}
                                   : Suggestion{problem, Suggestion::New};
    }
    for (const MadeMistake& made : made_mistakes(sittings_)) {
      if (!made.repaired && offered(made.problem->id) != nullptr)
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
    return std::ranges::count_if(sittings_, [&](const Sitting& sitting) {
      return sitting.variant.problem().id == problem.id && !sitting.turns.empty();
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
  std::span<const Sitting> sittings_;
  const MasteryModel& model_;
  Experience experience_;
};

}  // namespace

std::vector<FirstTry> first_tries(std::span<const Sitting> sittings) {
  std::vector<FirstTry> tries;
  for (const Sitting& sitting : sittings) {
    std::set<std::string_view> tried;
    for (const Turn& turn : sitting.turns) {
      const bool unread = is_graded(turn.action.move) && turn.reply.result.verdict == Verdict::Invalid;
      if (unread || turn.action.move == Move::GiveUp || !tried.insert(turn.action.part).second) continue;
      const bool right = turn.is_answer() && is_accepted(turn.reply.result.verdict);
      for (const std::string& skill : sitting.variant.problem().skills)
        tries.push_back({&turn, skill, right});
    }
  }
  std::ranges::stable_sort(tries, {}, [](const FirstTry& first) { return first.turn->id; });
  return tries;
}

Experience experience_of(std::span<const Sitting> sittings) {
  Experience experience;
  for (const FirstTry& first : first_tries(sittings)) experience.add(first.skill, first.right);
  return experience;
}

std::vector<MadeMistake> made_mistakes(std::span<const Sitting> sittings) {
  std::map<std::pair<std::string_view, std::string_view>, std::pair<MadeMistake, const Variant*>> latest;
  for (const Sitting& sitting : sittings) {
    const Problem& problem = sitting.variant.problem();
    for (const Turn& turn : sitting.turns) {
      if (!turn.is_answer()) continue;
      for (const std::string& id : turn.reply.result.sure_mistakes()) {
        const Mistake* mistake = problem.find_mistake(id);
        if (mistake == nullptr) continue;
        auto& [made, variant] = latest[{problem.id, id}];
        if (variant != nullptr && made.last->id > turn.id) continue;
        made = {&problem, mistake, &turn, false};
        variant = &sitting.variant;
      }
    }
  }
  std::vector<MadeMistake> all;
  for (const auto& entry : latest) {
    MadeMistake& made = all.emplace_back(entry.second.first);
    made.repaired = std::ranges::any_of(
        sittings, [&](const Sitting& sitting) { return repairs(sitting, made, *entry.second.second); });
  }
  std::ranges::sort(all, {}, [](const MadeMistake& made) { return made.last->id; });
  return all;
}

Wording reminder_of(const Mistake& mistake, std::span<const Sitting> elsewhere, const Syllabus& syllabus) {
  const std::vector<MadeMistake> made = made_mistakes(elsewhere);
  const auto same = std::find_if(made.rbegin(), made.rend(), [&](const MadeMistake& other) {
    const Question* part = other.problem->find_part(other.last->action.part);
    return other.mistake->misconception == mistake.misconception && part != nullptr &&
           part->form.kind != Kind::Choice;
  });
  if (same == made.rend()) return {};
  const Wording words = say({"tutor.reminder", {{"answer", same->last->reply.result.read_as}}},
                            {{"title", same->problem->title}});
  const auto shared = syllabus.misconceptions.find(mistake.misconception);
  return shared != syllabus.misconceptions.end() ? join(words, shared->second.lesson) : words;
}

Suggestion suggest_problem(std::span<const Problem* const> problems, std::span<const Sitting> sittings,
                           const Syllabus& syllabus, const MasteryModel& model) {
  return Planner(problems, sittings, model).suggest(syllabus);
}

}  // namespace misstep
