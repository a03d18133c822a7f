#pragma once

#include <string_view>
#include <variant>

#include "answer/form.hpp"
#include "answer/message.hpp"

namespace misstep {

using Reading = std::variant<Answer, Unreadable>;

/// What a student typed, as a value. grammar.hpp states what can be typed.
Reading read_answer(std::string_view typed, const Form& form);

}  // namespace misstep
