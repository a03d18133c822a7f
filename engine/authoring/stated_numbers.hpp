#pragma once

#include <string>
#include <vector>
#include "math/decimal.hpp"

namespace misstep {

/// A number in a question as a teacher wrote it. Its sign stays in the words.
struct StatedNumber {
  std::size_t begin, end;
  Decimal number;
  std::string name;   ///< for a formula, from the words before it
  std::string after;  ///< the word that follows, which is often its unit
  bool is_percent;
  std::size_t list = 0;  ///< the same for numbers that are listed together, as in "4, 7 and 9"
  bool stays = false;    ///< it is data, as in "(O = 16)", or a term of a ratio, and seldom meant to vary
  bool is_minutes_past = false;  ///< the 30 of "2 hours 30 minutes"
};

/// Leaves out the digits of H2O, 2nd, m^2 and \frac{1}{2}, a question's own number, and the 2 of "to 2
/// decimal places".
std::vector<StatedNumber> numbers_stated_in(std::string_view question);

bool is_constant_of_nature(double value);

/// Words as a name that a formula can use, which none of `taken` is; `fallback` if they have no Latin letter.
std::string formula_name_for(std::string_view words, const std::string& fallback,
                             const std::vector<std::string>& taken);

}  // namespace misstep
