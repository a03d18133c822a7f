#pragma once

#include <optional>
#include <string_view>

#include "math/decimal.hpp"

namespace misstep {

/// How far an answer may lie from the reference, bounds included. Zero is exact.
struct Tolerance {
  Decimal amount{};
  bool relative = false;  ///< a share of the reference; otherwise in the part's unit

  [[nodiscard]] bool exact() const { return amount.digits == "0"; }
  [[nodiscard]] double around(double scale) const { return relative ? amount.value * scale : amount.value; }
};

inline const Tolerance default_tolerance{make_decimal("5", -3), true};

/// Reads "0.5%", "0.01" or "exact".
std::optional<Tolerance> parse_tolerance(std::string_view text);

}  // namespace misstep
