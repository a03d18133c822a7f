#include "tutor/ideas.hpp"

#include "base/catalogue.hpp"
#include "base/strings.hpp"
#include "tutor/standing.hpp"

namespace misstep {
namespace {

bool can_show_in(const Mistake& mistake, const Question& part, const Scheme& scheme) {
  return contains(scheme.mistakes_in(part), &mistake) || part.names_mistake(mistake.id);
}

bool repairs(const Opening& opening, const MadeMistake& made, Id idea_last_shown) {
  if (opening.turns.empty() || opening.turns.front().id <= idea_last_shown) return false;
  const Scheme& scheme = *opening.variant.scheme;
  const bool is_same = scheme.problem.id == made.problem->id;
  const Mistake* mistake = scheme.problem.find_mistake(made.mistake->id);
  if (is_same &&
      (mistake == nullptr || (opening.variant.given == made.opening->variant.given && scheme.answers_vary())))
    return false;
  std::vector<std::size_t> telling;
  for (std::size_t i = 0; const Question& part : opening.parts_asked()) {
    if (is_same ? part.id == made.last->action.part || can_show_in(*mistake, part, scheme)
                : tests(part, scheme, made.idea()))
      telling.push_back(i);
    ++i;
  }
  if (telling.empty()) return false;
  const Standing standing = standing_of(opening);
  return std::ranges::all_of(
      telling, [&](std::size_t i) { return standing.parts[i].unaided() && !standing.parts[i].followed; });
}

bool corrects(const Opening& opening, const MadeMistake& made, Id idea_last_shown) {
  const Id after = opening.variant.problem().id == made.problem->id ? made.last->id : idea_last_shown;
  return std::ranges::any_of(opening.turns, [&](const Turn& turn) {
    return turn.id > after && turn.is_answer() && is_accepted(turn.reply.result.verdict) &&
           made.is_corrected_in(opening, turn.action.part);
  });
}

}  // namespace

Idea idea_of(const Problem& problem, const Mistake& mistake) {
  return mistake.misconception.empty() ? Idea{problem.id, mistake.id} : Idea{"", mistake.misconception};
}

bool tests(const Question& part, const Scheme& scheme, const Idea& idea) {
  if (!idea.problem.empty() && idea.problem != scheme.problem.id) return false;
  return std::ranges::any_of(scheme.problem.mistakes, [&](const Mistake& mistake) {
    return (idea.problem.empty() ? mistake.misconception : mistake.id) == idea.id &&
           can_show_in(mistake, part, scheme);
  });
}

const Question* part_that_tests(const Scheme& scheme, const Idea& idea) {
  const Question* picked = nullptr;
  for (const Question& part : scheme.problem.parts) {
    if (!tests(part, scheme, idea)) continue;
    if (!part.form.is_picked()) return &part;
    if (picked == nullptr) picked = &part;
  }
  return picked;
}

bool MadeMistake::is_corrected_in(const Opening& other, const std::string& part) const {
  const Scheme& scheme = *other.variant.scheme;
  if (scheme.problem.id == problem->id) return part == last->action.part;
  const Question* asked = scheme.problem.find_part(part);
  return asked != nullptr && tests(*asked, scheme, idea());
}

std::vector<MadeMistake> made_mistakes(std::span<const Opening> openings) {
  std::map<std::pair<std::string_view, std::string_view>, MadeMistake> latest;
  std::map<Idea, Id> last_shown;
  for (const Opening& opening : openings) {
    const Problem& problem = opening.variant.problem();
    for (const Turn& turn : opening.turns) {
      for (const std::string& id : turn.counted_mistakes()) {
        const Mistake* mistake = problem.find_mistake(id);
        if (mistake == nullptr) continue;
        MadeMistake& made = latest[{problem.id, id}];
        if (made.last == nullptr || made.last->id < turn.id) made = {&problem, mistake, &turn, &opening};
        last_shown[made.idea()] = std::max(last_shown[made.idea()], turn.id);
      }
    }
  }
  std::vector<MadeMistake> all;
  for (const auto& entry : latest) {
    MadeMistake& made = all.emplace_back(entry.second);
    const Id shown = last_shown[made.idea()];
    for (const Opening& opening : openings) {
      if (made.state == MadeMistake::Making && corrects(opening, made, shown))
        made.state = MadeMistake::Corrected;
      if (repairs(opening, made, shown)) made.state = MadeMistake::Repaired;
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
  const Misconception* shared = misconception_of(mistake, syllabus);
  return shared != nullptr ? join(words, shared->lesson) : words;
}

}  // namespace misstep
