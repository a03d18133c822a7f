#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "math/expr.hpp"

namespace misstep {

// clang-format off
enum class Base : std::uint8_t {
  Length, Mass, Time, Current, Temperature, Amount, Light, Angle, Cycle, Count, Information, Level, Dollar, Won, Euro, Sterling,
};
// clang-format on

/// The symbols that are written before their amount.
inline constexpr std::array<std::string_view, 4> currency_signs{"$", "₩", "€", "£"};

/// The power of each base quantity. Halves occur, as in √Hz, and doubles hold them exactly.
struct Dimension {
  std::array<double, static_cast<std::size_t>(Base::Sterling) + 1> powers{};

  static Dimension of(Base base);
  [[nodiscard]] Dimension times(const Dimension& other, double power = 1) const;
  [[nodiscard]] Dimension without(Base base) const;
  double operator[](Base base) const { return powers.at(static_cast<std::size_t>(base)); }
  [[nodiscard]] bool none() const { return *this == Dimension{}; }
  bool operator==(const Dimension&) const = default;
};

/// A unit, or a formula with units in it, in base units.
struct Measure {
  Expr size;
  Dimension dimension;
  double zero = 0;          ///< for a temperature scale: the reading at absolute zero, negated
  bool difference = false;  ///< a temperature difference, as Δ°C
};

inline bool has_unit(const Expr& expr) { return has_op(expr, Op::Name); }

/// The unit with this symbol or name in data/units.txt, with any prefix that it takes.
std::optional<Measure> find_unit(std::string_view name);

/// Puts each unit's size in place of its name. Nothing when the units do not fit together, as in 2 m + 3 s.
/// Only a unit on its own keeps its `zero`: °C/s is a rate of change, whatever the scale's zero.
std::optional<Measure> in_base_units(const Expr& expr);

}  // namespace misstep
