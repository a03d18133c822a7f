#include "report/threads.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "grading/key.hpp"
#include "grading/posing.hpp"
#include "math/strings.hpp"
#include "report/clock.hpp"
#include "report/mistake_tally.hpp"
#include "report/turn_view.hpp"

namespace misstep {
namespace {

/// What a thread can be found by: for each field of a filter, the values that it has.
using Labels = std::map<std::string, std::set<std::string>>;

Labels labels_of(const Student& student, const Sitting& sitting, const Question& part, const Zone& zone) {
  const Problem& problem = sitting.variant.problem();
  Labels labels{{"student", {student.code}}, {"problem", {problem.id}}, {"part", {part.id}}};
  labels["skill"].insert(problem.skills.begin(), problem.skills.end());
  std::set<std::string>& mistakes = labels["mistake"];
  for (const Turn& turn : sitting.turns) {
    if (turn.action.part != part.id) continue;
    labels["date"].insert(zone.date_of(turn.at));
    if (!turn.is_answer()) continue;
    for (const std::string& id : turn.reply.result.sure_mistakes()) {
      mistakes.insert(id);
      const Mistake* mistake = problem.find_mistake(id);
      if (mistake != nullptr && !mistake->misconception.empty()) mistakes.insert(mistake->misconception);
    }
  }
  return labels;
}

bool has_all(const Labels& labels, const ThreadFilter& filter) {
  return std::ranges::all_of(filter.labels, [&](const auto& wanted) {
    return wanted.second.empty() || labels.at(wanted.first).contains(wanted.second);
  });
}

Json teachers_turn_view(const Turn& turn, const Variant& variant, std::span<const Dispute> disputes,
                        const Zone& zone, const Voice& voice) {
  Json view = turn_view(turn, variant, disputes, voice);
  view["at"] = zone.minute_of(turn.at);
  view["score"] = turn.reply.result.score;
  view["sure"] = turn.reply.result.sure;
  view["mistakes"] = Json::array();
  for (const std::string& id : turn.reply.result.mistakes) {
    const Mistake* mistake = variant.problem().find_mistake(id);
    view["mistakes"].push_back(mistake != nullptr ? name_of(*mistake).in(voice.lang) : id);
  }
  if (const auto& slip = turn.reply.result.slip) view["slip"] = slip->step + " = " + slip->instead;
  return view;
}

Json thread_view(const Record& record, std::size_t sitting, const Question& part, Database& db,
                 const Zone& zone, const Voice& voice) {
  const Variant& variant = record.sittings[sitting].variant;
  const Opening told = opening_by_id(db, record.openings[sitting].id, Feedback::AsTold).value();
  const std::vector<Dispute> disputes = disputes_of_student(db, record.student.id);
  Json turns = Json::array();
  for (const Turn& turn : told.turns) {
    if (turn.action.part == part.id)
      turns.push_back(teachers_turn_view(turn, variant, disputes, zone, voice));
  }
  const Problem& problem = variant.problem();
  return {{"student", record.student.code},
          {"name", record.student.name},
          {"problem", problem.id},
          {"title", voice(problem.title)},
          {"part", part.id},
          {"number", &part - problem.parts.data() + 1},
          {"statement", voice(pose(variant, problem.statement))},
          {"ask", voice(pose(variant, part.ask))},
          {"given", told.given},
          {"answer", voice(show_answer(variant, part))},
          {"turns", turns}};
}

}  // namespace

Json threads_view(const ClassRecord& all, Database& db, const ThreadFilter& filter, const Voice& voice,
                  std::size_t skip, std::size_t most) {
  const Zone zone(all.group.time_zone);
  Json threads = Json::array();
  std::size_t total = 0;
  for (const Record& record : all.records) {
    for (std::size_t i = 0; i < record.sittings.size(); ++i) {
      const Sitting& sitting = record.sittings[i];
      for (const Question& part : sitting.variant.problem().parts) {
        const auto is_wanted = [&](const Turn& turn) {
          return turn.action.part == part.id &&
                 (filter.attempts.empty() || contains(filter.attempts, turn.id));
        };
        if (std::ranges::none_of(sitting.turns, is_wanted)) continue;
        const Labels labels = labels_of(record.student, sitting, part, zone);
        if (!has_all(labels, filter) || ++total <= skip || threads.size() == most) continue;
        threads.push_back(thread_view(record, i, part, db, zone, voice));
        threads.back()["labels"] = labels;
      }
    }
  }
  return {{"total", total}, {"threads", threads}};
}

}  // namespace misstep
