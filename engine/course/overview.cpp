#include "course/overview.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "bank/catalogue.hpp"
#include "course/explorer.hpp"
#include "course/study.hpp"
#include "math/strings.hpp"
#include "report/clock.hpp"
#include "report/mistake_tally.hpp"
#include "store/reviews.hpp"

namespace misstep {
namespace {

std::string share(double credit) { return format_number(100 * credit, 3); }

class Overview {
 public:
  Overview(const Course& course, const Student& student, const Voice& voice)
      : course_(course),
        voice_(voice),
        group_(class_by_id(course.db, student.class_id)),
        assignments_(assignments_of(course.db, student.class_id)),
        record_(course.db, course.library, student, openings_of(course.db, student.id), assignments_),
        contents_(course.library.contents()) {}

  [[nodiscard]] Json work() const {
    Json assignments = Json::array();
    for (const Assignment& assignment : assignments_) {
      if (!is_open(assignment)) continue;
      Json& view = assignments.emplace_back(
          assignment_view(assignment, group_, record_.student.id, course_.now, voice_.lang));
      view["score"] = record_.score_in(assignment);
      view["problems"] = rows(assignment.problems, assignment.id);
    }
    Json chapters = Json::array();
    std::vector<std::string> unlisted = contents_->ids;
    for (const Chapter& chapter : contents_->syllabus.chapters) {
      chapters.push_back({{"title", voice_(chapter.title)}, {"problems", rows(chapter.problems, 0)}});
      std::erase_if(unlisted, [&](const std::string& id) { return contains(chapter.problems, id); });
    }
    if (!unlisted.empty()) chapters.push_back({{"title", ""}, {"problems", rows(unlisted, 0)}});
    return {{"next", next()},
            {"assignments", assignments},
            {"chapters", chapters},
            {"replies", replies()},
            {"explorers", explorers()}};
  }

  [[nodiscard]] Json progress() const {
    const Experience experience = experience_of(record_.sittings);
    const MasteryModel model = mastery_model_of(group_);
    Json skills = Json::array();
    std::set<std::string> listed;
    for (const Problem* problem : problems(contents_->ids)) {
      for (const std::string& skill : problem->skills) {
        if (!listed.insert(skill).second) continue;
        skills.push_back({{"name", voice_(contents_->syllabus.skill_name(skill))},
                          {"tries", experience.count(skill)},
                          {"mastery", model.chance(experience, skill)}});
      }
    }
    Json ideas = Json::array();
    for (const MadeMistake& made : made_mistakes(record_.sittings)) {
      // A mistake's name can be a hint that was not yet earned, so it waits until its part is solved.
      if (!has_solved(*made.problem, made.last->action.part)) continue;
      ideas.push_back({{"name", voice_(idea_behind(*made.mistake, contents_->syllabus))},
                       {"mistake", voice_(name_of(*made.mistake))},
                       {"title", voice_(made.problem->title)},
                       {"repaired", made.repaired},
                       {"problem", made.problem->id},
                       {"locked", locked(made.problem->id)}});
    }
    return {{"skills", skills}, {"ideas", ideas}, {"next", next()}};
  }

 private:
  [[nodiscard]] bool is_open(const Assignment& assignment) const {
    return assignment.opens_at <= course_.now || record_.student.trial;
  }
  [[nodiscard]] bool locked(const std::string& problem) const {
    return practice_locked(assignments_, record_.student.id, problem, course_.now);
  }

  [[nodiscard]] bool has_solved(const Problem& problem, const std::string& part) const {
    return std::ranges::any_of(record_.openings, [&](const Opening& opening) {
      return opening.problem == problem.id && std::ranges::any_of(opening.turns, [&](const Turn& turn) {
               return turn.action.move == Move::GiveUp || (turn.is_answer() && turn.action.part == part &&
                                                           is_accepted(turn.reply.result.verdict));
             });
    });
  }

  [[nodiscard]] std::vector<const Problem*> problems(const std::vector<std::string>& ids) const {
    std::vector<const Problem*> found;
    for (const std::string& id : ids) {
      if (const auto edition = course_.library.if_good(course_.db, id))
        found.push_back(&edition->scheme->problem);
    }
    return found;
  }

  [[nodiscard]] Json row(const Problem& problem, Id assignment) const {
    const Work* work = record_.find_work(problem.id, assignment);
    const char* state = work == nullptr || !work->begun() ? "new"
                        : work->standing.solved()         ? "solved"
                        : work->standing.finished()       ? "finished"
                                                          : "begun";
    return {{"problem", problem.id},
            {"assignment", assignment},
            {"title", voice_(problem.title)},
            {"state", state},
            {"score", work != nullptr ? work->standing.score() : 0},
            {"locked", assignment == 0 && locked(problem.id)}};
  }

  [[nodiscard]] Json rows(const std::vector<std::string>& ids, Id assignment) const {
    Json listed = Json::array();
    for (const Problem* problem : problems(ids)) listed.push_back(row(*problem, assignment));
    return listed;
  }

  /// Assigned work that can still earn credit comes first; then the tutor chooses.
  [[nodiscard]] Json next() const {
    if (group_.closed_at != 0) return nullptr;
    for (const Assignment& assignment : assignments_) {
      if (!is_open(assignment) ||
          (course_.now > assignment.rules_for(record_.student.id).due && assignment.rules.late_credit == 0))
        continue;
      for (const Problem* problem : problems(assignment.problems)) {
        const Work* work = record_.find_work(problem->id, assignment.id);
        if (work != nullptr && (work->standing.finished() || work->openings.size() > 1)) continue;
        Json view = row(*problem, assignment.id);
        view["reason"] = "assigned";
        return view;
      }
    }
    std::vector<const Problem*> open = problems(contents_->ids);
    std::erase_if(open, [this](const Problem* problem) { return locked(problem->id); });
    const Suggestion suggestion =
        suggest_problem(open, record_.sittings, contents_->syllabus, mastery_model_of(group_));
    if (suggestion.problem == nullptr) return nullptr;
    Json view = row(*suggestion.problem, 0);
    view["reason"] = std::array{"unfinished", "groundwork", "new", "repair", "weakest"}.at(suggestion.reason);
    return view;
  }

  [[nodiscard]] Json explorers() const {
    Json open = Json::array();
    for (const Problem* problem : problems(contents_->ids)) {
      for (const Figure& figure : problem->figures) {
        if (explorer_open(*problem, figure, assignments_, record_.student.id, course_.now)) {
          open.push_back(
              {{"problem", problem->id}, {"figure", figure.id}, {"title", voice_(figure.explorer)}});
        }
      }
    }
    return open;
  }

  [[nodiscard]] Json replies() const {
    Json answered = Json::array();
    for (const Dispute& dispute : disputes_of_student(course_.db, record_.student.id)) {
      if (!dispute.reply.empty())
        answered.push_back(
            {{"opening", opening_of_attempt(course_.db, dispute.attempt)}, {"reply", dispute.reply}});
    }
    return answered;
  }

  const Course& course_;
  Voice voice_;
  Class group_;
  std::vector<Assignment> assignments_;
  Record record_;
  std::shared_ptr<const Library::Contents> contents_;
};

}  // namespace

Json assignment_view(const Assignment& assignment, const Class& group, Id student, Time now, Lang lang) {
  const Rules rules = assignment.rules_for(student);
  const Zone zone(group.time_zone);
  const Time solutions = assignment.solutions_for(student);
  std::vector<Message> said{{rules.last_counts ? "rule.last" : "rule.best"}};
  if (rules.attempt_limit > 0)
    said.push_back({"rule.limit", {{"count", std::to_string(rules.attempt_limit)}}});
  said.push_back({!rules.step_help          ? "rule.no-help"
                  : rules.guided_credit < 1 ? "rule.help-costs"
                                            : "rule.help-free",
                  {{"share", share(rules.guided_credit)}}});
  if (rules.due != never)
    said.push_back(
        {rules.late_credit > 0 ? "rule.late" : "rule.no-late", {{"share", share(rules.late_credit)}}});
  said.push_back(solutions <= now ? Message{"rule.solutions-open"}
                 : solutions >= withheld
                     ? Message{"rule.solutions-never"}
                     : Message{"rule.solutions-at", {{"time", zone.minute_of(solutions)}}});
  Json sentences = Json::array();
  for (const Message& message : said) sentences.push_back(say(message, lang));
  return {
      {"id", assignment.id},
      {"title", assignment.title},
      {"due", rules.due == never ? "" : fmt::format("{} ({})", zone.minute_of(rules.due), group.time_zone)},
      {"late", now > rules.due},
      {"rules", sentences}};
}

Json work_view(const Course& course, const Student& student, const Voice& voice) {
  return Overview(course, student, voice).work();
}
Json progress_view(const Course& course, const Student& student, const Voice& voice) {
  return Overview(course, student, voice).progress();
}

}  // namespace misstep
