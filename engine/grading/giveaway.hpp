#pragma once

#include <span>

#include "grading/scheme.hpp"

namespace misstep {

/// The numerals of a text, without their signs.
std::vector<double> numbers_in(const std::string& text);

/// Whether a student could copy the part's answer from the text on every one of these variants. An answer
/// that is simply a given does not count, since the givens have to be shown.
bool prints_answer(const Text& text, const Question& part, std::span<const Variant> variants);

}  // namespace misstep
