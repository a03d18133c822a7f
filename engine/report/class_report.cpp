#include "report/class_report.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "math/strings.hpp"
#include "report/clock.hpp"
#include "report/mistake_tally.hpp"

namespace misstep {
namespace {

/// This many wrong answers and calls for help in one unsolved part make a student stuck.
constexpr int stuck_after = 3;

/// The problems that are assigned and open, or that someone has begun, in the course's order.
std::vector<const Problem*> problems_in_play(const ClassRecord& all, Library& library, Database& db,
                                             Time now) {
  std::map<std::string, const Problem*> found;
  for (const Record& record : all.records) {
    for (const Work& work : record.works) {
      if (work.begun()) found[work.problem->id] = work.problem;
    }
  }
  const std::vector<std::string> order = library.contents()->ids;
  for (const Assignment& assignment : all.assignments) {
    for (const std::string& id : assignment.problems) {
      if (assignment.opens_at > now || found.contains(id)) continue;
      if (const auto edition = library.if_good(db, id)) found[id] = &edition->scheme->problem;
    }
  }
  std::vector<const Problem*> problems;
  for (const auto& [id, problem] : found) problems.push_back(problem);
  std::ranges::stable_sort(problems, {},
                           [&](const Problem* problem) { return std::ranges::find(order, problem->id); });
  return problems;
}

std::size_t count_attempts(const Record& record) {
  std::size_t count = 0;
  for (const Opening& opening : record.openings)
    count += std::ranges::count_if(opening.turns, &Turn::is_answer);
  return count;
}

/// The assigned problems if there are any, so that one student's practice lowers nobody's score.
std::vector<const Problem*> problems_in_total(std::vector<const Problem*> problems,
                                              std::span<const Assignment> assignments) {
  const auto unassigned = [&](const Problem* problem) {
    return std::ranges::none_of(assignments, [&](const Assignment& assignment) {
      return contains(assignment.problems, problem->id);
    });
  };
  if (!std::ranges::all_of(problems, unassigned)) std::erase_if(problems, unassigned);
  return problems;
}

double mean_score(const Record& record, const std::vector<const Problem*>& problems) {
  double sum = 0;
  for (const Problem* problem : problems) {
    if (const Work* work = record.best_work(problem->id)) sum += work->standing.score();
  }
  return problems.empty() ? 0 : sum / static_cast<double>(problems.size());
}

Json student_row(const Record& record, const std::vector<const Problem*>& problems,
                 const std::vector<const Problem*>& totalled, const MasteryModel& model) {
  Json scores = Json::object();
  Json mastery = Json::object();
  const Experience experience = experience_of(record.sittings);
  for (const Problem* problem : problems) {
    if (const Work* work = record.best_work(problem->id)) scores[problem->id] = work->standing.score();
    for (const std::string& skill : problem->skills) {
      if (experience.count(skill) > 0) mastery[skill] = model.chance(experience, skill);
    }
  }
  return {{"id", record.student.code},
          {"name", record.student.name},
          {"score", mean_score(record, totalled)},
          {"attempts", count_attempts(record)},
          {"problems", scores},
          {"mastery", mastery}};
}

/// How a student first came to solve a part: later sittings on fresh numbers do not rewrite it.
const char* outcome_of(const Record& record, const Problem& problem, const std::string& part) {
  bool tried = false;
  for (const Sitting& sitting : record.sittings) {
    const Problem& opened = sitting.variant.problem();
    if (opened.id != problem.id || opened.find_part(part) == nullptr) continue;
    const PartStanding standing =
        standing_of(opened, sitting.turns).parts[opened.find_part(part) - opened.parts.data()];
    if (standing.solved) return standing.unaided() && !tried ? "unaided" : "helped";
    tried = tried || standing.hinted || standing.guided || standing.skipped;
  }
  return tried ? "unsolved" : "untried";
}

Json problem_row(const Problem& problem, const ClassRecord& all, Lang lang) {
  Json parts = Json::array();
  for (const Question& part : problem.parts) {
    std::map<std::string_view, int> counts{{"unaided", 0}, {"helped", 0}, {"unsolved", 0}, {"untried", 0}};
    for (const Record& record : all.records) ++counts[outcome_of(record, problem, part.id)];
    Json& row = parts.emplace_back(Json{{"id", part.id}});
    for (const auto& [outcome, count] : counts) row[outcome] = count;
  }
  return {{"id", problem.id}, {"title", problem.title.in(lang)}, {"parts", parts}};
}

void add_stuck(const Record& record, Json& stuck, Lang lang) {
  for (const Work& work : record.works) {
    if (work.standing.gave_up) continue;
    for (std::size_t i = 0; i < work.problem->parts.size(); ++i) {
      const std::string& part = work.problem->parts[i].id;
      int tries = 0;
      const Mistake* mistake = nullptr;
      for (const Turn& turn : work.openings.back()->turns) {
        if (turn.action.part != part || (!turn.is_answer() && turn.action.move != Move::Help)) continue;
        ++tries;
        if (!turn.reply.result.sure_mistakes().empty())
          mistake = work.problem->find_mistake(turn.reply.result.mistakes.front());
      }
      if (work.standing.parts[i].solved || tries < stuck_after) continue;
      stuck.push_back({{"student", record.student.code},
                       {"problem", work.problem->id},
                       {"part", part},
                       {"number", i + 1},
                       {"tries", tries},
                       {"mistake", mistake != nullptr ? Json(name_of(*mistake).in(lang)) : Json()}});
    }
  }
}

/// Those who have done nothing at all, or nothing in an assignment that is open.
Json not_started(const ClassRecord& all, Time now) {
  Json who = Json::array();
  for (const Record& record : all.records) {
    const auto untouched = [&](const Assignment& assignment) {
      return assignment.opens_at <= now && now <= assignment.rules_for(record.student.id).due &&
             !record.has_begun(assignment);
    };
    if (std::ranges::none_of(record.works, &Work::begun) || std::ranges::any_of(all.assignments, untouched))
      who.push_back(record.student.code);
  }
  return who;
}

Json progress_by_day(const ClassRecord& all) {
  struct Day {
    int attempts = 0;
    int solved = 0;
  };
  const Zone zone(all.group.time_zone);
  std::map<std::string, Day> days;
  for (const Record& record : all.records) {
    std::set<std::pair<std::string_view, std::string_view>> solved;
    for (const Opening& opening : record.openings) {
      for (const Turn& turn : opening.turns) {
        if (!turn.is_answer()) continue;
        Day& day = days[zone.date_of(turn.at)];
        ++day.attempts;
        if (is_accepted(turn.reply.result.verdict) &&
            solved.emplace(opening.problem, turn.action.part).second)
          ++day.solved;
      }
    }
  }
  Json rows = Json::array();
  for (const auto& [date, day] : days)
    rows.push_back({{"date", date}, {"attempts", day.attempts}, {"solved", day.solved}});
  return rows;
}

}  // namespace

Json class_report(const ClassRecord& all, Library& library, Database& db, Time now, Lang lang) {
  const auto contents = library.contents();
  const std::vector<const Problem*> problems = problems_in_play(all, library, db, now);
  const std::vector<const Problem*> totalled = problems_in_total(problems, all.assignments);
  const MasteryModel model = mastery_model_of(all.group);
  Json students = Json::array();
  Json stuck = Json::array();
  std::size_t attempts = 0;
  for (const Record& record : all.records) {
    attempts += count_attempts(record);
    students.push_back(student_row(record, problems, totalled, model));
    add_stuck(record, stuck, lang);
  }
  Json problem_rows = Json::array();
  Json skills = Json::object();
  for (const Problem* problem : problems) {
    problem_rows.push_back(problem_row(*problem, all, lang));
    for (const std::string& skill : problem->skills)
      skills[skill] = contents->syllabus.skill_name(skill).in(lang);
  }
  return {{"class", all.group.code},
          {"title", all.group.title},
          {"attempts", attempts},
          {"held", tally_held(all, contents->syllabus, lang)},
          {"stuck", stuck},
          {"not_started", not_started(all, now)},
          {"students", students},
          {"problems", problem_rows},
          {"skills", skills},
          {"mistakes", tally_mistakes(all, lang)},
          {"days", progress_by_day(all)}};
}

}  // namespace misstep
