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
