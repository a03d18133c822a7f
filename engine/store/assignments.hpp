#pragma once

#include <map>
#include <string>
#include <vector>

#include "store/database.hpp"
#include "tutor/standing.hpp"

namespace misstep {

/// For solutions that never open. `never` itself is the due time of an assignment that has none yet.
inline constexpr Time withheld = never - 1;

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

  [[nodiscard]] Rules rules_for(Id student) const;

  /// Solutions never open for a student whose extension still runs.
  [[nodiscard]] Time solutions_for(Id student) const;
};

/// By due time.
std::vector<Assignment> assignments_of(Database& db, Id class_id);

/// Adds the assignment if it has no id yet, and gives it one.
void save(Database& db, Assignment& assignment);

/// False if a student has opened it, for then it is part of the log.
bool remove_assignment(Database& db, Id assignment);

}  // namespace misstep
