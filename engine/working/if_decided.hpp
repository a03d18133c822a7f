#pragma once

#include <optional>

#include "math/real_set.hpp"

namespace misstep {

/// For reading one line, for judging it, and for explaining it.
inline constexpr Effort line_effort = 3'000'000;

/// For all the lines of a working. Those that come after it is spent are left unjudged.
inline constexpr Effort chain_effort = 60'000'000;

/// Nothing if that takes too much, or cannot be decided.
template <class Work>
auto if_decided(const Work& work) -> std::optional<decltype(work())> {
  try {
    const Budget budget(line_effort);
    return work();
  } catch (const Undecided&) {
    return std::nullopt;
  } catch (const OverBudget&) {
    return std::nullopt;
  }
}

}  // namespace misstep
