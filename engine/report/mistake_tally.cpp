#include "report/mistake_tally.hpp"
#include "tutor/retention.hpp"

namespace misstep {
namespace {

template <class Key, class Row>
std::vector<Row> commonest_first(const std::map<Key, Row>& counted) {
  std::vector<Row> rows;
  for (const auto& [key, row] : counted) {
    if (!row.who.empty()) rows.emplace_back(row).students = row.who.size();
  }
  std::ranges::stable_sort(rows, std::greater{}, &Row::students);
  return rows;
}

void count_in(Outcomes& outcomes, const MadeMistake& latest, const Retention& retention) {
  ++outcomes.made;
  outcomes.corrected += latest.state != MadeMistake::Making ? 1 : 0;
  outcomes.met_later += retention.met_later ? 1 : 0;
  outcomes.lasted += retention.kept > 0 ? 1 : 0;
}

}  // namespace

Wording idea_behind(const Mistake& mistake, const Syllabus& syllabus) {
  const Misconception* shared = misconception_of(mistake, syllabus);
  return shared != nullptr ? shared->name : name_of(mistake);
}

void MistakeTally::add(const Record& record) {
  feedback_.add(record);
  const std::vector<MadeMistake> made = made_mistakes(record.openings);
  for (const auto& [problem, mistake, last, opening, state] : made) {
    MistakeRow& row = mistakes_[{problem->id, mistake->id}];
    std::tie(row.problem, row.id, row.name) =
        std::tuple(problem->id, mistake->id, name_of(*mistake).in(lang_));
    row.who.insert(record.student.code);
    ++(state == MadeMistake::Making      ? row.holding
       : state == MadeMistake::Corrected ? row.corrected
                                         : row.repaired);
  }
  for (const MadeMistake& latest : ideas_behind(made)) add_idea(record, latest);
}

void MistakeTally::add_idea(const Record& record, const MadeMistake& latest) {
  const Idea idea = latest.idea();
  const std::string name = idea_behind(*latest.mistake, contents_->syllabus).in(lang_);
  std::optional<Time> follow_up_due;
  for (const Assignment& assignment : all_.follow_ups) {
    if (assignment.follows_up == idea && assignment.audience.has(record.student))
      follow_up_due = std::max(follow_up_due.value_or(0), assignment.rules_for(record.student.id).due);
  }
  IdeaRow& row = ideas_.try_emplace(idea, IdeaRow{idea.id, name, idea.problem.empty()}).first->second;
  if (latest.state == MadeMistake::Making) {
    row.who.insert(record.student.code);
    row.problems.insert(latest.problem->id);
    row.followed_up += follow_up_due >= all_.context.now ? 1 : 0;
  } else {
    ++(latest.state == MadeMistake::Corrected ? row.corrected : row.repaired);
  }
  OutcomeRow& outcome =
      outcomes_.try_emplace(idea, OutcomeRow{{}, idea.problem, idea.id, name}).first->second;
  const Retention retention = retention_of(idea, record.openings);
  count_in(outcome, latest, retention);
  if (follow_up_due) count_in(outcome.followed_up, latest, retention);
}

std::vector<MistakeRow> MistakeTally::mistakes() const {
  std::vector<MistakeRow> rows = commonest_first(mistakes_);
  for (MistakeRow& row : rows) row.hints = feedback_.hints_of(row.problem, row.id);
  return rows;
}

std::vector<IdeaRow> MistakeTally::held() const { return commonest_first(ideas_); }

std::vector<OutcomeRow> MistakeTally::outcomes() const {
  std::vector<OutcomeRow> rows;
  for (const auto& [idea, row] : outcomes_) rows.push_back(row);
  std::ranges::stable_sort(rows, std::greater{}, &OutcomeRow::made);
  return rows;
}

}  // namespace misstep
