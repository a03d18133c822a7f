#pragma once

#include "io/fields.hpp"
#include "report/markdown.hpp"
#include "store/context.hpp"
#include "study/terms.hpp"

namespace misstep {

inline constexpr std::string_view check_reason = "check";
inline constexpr std::string_view exam_reason = "exam";

struct WorkRow {
  std::string problem;
  Id assignment;
  std::string title;
  std::string_view state;
  double score;
  bool locked;
  std::optional<std::string_view> reason{};  ///< why it is next
  std::optional<double> points{};
  MISSTEP_FIELDS(problem, assignment, title, state, score, locked, reason, points)
};

struct AssignedWork : AssignmentTerms {
  using Extends = AssignmentTerms;
  double score;
  std::vector<WorkRow> problems;
  std::optional<bool> pending{};
  MISSTEP_FIELDS(score, problems, pending)
};

struct ChapterRow {
  std::string title;
  std::vector<WorkRow> problems;
  MISSTEP_FIELDS(title, problems)
};

struct ReplyRow {
  Id id, opening, attempt;
  std::string title, question, reply;
  bool unread;
  MISSTEP_FIELDS(id, opening, attempt, title, question, reply, unread)
};

struct ExplorerRow {
  std::string problem, figure, title;
  MISSTEP_FIELDS(problem, figure, title)
};

/// A student's assignments, the problems for practice, and what to do next.
struct WorkView {
  Nullable<WorkRow> next;
  std::vector<ReplyRow> replies;
  std::vector<ExplorerRow> explorers;
  std::vector<WorkRow> checks;
  std::vector<AssignedWork> assignments{};
  std::vector<ChapterRow> chapters{};
  std::optional<bool> more{};  ///< problems for practice than the chapters list
  MISSTEP_FIELDS(next, assignments, chapters, replies, explorers, checks, more)
};

struct PracticePage {
  std::vector<ChapterRow> chapters;
  Nullable<std::size_t> next;  ///< the `skip` of the next page
  MISSTEP_FIELDS(chapters, next)
};

struct SkillRow {
  std::string name;
  int tries;
  double mastery;
  MISSTEP_FIELDS(name, tries, mastery)
};

struct OwnIdea {
  std::string name, mistake, title, problem;
  bool repaired, corrected, locked, lasted;
  MISSTEP_FIELDS(name, mistake, title, repaired, corrected, problem, locked, lasted)
};

/// A student's mastery of each skill, and the wrong ideas that they hold or have repaired.
struct ProgressView {
  Nullable<WorkRow> next;
  std::vector<SkillRow> skills{};
  std::vector<OwnIdea> ideas{};
  MISSTEP_FIELDS(skills, ideas, next)
};

WorkView work_view(const Context& context, const Student& student, const Typesetter& typeset);
/// Reads `words` and `skip`.
PracticePage practice_view(const Context& context, const Student& student, const Fields& request,
                           const Typesetter& typeset);
ProgressView progress_view(const Context& context, const Student& student, const Typesetter& typeset);

}  // namespace misstep
