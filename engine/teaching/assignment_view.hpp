#pragma once

#include "io/clock.hpp"
#include "people/staff.hpp"
#include "store/assignments.hpp"

namespace misstep {

/// Throws NotFound.
Assignment assignment_numbered(Database& db, const Class& group, Id assignment);

/// When solutions, or an exam's marks, come out, as a teacher would type it.
std::string release_text(Time time, const Assignment& assignment, const Zone& zone);

struct ExtensionRow {
  std::string student, due;
  MISSTEP_FIELDS(student, due)
};

/// It has the fields that set_assignment reads.
struct AssignmentRow {
  Id assignment;
  std::string title;
  std::vector<std::string> problems;
  std::string opens, due, solutions;
  bool course_numbers;
  int attempts;
  bool last_counts, step_help;
  double help_credit, late_credit;
  bool restore_credit, for_all;
  std::string section;
  std::set<std::string> students{};
  bool exam = false, shuffle = false;
  int minutes = 0;
  std::string code{}, marks = "never";
  std::size_t draw = 0;
  std::map<std::string, double> points{};
  std::vector<ExtensionRow> extensions{};
  std::string stamp{};  ///< of all but the extensions
  MISSTEP_FIELDS(assignment, title, opens, due, solutions, course_numbers, attempts, problems, last_counts,
                 step_help, help_credit, late_credit, extensions, stamp, restore_credit, for_all, section,
                 students, exam, minutes, code, marks, draw, shuffle, points)
};

/// Without its extensions.
AssignmentRow assignment_row(Database& db, const Assignment& assignment, const Zone& zone);
std::vector<AssignmentRow> assignments_view(Database& db, const Class& group);

struct AssignmentWarning {
  std::string problem, text;
  MISSTEP_FIELDS(problem, text)
};

struct SavedAssignment {
  Id assignment;
  std::optional<std::vector<AssignmentWarning>> warnings{};
  std::optional<int> lowers{};  ///< in a preview, so many students' scores
  MISSTEP_FIELDS(assignment, warnings, lowers)
};

/// What a teacher is told on saving an assignment: a warning for each problem with faults. Slow.
SavedAssignment saved_view(const Context& context, const Class& group, Id assignment, Lang lang);

}  // namespace misstep
