#pragma once

#include <span>
#include <string_view>

#include "answer/answer.hpp"

namespace misstep {

/// Whether `text` only names the thing that is asked for, as y, f'(x), dy/dx, P(A | B) and "the speed" do.
/// y + 5, -y, ln y and the formula's own variables say something more, and must not be dropped.
bool is_label(std::string_view text, std::span<const Variable> variables = {});

}  // namespace misstep
