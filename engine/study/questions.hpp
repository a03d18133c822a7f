#pragma once

#include "io/fields.hpp"
#include "people/roll.hpp"

namespace misstep {

inline constexpr std::size_t max_message_characters = 5000;

/// The opening that holds an attempt, or an empty one.
Opening opening_with(const Context& context, Id attempt);

/// Reads `text`, which may hold the student's working.
void ask_about_attempt(const Context& context, const Student& student, Id attempt, const Fields& request);

}  // namespace misstep
