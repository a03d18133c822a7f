#pragma once

#include <string_view>

#include "answer/form.hpp"

namespace misstep {

/// Reads N(μ, σ²) in its usual spellings, or its parameters by name in either order. Throws Unreadable.
Answer read_normal(std::string_view line);

/// Reads (a, b), [a; b] or <a, b>. Throws Unreadable.
Answer read_vector(std::string_view line, const Form& form);

}  // namespace misstep
