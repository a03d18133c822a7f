#pragma once

#include <map>
#include <string>
#include <vector>

#include <set>
#include "store/classes.hpp"
#include "store/exam.hpp"
#include "tutor/ideas.hpp"
#include "tutor/standing.hpp"

namespace misstep {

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
  Idea follows_up{};     ///< if it was made from the report
  std::size_t draw = 0;  ///< so many of the problems for each student; 0 is all
  bool shuffled = false;
  std::map<std::string, double> points{};  ///< by problem, where it is not 1
  std::optional<Exam> exam{};              ///< then `opens_at` and the due time are its window

  /// Those that were drawn for the student, in their order.
  [[nodiscard]] std::vector<std::string> problems_for(Id student) const;
  [[nodiscard]] double points_of(const std::string& problem) const {
    return points.contains(problem) ? points.at(problem) : 1;
  }

  /// 0 for one who drew only problems that were dropped.
  [[nodiscard]] double points_for(Id student) const;

  [[nodiscard]] bool is_follow_up() const { return !follows_up.id.empty(); }
  [[nodiscard]] Rules rules_for(Id student) const;

  /// Solutions never open for a student whose extension still runs.
  [[nodiscard]] Time solutions_for(Id student) const;

  // Of an exam. Extra time lengthens both the window and the sitting.
  [[nodiscard]] Time window_end(Id student) const;
  [[nodiscard]] Time sitting_end(Id student) const;
  [[nodiscard]] SittingState state_of(const Student& student, Time now) const;
  [[nodiscard]] bool is_being_written(Id student, Time now) const;

  /// A set time waits for the last window to close. Homework tells all along.
  [[nodiscard]] Release release_for(Id student, Time now) const;
};

/// By due time.
std::vector<Assignment> assignments_of(Database& db, Id class_id);

/// Only those that are for this student, each with just their problems and nothing of any other student.
std::vector<Assignment> assignments_for(Database& db, const Student& student);

/// Adds the assignment if it has no id yet, and gives it one.
void save(Database& db, Assignment& assignment);

bool has_been_opened(Database& db, Id assignment);

/// False if a student has opened it, for then it is part of the log.
bool remove_assignment(Database& db, Id assignment);

}  // namespace misstep
