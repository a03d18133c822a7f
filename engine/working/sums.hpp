#pragma once

#include <functional>
#include <string>
#include <vector>

#include "math/expr.hpp"

namespace misstep {

// Lines of arithmetic as they stand on paper, among words and units.

/// A number or a calculation.
struct Side {
  Expr typed;  ///< with its units
  Expr bare;   ///< without them
  double value;
  bool among_words = false;  ///< words that may change what it says, as in "half of 10"

  [[nodiscard]] bool is_calculation() const;
};

Expr without_units(Expr formula);

/// With angles in degrees, and logarithms to the base 10.
Expr as_on_a_calculator(Expr formula);

/// Sides with "=" between them; or one alone, which only states a value.
using Reckoning = std::vector<Side>;

struct SumsLine {
  std::vector<Reckoning> sums{};
  bool has_unread = false;  ///< something with a digit in it
};

SumsLine read_sums(std::string_view line);

enum class Equality : std::uint8_t {
  Holds,
  RunsOn,  ///< 100/10 = 10 + 5, where the sign means "and then"
  Fails,
  Unknown,
};

/// To the digits that are written.
Equality equality_of(const Side& left, const Side& right, const std::function<bool(const Expr&)>& is_rounded);

/// Whether `written` is `value`, rounded or cut short at its last digit.
bool is_written_as(double value, const Expr& written);

}  // namespace misstep
