#pragma once

#include <optional>

#include "answer/answer.hpp"

namespace misstep {

/// A product split into its numbers and its units. Either may be missing.
struct Factors {
  std::optional<Expr> number;
  std::optional<Expr> unit;
};

/// Nothing for a sum of amounts, or a function of one.
std::optional<Factors> factors_of(const Expr& expr);

struct Conversion {
  Expr value;
  double scale = 1;          ///< of the typed unit, in the form's
  bool other_scale = false;  ///< from a temperature scale with another zero
};

/// An amount with units, in the form's unit. Throws Unreadable.
Conversion convert(const Expr& typed, const std::optional<Factors>& factors, const AmountForm& form);

/// A number with no unit, in the form's. Only an angle can need converting: arctan gives radians.
/// Throws Unreadable.
Expr convert_bare(const Expr& number, const AmountForm& form);

}  // namespace misstep
