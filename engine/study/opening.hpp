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
};

/// The student's latest opening of a problem, or a new one.
Pending<Id> decide_opening(const Context& context, const Student& student, const OpeningRequest& request);

inline Id open_problem(const Context& context, const Student& student, const OpeningRequest& request) {
  return carry_out(context, [&] { return decide_opening(context, student, request); });
}

/// Draws the numbers of the opening's seed. It stores nothing.
Opening draw_opening(const Edition& edition, Opening opening, Time now);

}  // namespace misstep
