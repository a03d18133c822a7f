#pragma once

#include "people/staff.hpp"
#include "store/assignments.hpp"

namespace misstep {

inline constexpr int max_exam_minutes = 7 * 24 * 60;

/// Adds an assignment or, given its number as `assignment`, changes the fields that are present.
/// docs/commands.md lists them. Times are on the class's clock.
Id set_assignment(const Staff& staff, const Fields& request);

/// The assignment as such a request would leave it.
Assignment edited_by(const Staff& staff, const Fields& request);

/// Reads `assignment`, `student` and `due`. An empty `due` takes the extension back.
void extend(const Staff& staff, const Fields& request);
Assignment extended_by(const Staff& staff, const Fields& request);

/// How many students would have a lower score in the assignment if it were stored so. Slow.
int count_lowered(const Staff& staff, const Assignment& edited);

/// The copy has the same times on the other class's clock, and no extensions. In another class it is for all.
Id copy_assignment(const Staff& from, Id assignment, const Staff& to);

void withdraw_assignment(const Staff& staff, Id assignment);

/// Throws NotFound.
Assignment assignment_numbered(Database& db, const Class& group, Id assignment);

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
