#pragma once

#include <cstdint>
#include <limits>

namespace misstep {

/// A row's number. 0 is no row.
using Id = std::int64_t;
inline constexpr Id max_id = Id{1} << 53;

/// Seconds since 1970.
using Time = std::int64_t;
inline constexpr Time never = std::numeric_limits<Time>::max();

/// Seeds stay within what JSON numbers hold exactly.
inline constexpr std::uint64_t max_seed = max_id - 1;

inline constexpr Time one_day = Time{24} * 60 * 60;

}  // namespace misstep
