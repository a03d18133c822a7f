#include "report/threads.hpp"

#include <nlohmann/json.hpp>

#include "grading/key.hpp"
#include "math/strings.hpp"
#include "report/clock.hpp"
#include "report/mistake_tally.hpp"
#include "report/turn_view.hpp"

namespace misstep {
namespace {

bool admits(const std::string& wanted, std::string_view value) { return wanted.empty() || wanted == value; }

bool matches(const TurnFilter& filter, const Turn& turn, const Problem& problem, const Zone& zone) {
  const auto is_wanted = [&](const std::string& id) {
    const Mistake* mistake = problem.find_mistake(id);
    return id == filter.mistake || (mistake != nullptr && mistake->misconception == filter.mistake);
  };
  return admits(filter.part, turn.action.part) &&
         (filter.attempts.empty() || contains(filter.attempts, turn.id)) &&
         (filter.mistake.empty() ||
          (turn.is_answer() && std::ranges::any_of(turn.reply.result.mistakes, is_wanted))) &&
         (filter.date.empty() || filter.date == zone.date_of(turn.at));
}

Json teachers_turn_view(const Turn& turn, const Variant& variant, std::span<const Dispute> disputes,
                        const Zone& zone, const Voice& voice) {
  Json view = turn_view(turn, variant, disputes, voice);
  view["at"] = zone.minute_of(turn.at);
  view["score"] = turn.reply.result.score;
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
          {"statement", voice(fill(problem.statement, variant.scope()))},
          {"ask", voice(fill(part.ask, variant.scope()))},
          {"given", told.given},
          {"answer", voice(show_answer(variant, part))},
          {"turns", turns}};
}

}  // namespace

Json threads_view(const ClassRecord& all, Database& db, const TurnFilter& filter, const Voice& voice,
                  std::size_t skip, std::size_t most) {
  const Zone zone(all.group.time_zone);
  Json threads = Json::array();
  std::size_t total = 0;
  for (const Record& record : all.records) {
    if (!admits(filter.student, record.student.code)) continue;
    for (std::size_t i = 0; i < record.sittings.size(); ++i) {
      const Problem& problem = record.sittings[i].variant.problem();
      if (!admits(filter.problem, problem.id) ||
          (!filter.skill.empty() && !contains(problem.skills, filter.skill)))
        continue;
      for (const Question& part : problem.parts) {
        const auto is_wanted = [&](const Turn& turn) {
          return turn.action.part == part.id && matches(filter, turn, problem, zone);
        };
        if (std::ranges::any_of(record.sittings[i].turns, is_wanted) && ++total > skip &&
            threads.size() < most) {
          threads.push_back(thread_view(record, i, part, db, zone, voice));
        }
      }
    }
  }
  return {{"total", total}, {"threads", threads}};
}

}  // namespace misstep
