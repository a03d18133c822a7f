#pragma once

#include <string_view>

#include "answer/answer.hpp"

namespace misstep {

/// One number of an answer, converted to the form's unit.
struct Amount {
  Component component;
  std::string read_as;
};

/// Reads a plain line that holds one number, with any working before it and any unit after it.
/// Throws Unreadable.
Amount read_amount(std::string_view line, const AmountForm& form);

/// The unit that an author wrote, in one or more languages.
AnswerUnit make_unit(const std::vector<std::string>& spellings);

/// Makes a temperature a difference, for which 1 °C is 1 K. False if the unit is none of temperature.
bool make_difference(std::optional<AnswerUnit>& unit);

/// The unit in which a quantity such as "3.2 km" is written, if it has one. Throws Unreadable.
std::optional<AnswerUnit> unit_of(std::string_view quantity);

/// `value` without this unit at its end, if that follows a number there or, with `after_letters`, anything.
std::optional<std::string_view> without_unit(std::string_view value, const std::optional<AnswerUnit>& unit,
                                             bool after_letters = false);

}  // namespace misstep
