#pragma once

#include "report/mistake_tally.hpp"

namespace misstep {

struct StuckRow {
  std::string student, problem, part;
  std::size_t number;
  int tries;
  Nullable<std::string> mistake;
  MISSTEP_FIELDS(student, problem, part, number, tries, mistake)
};

struct StudentRow {
  std::string id, name;
  double score = 0;
  bool begun = false;  ///< any of the problems that count in the score
  std::size_t attempts = 0;
  ByName<double> problems{}, mastery{};
  std::optional<std::set<std::string>>
      pending{};  ///< problems with work to mark, which have a score only if it is above 0
  MISSTEP_FIELDS(id, name, score, begun, attempts, problems, mastery, pending)
};

/// How many students first came to solve a part in each way.
struct PartRow {
  std::string id{};
  std::size_t helped = 0, unaided = 0, unsolved = 0, untried = 0;
  MISSTEP_FIELDS(id, helped, unaided, unsolved, untried)
};

struct ProblemRow {
  std::string id, title;
  bool asks_why;
  std::vector<PartRow> parts{};
  MISSTEP_FIELDS(id, title, parts, asks_why)
};

struct DayRow {
  std::string date{};
  int attempts = 0, solved = 0;
  MISSTEP_FIELDS(date, attempts, solved)
};

/// A kind of slip in lines of working, across all problems.
struct SlipRow {
  std::string kind{};
  int times = 0;
  std::set<std::string> who{}, problems{};
  MISSTEP_FIELDS(kind, times, who, problems)
};

/// What a teacher needs before a lesson: what to act on, then scores, parts and mistakes.
struct ClassReport {
  std::string class_, title;
  std::size_t attempts = 0;
  std::vector<IdeaRow> held{};
  std::vector<StuckRow> stuck{};
  std::vector<std::string> not_started{};
  std::vector<StudentRow> students{};
  std::vector<ProblemRow> problems{};
  ByName<std::string> skills{};
  std::vector<MistakeRow> mistakes{};
  std::vector<DayRow> days{};
  std::vector<SlipRow> slips{};  ///< those that most students make first
  std::vector<OutcomeRow> outcomes{};
  std::vector<FeedbackRow> doubtful{};  ///< diagnoses that were denied, or have a hint that seldom helps
  MISSTEP_FIELDS(class_, title, attempts, held, stuck, not_started, students, problems, skills, mistakes,
                 days, slips, outcomes, doubtful)
};

ClassReport class_report(const ClassRecord& all, Lang lang);

}  // namespace misstep
