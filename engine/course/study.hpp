#pragma once

#include "course/course.hpp"
#include "report/record.hpp"

namespace misstep {

inline constexpr std::size_t max_turns = 1000;
inline constexpr std::size_t max_openings = 200;

/// An action entered for a student, as a script or a paper exercise does. It names its own seed, and may take
/// the parts in any order.
struct Submission {
  std::string class_code;
  std::string student_code;
  std::string problem;
  std::uint64_t seed = 0;
  Action action;
  Id assignment = 0;  ///< then the numbers are the student's own, and the assignment's rules hold
};

struct Submitted {
  Enrolment enrolment;
  Turn turn;
};

/// Spares a batch from reading an opening's whole history again for each of its lines. It is for a connection
/// that does nothing but submit.
class RecentOpenings {
 public:
  /// Removes the opening from here, or reads it. A submission that fails thus leaves nothing stale behind.
  std::optional<Opening> take(Database& db, Id id);
  void keep(Opening opening);

 private:
  std::map<Id, Opening> openings_;
  std::size_t turns_ = 0;
  std::int64_t others_writes_ = 0;
};

Submitted submit(const Course& course, const Submission& submission, RecentOpenings* recent = nullptr);

/// Whether a problem is kept from free practice, because an assignment holds it whose solutions have not
/// opened.
bool practice_locked(std::span<const Assignment> assignments, Id student, std::string_view problem, Time now);

struct Wish {
  std::string problem;
  Id assignment = 0;
  bool fresh = false;                          ///< new numbers, once the last ones are finished
  std::uint64_t seed = 1;                      ///< for new numbers, if they are needed
  std::optional<std::uint64_t> chosen_seed{};  ///< in practice, numbers that were asked for
};

/// The student's latest opening of a problem, or a new one.
Id open_problem(const Course& course, const Student& student, const Wish& wish);

/// One of a student's openings, with all that decides what they may do and see in it.
class Desk {
 public:
  /// Refuses an opening that is not this student's.
  Desk(const Course& course, const Student& student, Id opening, Feedback feedback = Feedback::InForce);

  /// Has the tutor answer, and logs it.
  const Turn& act(const Action& action, const std::string& request_key = "");

  /// The turn that an earlier request with this key made, so that a retry changes nothing.
  [[nodiscard]] const Turn* turn_with_key(const std::string& request_key) const;

  [[nodiscard]] Time now() const { return course_.now; }

  [[nodiscard]] const Opening& opening() const { return openings_.back(); }
  [[nodiscard]] const Variant& variant() const { return variant_; }
  [[nodiscard]] const Class& group() const { return group_; }
  [[nodiscard]] const Assignment* assignment() const { return assignment_ ? &*assignment_ : nullptr; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const Standing& standing() const { return standing_; }
  [[nodiscard]] std::size_t open_parts() const;
  [[nodiscard]] bool solutions_open() const { return solutions_open_; }
  [[nodiscard]] bool takes_moves() const { return is_latest_ && group_.closed_at == 0 && !standing_.gave_up; }

  /// Refuses a part that has not opened.
  [[nodiscard]] const Question& open_part(std::string_view id) const;

 private:
  void take_stock();
  void require_allowed(const Action& action) const;

  Course course_;
  Class group_;
  std::vector<Opening> openings_;  ///< in the same assignment, up to this one
  bool is_latest_ = true;
  Variant variant_;
  std::optional<Assignment> assignment_;
  Rules rules_;
  bool solutions_open_ = true;
  Standing standing_;
};

}  // namespace misstep
