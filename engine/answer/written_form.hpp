#pragma once

#include "answer/answer.hpp"
#include "base/catalogue.hpp"

namespace misstep {

/// What keeps a formula, or the sides of a condition, from being in this form. It needs no key.
std::optional<Message> fault_of_form(const Expr& typed, WrittenAs wanted,
                                     std::span<const Variable> variables);

/// A formula with no steps in it, rewritten in this form. A completed square or partial fractions must be
/// written so already.
Expr in_form(Expr formula, WrittenAs wanted);

}  // namespace misstep
