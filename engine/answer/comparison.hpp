#pragma once

#include <span>
#include <vector>

#include "answer/equivalence.hpp"
#include "answer/message.hpp"

namespace misstep {

/// What an answer is held against: a formula for each of its components.
struct Reference {
  std::span<const Expr> components;
  Scope scope{};
};

/// Whether a readable answer is the reference, for every kind but choice.
Comparison compare(const Answer& answer, const Reference& reference, const Form& form,
                   const Tolerance& tolerance);

/// The size on which a relative tolerance is measured when `values[index]` is at or near zero: σ for a mean,
/// and the typical size of the other values for a vector or a formula.
double own_scale(Kind kind, std::span<const double> values, std::size_t index);

/// Tells where a wrong formula fails, without the right value.
Message failing_point(const Comparison& comparison, const Answer& answer);

}  // namespace misstep
