#pragma once

#include "answer/kinds/kind.hpp"

namespace misstep {

// What the kinds that are made of numbers share.

/// The size on which a relative tolerance is measured when `right[index]` is at or near zero.
using OwnScale = double (*)(const Values& right, std::size_t index);

Comparison compare_components(const Answer& answer, const Reference& reference, const AmountForm& form,
                              const Tolerance& tolerance, OwnScale scale = nullptr);

double distance_of_components(const Values& values, const Values& right, const AmountForm& form,
                              const Tolerance& tolerance, OwnScale scale = nullptr);

inline constexpr int written_digits = 6;
inline constexpr int shown_digits = 4;

/// With commas between them. Each has at least `digits` digits, and as many more as the tolerance calls for.
std::string write_components(const Reference& reference, const AmountForm& form, const Tolerance& tolerance,
                             int digits);

/// With its trailing zeros.
std::string with_figures(double value, int figures);

using Items = std::vector<std::string_view>;

/// A semicolon or a spaced comma outranks a bare comma, which may then be a decimal mark: (0; 1,8), (0, 1,8).
Items split_items(std::string_view text, std::size_t count);

}  // namespace misstep
