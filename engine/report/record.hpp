#pragma once

#include <vector>

#include "store/assignments.hpp"
#include "store/classes.hpp"
#include "store/log.hpp"
#include "tutor/ideas.hpp"
#include "tutor/learner.hpp"

namespace misstep {

/// A student's openings on one problem, in one assignment or in free practice.
struct Work {
  const Problem* problem = nullptr;  ///< as of the latest opening
  Id assignment = 0;
  std::vector<const Opening*> openings{};
  Standing standing{};

  [[nodiscard]] bool begun() const;
};

/// All that one student has done. Its parts point into one another, so it moves but is never copied.
struct Record {
  Record(Student who, std::vector<Opening> opened, std::span<const Assignment> assignments);
  Record(const Record&) = delete;
  Record& operator=(const Record&) = delete;
  Record(Record&&) = default;
  Record& operator=(Record&&) = default;
  ~Record() = default;

  Student student;
  std::vector<Opening> openings;
  std::vector<Work> works;
  std::vector<Work> checks;  ///< each of one opening, and in no score

  [[nodiscard]] const Work* find_work(std::string_view problem, Id assignment) const;

  /// Assigned work comes before practice, whatever its score. Null if the student has not begun the problem.
  [[nodiscard]] const Work* best_work(std::string_view problem) const;

  [[nodiscard]] bool has_begun(const Assignment& assignment) const;

  /// The share of the assignment's points that were earned so far.
  [[nodiscard]] double score_in(const Assignment& assignment) const;

  /// Whether some of them wait for a teacher.
  [[nodiscard]] bool is_pending(const Assignment& assignment) const;
};

/// Without what their student may not yet know: an exam's turns until its marks are out, and then their
/// diagnoses until its solutions are. All that a student is shown of their record starts from this.
std::vector<Opening> as_released(std::vector<Opening> openings, std::span<const Assignment> assignments,
                                 Time now);

/// All of a student's, so treated.
std::vector<Opening> released_openings_of(const Context& context, Id student,
                                          std::span<const Assignment> assignments);

/// The rules that hold for a student in an assignment, or in practice if that is 0.
Rules rules_in(std::span<const Assignment> assignments, Id assignment, Id student);

struct Selection {
  Id assignment = 0;  ///< only the work in this one
  bool inactive_too = false;
  Feedback feedback = Feedback::Omitted;
  std::string student{};  ///< only the one with this id
  std::string problem{};
  bool only_released = false;
};

/// A class with its active students, or all of them. Their records are read one at a time, so that no class
/// is too large for memory.
struct ClassRecord {
  ClassRecord(Context given, Class whose, Selection selected = {});

  [[nodiscard]] Record record_of(const Student& student) const;

  Context context;
  Class group;
  Selection selection;
  std::vector<Assignment> assignments;
  std::vector<Assignment> follow_ups;  ///< whatever is selected
  std::vector<Student> students;
};

MasteryModel mastery_model_of(const Class& group);
std::string mastery_weights_text(const MasteryModel& model);

}  // namespace misstep
