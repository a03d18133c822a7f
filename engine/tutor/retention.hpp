#pragma once

#include "tutor/ideas.hpp"

namespace misstep {

/// After so long a right answer shows more than recall: from a correction, and then from the first such
/// answer.
inline constexpr std::array<Time, 2> check_gaps{3 * one_day, 14 * one_day};

/// Whether an idea that a student has put right stays right.
struct Retention {
  bool met_later = false;  ///< they came upon it again, the first gap or more after a correction
  std::size_t kept = 0;    ///< how many of the gaps it has outlasted since it last showed
  Time check_due = never;
};

/// Any first try counts as a check, in an assignment or in practice, if it comes late enough.
Retention retention_of(const Idea& idea, std::span<const Opening> openings);

/// A short check: the first parts of a problem, up to one that tests the idea.
struct Check {
  const Problem* problem;
  const Question* last_part;
  Time due;
};

/// The checks that are due, the longest waiting first, and at most one in each of `offered`.
std::vector<Check> checks_due(std::span<const Opening> openings, std::span<const Scheme* const> offered,
                              Time now);

}  // namespace misstep
