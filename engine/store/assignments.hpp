#pragma once

#include <map>
#include <string>
#include <vector>

#include <set>
#include "store/classes.hpp"
#include "tutor/ideas.hpp"
#include "tutor/standing.hpp"

namespace misstep {

/// For solutions that never open. `never` itself is the due time of an assignment that has none yet.
inline constexpr Time withheld = never - 1;

/// Whom an assignment is for.
struct Audience {
  bool all = true;  ///< or else the section, and the students who are named
  std::string section{};
  std::set<Id> students{};

  /// A teacher on trial is in every audience.
  [[nodiscard]] bool has(const Student& student) const {
    return all || student.trial || students.contains(student.id) ||
           (!section.empty() && section == student.section);
  }
};

struct Assignment {
  Id id = 0;
  Id class_id = 0;
  std::string title{};
  std::vector<std::string> problems{};
  Time opens_at = 0;
  Time solutions_at = 0;
  bool course_numbers = false;  ///< everyone gets seed 0
  Rules rules{.guided_credit = 0.7, .assigned = true};
  std::map<Id, Time> extensions{};  ///< students' own due times
  Audience audience{};
  Idea follows_up{};  ///< if it was made from the report

  [[nodiscard]] bool is_follow_up() const { return !follows_up.id.empty(); }
  [[nodiscard]] Rules rules_for(Id student) const;

  /// Solutions never open for a student whose extension still runs.
  [[nodiscard]] Time solutions_for(Id student) const;
};

/// By due time.
std::vector<Assignment> assignments_of(Database& db, Id class_id);

/// Only those that are for this student, and with nothing of any other student in them.
std::vector<Assignment> assignments_for(Database& db, const Student& student);

/// Adds the assignment if it has no id yet, and gives it one.
void save(Database& db, Assignment& assignment);

/// False if a student has opened it, for then it is part of the log.
bool remove_assignment(Database& db, Id assignment);

}  // namespace misstep
