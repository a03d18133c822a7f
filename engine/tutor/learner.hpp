#pragma once

#include <string>
#include <vector>

#include "bank/syllabus.hpp"
#include "tutor/mastery.hpp"
#include "tutor/opening.hpp"

namespace misstep {

/// Whether a part was right at the first try, with no help.
struct FirstTry {
  const Turn* turn;
  std::string skill;
  bool right;
};

/// In time order.
std::vector<FirstTry> first_tries(std::span<const Opening> openings);
Experience experience_of(std::span<const Opening> openings);

/// A mistake that a student has made.
struct MadeMistake {
  const Problem* problem;
  const Mistake* mistake;
  const Turn* last;  ///< the latest answer that showed it
  enum State : std::uint8_t {
    Making,
    Corrected,  ///< that part has been answered rightly since
    Repaired,   ///< on fresh numbers, every part that it reaches was solved unaided, and its idea has not
                ///< shown since
  } state = Making;

  /// A mistake with no misconception is its own idea.
  [[nodiscard]] std::pair<std::string, std::string> idea() const {
    return mistake->misconception.empty() ? std::pair(problem->id, mistake->id)
                                          : std::pair(std::string(), mistake->misconception);
  }
};

/// `openings` are oldest first.
std::vector<MadeMistake> made_mistakes(std::span<const Opening> openings);

/// For each idea, its latest mistake.
std::vector<MadeMistake> ideas_behind(const std::vector<MadeMistake>& made);

/// Words that recall the student's latest answer in `elsewhere` that came of the same misconception; or none.
Wording reminder_of(const Mistake& mistake, std::span<const Opening> elsewhere, const Syllabus& syllabus);

struct Suggestion {
  enum Reason : std::uint8_t { Unfinished, Groundwork, New, Repair, Weakest };
  static constexpr EnumNames<Reason, 5> reason_names{{{{Unfinished, "unfinished"},
                                                       {Groundwork, "groundwork"},
                                                       {New, "new"},
                                                       {Repair, "repair"},
                                                       {Weakest, "weakest"}}}};
  const Problem* problem = nullptr;  ///< null if there is none to offer
  Reason reason = New;
};

/// What to work on next, among `problems` in the course's order.
Suggestion suggest_problem(std::span<const Problem* const> problems, std::span<const Opening> openings,
                           const Syllabus& syllabus, const MasteryModel& model);

}  // namespace misstep
