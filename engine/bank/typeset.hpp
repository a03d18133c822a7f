#pragma once

#include <string>
#include <string_view>

namespace misstep {

/// What stands around a number that is set into a text.
struct Setting {
  bool in_math = false;
  bool argument = false;     ///< of ^, \sqrt or \frac, which would take its first character alone
  bool after_sign = false;   ///< or after anything else that a minus would run into
  bool after_digit = false;  ///< as a factor
  bool before_digit = false;
  bool divisor = false;
  bool base = false;         ///< of a power or a factorial
  bool coefficient = false;  ///< before a letter, where a 1 is not written
  bool joins_sign = false;   ///< a term among letters, whose minus takes the place of the sign before it
};

/// `before` and `after` reach to the ends of the formula, or else of the text.
Setting setting_between(std::string_view before, std::string_view after, bool in_math);

/// A number of format_number's, as a person would write it there: (-6)^2, 2^{12}, 3.2 \times 10^{-7}.
std::string typeset_number(const std::string& number, const Setting& setting);

/// The same at the end of a text, whose last sign it may change: x + 1 for x - (-1).
void append_number(std::string& out, std::string number, const Setting& setting);

/// A whole formula, in brackets if it is a `sum` that something would run into.
void append_latex(std::string& out, std::string latex, bool sum, const Setting& setting);

}  // namespace misstep
