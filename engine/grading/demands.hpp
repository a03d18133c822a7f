#pragma once

#include "bank/problem.hpp"

namespace misstep {

/// The precision and form that a part needs, for a student who gets no second try to learn them from.
Wording demands_of(const Question& part);

}  // namespace misstep
