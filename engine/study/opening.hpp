#pragma once

#include "study/exercise.hpp"

namespace misstep {

inline constexpr std::size_t max_openings = 200;

struct OpeningRequest {
  std::string problem;
  Id assignment = 0;
  bool fresh = false;                          ///< new numbers, once the last ones are finished
  std::uint64_t seed = 1;                      ///< for new numbers, if they are needed
  std::optional<std::uint64_t> chosen_seed{};  ///< in practice, numbers that were asked for
  bool check = false;                          ///< the short check that is due in this problem
  std::optional<std::string> code = "";        ///< to start an exam; nothing for the operator, who needs none
};

/// The student's latest opening of a problem, or a new one. In an exam the first starts their clock, opens
/// all its problems, and need not name one.
Pending<Id> decide_opening(const Context& context, const Student& student, const OpeningRequest& request);

inline Id open_problem(const Context& context, const Student& student, const OpeningRequest& request) {
  return carry_out(context, [&] { return decide_opening(context, student, request); });
}

/// The student's latest opening in their present sitting or homework or, with the id 0, the one that they
/// would get. So a printed copy has the numbers of the screen.
struct OwnCopy {
  Opening opening;
  std::shared_ptr<const Edition> edition{};  ///< if it is yet to be stored
};
OwnCopy own_copy(const Context& context, const Student& student, const Assignment& assignment,
                 const std::string& problem);

/// Draws the numbers of the opening's seed. It stores nothing.
Opening draw_opening(const Edition& edition, Opening opening, Time now);

}  // namespace misstep
