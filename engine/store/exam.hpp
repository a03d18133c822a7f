#pragma once

#include <map>
#include <string>

#include "base/enums.hpp"
#include "store/database.hpp"

namespace misstep {

/// For what is never released, unless by hand. `never` itself is the due time of an assignment that has none
/// yet.
inline constexpr Time withheld = never - 1;

/// What students may know of an exam.
enum class Release : std::uint8_t { Nothing, Marks, Solutions };
inline constexpr EnumNames<Release, 3> release_names{
    {{{Release::Nothing, "nothing"}, {Release::Marks, "marks"}, {Release::Solutions, "solutions"}}}};

/// One student's time in an exam.
struct Sitting {
  int number = 1;
  int extra_minutes = 0;
  Time started_at = 0;
  Time handed_in_at = 0;
  Id after_opening = 0;  ///< those up to it belong to earlier sittings

  [[nodiscard]] bool has_seen_it() const { return started_at != 0 || after_opening != 0; }
};

enum class SittingState : std::uint8_t { Early, Waiting, Writing, Finished, Missed };
inline constexpr EnumNames<SittingState, 5> sitting_state_names{{{{SittingState::Early, "early"},
                                                                  {SittingState::Waiting, "waiting"},
                                                                  {SittingState::Writing, "writing"},
                                                                  {SittingState::Finished, "finished"},
                                                                  {SittingState::Missed, "missed"}}}};

struct Exam {
  int minutes = 0;  ///< 0 is all of the window
  int extra_minutes = 0;
  std::string code{};
  Time marks_at = withheld;
  Release released = Release::Nothing;  ///< by hand
  Time last_end = never;                ///< of anyone's window
  std::map<Id, Sitting> sittings{};

  [[nodiscard]] Sitting sitting_of(Id student) const {
    return sittings.contains(student) ? sittings.at(student) : Sitting{};
  }
};

/// With the sittings of the students whose ids are in a range.
std::optional<Exam> exam_of(Database& db, Id assignment, Id first_student, Id last_student);

/// Leaves the sittings alone.
void save(Database& db, Id assignment, const std::optional<Exam>& exam);
void save(Database& db, Id assignment, Id student, const Sitting& sitting);

struct Saves {
  int parts = 0;  ///< that have something in them
  Time last_at = 0;
};

/// By student, in their present sittings.
std::map<Id, Saves> saves_in(Database& db, Id assignment);

}  // namespace misstep
