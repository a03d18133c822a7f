#pragma once

#include "authoring/stated_numbers.hpp"
#include "authoring/worked_lines.hpp"

namespace misstep {

struct NumberRange {
  double from, to, by;
};

struct ProposedRanges {
  std::vector<std::optional<NumberRange>>
      ranges;  ///< beside the numbers; nothing for one that stays as it is
  std::vector<std::string> requirements{};
  std::vector<std::size_t> not_round{};  ///< the worked steps that were round, and cannot be kept so
};

/// Ranges around the question's numbers, with the conditions that keep each step's sign, a share below the
/// whole, and a round result round.
ProposedRanges propose_ranges(const std::vector<StatedNumber>& numbers, const std::vector<bool>& varies,
                              const WorkedLines& read);

}  // namespace misstep
