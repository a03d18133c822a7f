#pragma once

#include "working/line.hpp"

namespace misstep {

/// A working, in which one line may hold several steps.
struct WrittenSteps {
  struct Source {
    std::size_t line = 0;
    std::string_view text;
  };
  std::vector<Source> sources;
  std::vector<Readings> readings;   ///< one for each source
  std::vector<Variable> variables;  ///< the known ones, and then those that it brings
};

/// `start` stands above them all.
WrittenSteps read_steps(std::span<const std::string> lines, const std::optional<Line>& start,
                        std::span<const Variable> known);

}  // namespace misstep
