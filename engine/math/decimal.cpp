#include "math/decimal.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "base/strings.hpp"

namespace misstep {

Decimal make_decimal(std::string digits, int exponent) {
  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
  double value = 0;
  const std::string written = exponent == 0 ? digits : digits + 'e' + std::to_string(exponent);
  if (std::from_chars(written.data(), written.data() + written.size(), value).ec != std::errc{}) {
    value = exponent >= 0 ? HUGE_VAL : 0;
  }
  return {std::move(digits), exponent, value};
}

Decimal shortest_decimal(double value) {
  std::array<char, 32> buffer{};
  const char* end =
      std::to_chars(buffer.begin(), buffer.end(), std::abs(value), std::chars_format::scientific).ptr;
  const std::string_view written(buffer.data(), end);
  const std::size_t mark = written.find('e');
  std::string digits(written.substr(0, mark));
  std::erase(digits, '.');
  const int exponent = std::stoi(std::string(written.substr(mark + 1))) + 1 - static_cast<int>(digits.size());
  return {std::move(digits), exponent, std::abs(value)};
}

std::string to_text(const Decimal& number) {
  const std::string& digits = number.digits;
  const int length = static_cast<int>(digits.size());
  const int point = length + number.exponent;
  if (number.exponent == 0) return digits;
  if (number.exponent < 0 && point > 0) return digits.substr(0, point) + '.' + digits.substr(point);
  if (number.exponent < 0 && point > -6) return "0." + std::string(-point, '0') + digits;
  if (number.exponent > 0 && point <= 12)
    return digits == "0" ? digits : digits + std::string(number.exponent, '0');
  return fmt::format("{}{}{}e{}", digits[0], length > 1 ? "." : "", digits.substr(1), point - 1);
}

double round_to_digits(double value, int significant) {
  return std::strtod(fmt::format("{:.{}e}", value, significant - 1).c_str(), nullptr);
}

std::string format_number(double value, int significant) {
  if (!std::isfinite(value)) return "?";
  // A whole number is shown whole: 3072, not 3070.
  const bool whole = std::abs(value) < 1e12 && std::abs(value) >= std::pow(10.0, significant);
  const double shown = whole ? std::round(value) : round_to_digits(value, significant);
  if (!std::isfinite(shown)) return fmt::format("{}", value);
  return (shown < 0 ? "-" : "") + to_text(shortest_decimal(shown));
}

}  // namespace misstep
