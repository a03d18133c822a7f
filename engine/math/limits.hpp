#pragma once

namespace misstep {

/// No value, final or intermediate, may pass 10 to this power.
inline constexpr int max_power_of_ten = 100'000;

/// The largest odd denominator for which a negative base has a real power, as in (-8)^(1/3).
inline constexpr int max_odd_root = 15;

}  // namespace misstep
