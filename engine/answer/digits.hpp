#pragma once

#include <optional>

#include "answer/answer.hpp"

namespace misstep {

/// The digits of -1.33 or 1.33×10^1; nothing for a calculation.
std::optional<Decimal> written_number(const Expr& number);

Precision precision_of(const Expr& number, double unit_size);

/// Refuses a number that is not written as the form asks. Throws Unreadable.
void require_digits(const std::optional<Expr>& number, const Precision& precision, const AmountForm& form);

}  // namespace misstep
