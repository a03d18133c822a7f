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

/// What was done on one set of numbers.
struct Round {
  Turns turns{};
  const Variant* variant = nullptr;  ///< null for numbers that are yet to be drawn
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
  std::string last_part{};  ///< of a short check, which ends there and is scored nowhere
  bool in_exam =
      false;  ///< then, unless they are as they were told, its turns are only those of `as_handed_in`
  Variant variant{};
  std::vector<Turn> turns{};

  [[nodiscard]] bool is_check() const { return !last_part.empty(); }
  [[nodiscard]] Round round() const { return {turns, &variant}; }

  [[nodiscard]] std::span<const Question> parts_asked() const {
    const std::vector<Question>& parts = variant.problem().parts;
    const auto last = std::ranges::find(parts, last_part, &Question::id);
    return {parts.begin(), last != parts.end() ? last + 1 : last};
  }
};

}  // namespace misstep
