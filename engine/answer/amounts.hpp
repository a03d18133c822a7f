#pragma once

#include <string_view>

#include "answer/form.hpp"

namespace misstep {

/// One number of an answer, converted to the form's unit.
struct Amount {
  Component component;
  std::string read_as;
};

/// Reads a plain line that holds one number, with any working before it and any unit after it.
/// Throws Unreadable.
Amount read_amount(std::string_view line, const Form& form);

/// The unit that an author wrote, in one or more languages.
AnswerUnit make_unit(const std::vector<std::string>& spellings);

/// Makes the form's temperature a difference, for which 1 °C is 1 K. False if it is no temperature.
bool make_difference(Form& form);

/// The unit in which a quantity such as "3.2 km" is written, if it has one. Throws Unreadable.
std::optional<AnswerUnit> unit_of(std::string_view quantity);

/// `value` without the form's own unit at its end, if that is there.
std::optional<std::string_view> without_own_unit(std::string_view value, const Form& form);

}  // namespace misstep
