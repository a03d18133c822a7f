#pragma once

#include "people/staff.hpp"
#include "store/assignments.hpp"

namespace misstep {

// Each of these reads the exam's number as `assignment`.

struct SittingRow {
  std::string student, name;
  std::string_view state;
  int sitting, extra_minutes;
  int saved;  ///< parts
  Nullable<Time> seconds_left, seconds_since_save;
  MISSTEP_FIELDS(student, name, state, sitting, extra_minutes, saved, seconds_left, seconds_since_save)
};

struct ExamView {
  Id assignment;
  std::string title, code;
  int minutes, extra_minutes;
  std::string closes;  ///< the last window
  std::string_view release;
  std::vector<SittingRow> students{};
  MISSTEP_FIELDS(assignment, title, code, minutes, extra_minutes, closes, release, students)
};

ExamView exam_view(const Staff& staff, const Fields& request);

/// Sets the extra `minutes` of one `student`, or else of all. A sitting that ran out of time goes on if they
/// reach to now.
void give_extra_time(const Staff& staff, const Fields& request);

/// Lets a `student` start again, on fresh numbers, until `due` or else the end of their window. Once they do,
/// only that sitting counts.
void give_second_sitting(const Staff& staff, const Fields& request);

/// Reads `what`: marks, solutions, or nothing to take a release back. It closes the exam to those who have
/// not started, and is refused while anyone is writing.
void release_exam(const Staff& staff, const Fields& request);

}  // namespace misstep
