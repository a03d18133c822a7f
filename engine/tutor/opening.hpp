#pragma once

#include <map>

#include "grading/scheme.hpp"
#include "tutor/turn.hpp"

namespace misstep {

/// One state of a problem and its rubric. Each id is a digest of a file, and the same in every database.
struct Version {
  Id problem_file = 0;
  Id rubric_file = 0;
  auto operator<=>(const Version&) const = default;
};

/// A student's variant of a problem, with what they did on it under the gradings in force.
struct Opening {
  Id id = 0;
  Id student = 0;
  std::string problem{};
  Id assignment = 0;
  std::uint64_t seed = 0;
  std::map<std::string, double> given{};
  Version version{};  ///< the files in force
  Time opened_at = 0;
  Variant variant{};
  std::vector<Turn> turns{};
};

}  // namespace misstep
