#pragma once

#include <string>

namespace misstep {

/// A number exactly as it was written: digits × 10^exponent. It has no sign.
struct Decimal {
  std::string digits = "0";
  int exponent = 0;
  double value = 0;  ///< the nearest double
};

/// Leading zeros are dropped; trailing ones stay, since they tell the precision.
Decimal make_decimal(std::string digits, int exponent);

/// The shortest decimal that rounds to |value|: the 0.1 that a person wrote, not the double's
/// 0.10000000000000001.
Decimal shortest_decimal(double value);

std::string to_text(const Decimal& number);

double round_to_digits(double value, int significant);

/// A value for people to read: no trailing zeros, and no exponent unless it is very large or small.
std::string format_number(double value, int significant = 6);

}  // namespace misstep
