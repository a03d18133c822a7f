#pragma once

#include <set>
#include "people/staff.hpp"

namespace misstep {

struct RegradeOptions {
  bool apply = false;  ///< otherwise only a preview
  bool may_lower = false;
  std::string problem{};  ///< empty for all
  std::string preview{};  ///< the stamp of the preview that is to be applied, if any
  Lang lang = Lang::En;
};

struct GradingView {
  std::string_view verdict;
  double score;
  Ids mistakes;
  MISSTEP_FIELDS(verdict, score, mistakes)
};

struct RegradedAnswer {
  Id attempt;
  std::string part, answer;
  GradingView before, after;
  MISSTEP_FIELDS(attempt, part, answer, before, after)
};

struct RegradedWork {
  std::string student, name, problem;
  double before, after;
  int kept;
  std::vector<RegradedAnswer> answers{};
  MISSTEP_FIELDS(student, name, problem, before, after, kept, answers)
};

struct UnfitWork {
  std::string student, problem, why;
  MISSTEP_FIELDS(student, problem, why)
};

struct PastRegrade {
  std::string by, at;
  int changed;
  bool undone;
  MISSTEP_FIELDS(by, at, changed, undone)
};

struct RegradeOutcome {
  bool applied = false;
  std::string preview{};
  int changed = 0;
  int kept = 0;                    ///< answers left alone because they would lose credit
  std::set<std::string> spared{};  ///< those whose score in some problem stays as it was for that reason
  int stale = 0;                   ///< works that move to today's files
  std::vector<RegradedWork> changes{};
  std::vector<UnfitWork> unfit{};
  MISSTEP_FIELDS(changed, kept, spared, stale, applied, changes, unfit, preview)
};

/// Replays the class's log on today's files, and says whose scores change and why. Its `preview` stamps the
/// files and the regrades so far: an apply or an undo that names the stamp is refused once they have changed.
/// It writes a little at a time, and all of that comes into force at once.
RegradeOutcome regrade(const Staff& staff, const RegradeOptions& options);

/// Takes back the latest regrade that is still in force.
void undo_regrade(const Staff& staff, const std::string& preview = "");

std::vector<PastRegrade> regrades_view(const Staff& staff);

}  // namespace misstep
