#pragma once

#include "io/fields.hpp"
#include "library/access.hpp"
#include "store/classes.hpp"

namespace misstep {

// A request that changes a draft names the `revision` that it saw, and is refused if there is a later one.

/// Refuses if so many more would take the teacher past the limit.
void require_room(const Author& author, std::ptrdiff_t new_problems);

/// Starts a teacher's own problem, and returns its id. It is private, and not yet published.
std::string add_draft(const Author& author, const ProblemSource& source, const std::string& chapter = "");

/// Of `problem_text` and `rubric_text`, or else a copy of the problem `copy_of`.
std::string start_draft(const Author& author, const Fields& request);

struct VersionRow {
  int number;
  std::string by;
  Time at;
  MISSTEP_FIELDS(number, by, at)
};

struct DraftView {
  std::string id, problem_text, rubric_text;
  int revision;
  std::string saved_by, chapter;
  bool shared, mine;
  bool is_published;  ///< as it stands
  std::vector<VersionRow> versions{};
  MISSTEP_FIELDS(id, problem_text, rubric_text, revision, saved_by, chapter, shared, mine, is_published,
                 versions)
};

/// These read `problem`, and refuse a teacher who may not edit it.
DraftView draft_view(const Author& author, const Fields& request);
DraftView save_draft(const Author& author, const Fields& request);

/// Makes the draft what `version` was. What is published stays until the draft is.
DraftView restore_version(const Author& author, const Fields& request);

/// For the owner alone. Reads any of `shared` and `chapter`.
DraftView set_sharing(const Author& author, const Fields& request);
void delete_problem(const Author& author, const Fields& request);

/// With its images, and published if it `passes` its check. Returns its id.
std::string add_problem(const Author& author, ProblemSource source,
                        const std::map<std::string, std::string>& images, const std::string& chapter,
                        bool passes);

struct AffectedClass {
  Id number;
  std::string title;
  MISSTEP_FIELDS(number, title)
};

struct Publication : DraftView {
  using Extends = DraftView;
  std::vector<AffectedClass> regrade{};  ///< the teacher's classes that have worked on an earlier version
  MISSTEP_FIELDS(regrade)
};

/// Refuses a draft that fails its check. Slow.
Publication publish(const Author& author, const Fields& request, Lang lang);

}  // namespace misstep
