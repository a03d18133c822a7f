#include "report/mistake_tally.hpp"

#include <nlohmann/json.hpp>
#include <set>

namespace misstep {
namespace {

using Key = std::pair<std::string, std::string>;

struct HintEffect {
  std::set<std::string> shown;
  std::set<std::string> right_after;
};

struct MistakeTally {
  const Problem* problem = nullptr;
  std::set<std::string> who;
  std::set<std::string> holding;
  std::map<int, HintEffect> hints;
};

/// A hint worked if the student's next answer to that part was accepted, with no other hint in between.
bool worked(Turns later, const Turn& hint) {
  for (const Turn& turn : later) {
    if (turn.action.part != hint.action.part || turn.reply.repeated) continue;
    if (turn.is_answer()) return is_accepted(turn.reply.result.verdict);
    if (turn.reply.hint_level > 0) return false;
  }
  return false;
}

void tally_hints(const Sitting& sitting, const std::string& student, std::map<Key, MistakeTally>& tallies) {
  for (std::size_t i = 0; i < sitting.turns.size(); ++i) {
    const Turn& turn = sitting.turns[i];
    if (turn.reply.hint_level == 0 || turn.reply.repeated) continue;
    HintEffect& effect =
        tallies[{sitting.variant.problem().id, turn.reply.hinted}].hints[turn.reply.hint_level];
    effect.shown.insert(student);
    if (worked(sitting.turns.subspan(i + 1), turn)) effect.right_after.insert(student);
  }
}

Json commonest_first(std::vector<Json> rows) {
  std::ranges::stable_sort(rows, std::greater{},
                           [](const Json& row) { return row.at("students").get<int>(); });
  return rows;
}

}  // namespace

Wording name_of(const Mistake& mistake) {
  return mistake.name.empty() ? everywhere(mistake.id) : mistake.name;
}

Wording idea_behind(const Mistake& mistake, const Syllabus& syllabus) {
  const auto found = syllabus.misconceptions.find(mistake.misconception);
  return found != syllabus.misconceptions.end() ? found->second.name : name_of(mistake);
}

Json tally_mistakes(const ClassRecord& all, Lang lang) {
  std::map<Key, MistakeTally> tallies;
  for (const Record& record : all.records) {
    for (const MadeMistake& made : made_mistakes(record.sittings)) {
      MistakeTally& tally = tallies[{made.problem->id, made.mistake->id}];
      tally.problem = made.problem;
      tally.who.insert(record.student.code);
      if (!made.repaired) tally.holding.insert(record.student.code);
    }
    for (const Sitting& sitting : record.sittings) tally_hints(sitting, record.student.code, tallies);
  }
  std::vector<Json> rows;
  for (const auto& [key, tally] : tallies) {
    if (tally.who.empty()) continue;
    Json hints = Json::array();
    for (const auto& [level, effect] : tally.hints) {
      hints.push_back(
          {{"level", level}, {"shown", effect.shown.size()}, {"right_after", effect.right_after.size()}});
    }
    rows.push_back({{"problem", key.first},
                    {"id", key.second},
                    {"name", name_of(*tally.problem->find_mistake(key.second)).in(lang)},
                    {"students", tally.who.size()},
                    {"who", tally.who},
                    {"holding", tally.holding.size()},
                    {"hints", hints}});
  }
  return commonest_first(std::move(rows));
}

Json tally_held(const ClassRecord& all, const Syllabus& syllabus, Lang lang) {
  struct Held {
    std::string name;
    std::set<std::string> who;
    std::set<std::string> problems;
  };
  std::map<Key, Held> ideas;
  for (const Record& record : all.records) {
    for (const MadeMistake& made : made_mistakes(record.sittings)) {
      if (made.repaired) continue;
      const std::string& shared = made.mistake->misconception;
      Held& held = ideas[shared.empty() ? Key{made.problem->id, made.mistake->id} : Key{"", shared}];
      held.name = idea_behind(*made.mistake, syllabus).in(lang);
      held.who.insert(record.student.code);
      held.problems.insert(made.problem->id);
    }
  }
  std::vector<Json> rows;
  for (const auto& [key, held] : ideas) {
    rows.push_back({{"id", key.second},
                    {"shared", key.first.empty()},
                    {"name", held.name},
                    {"students", held.who.size()},
                    {"who", held.who},
                    {"problems", held.problems}});
  }
  return commonest_first(std::move(rows));
}

}  // namespace misstep
