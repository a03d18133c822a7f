#pragma once

#include "people/staff.hpp"

namespace misstep {

struct UndeliveredRow {
  std::string student, name, why;
  bool is_retried;
  MISSTEP_FIELDS(student, name, why, is_retried)
};

struct ActivityRow {
  Id id, assignment;
  std::string title;
  bool is_graded;  ///< the platform has a column for it
  bool awaits_release;
  std::size_t sent = 0, waiting = 0;
  std::vector<UndeliveredRow> undelivered{};
  MISSTEP_FIELDS(id, assignment, title, is_graded, awaits_release, sent, waiting, undelivered)
};

/// A class's course, and how its grades are getting there.
struct CourseView {
  std::string title, platform;
  bool has_own_account;  ///< the teacher has a password
  std::size_t students, linked_students;
  std::vector<ActivityRow> activities{};
  MISSTEP_FIELDS(title, platform, has_own_account, students, linked_students, activities)
};

Nullable<CourseView> course_view(const Staff& staff, Lang lang);

/// Reads `activity`.
void resend_grades(const Staff& staff, const Fields& request);

}  // namespace misstep
