#pragma once

#include "answer/kinds/entries.hpp"

namespace misstep {

/// A number or a calculation. Its unit stands beside the box, and any that converts to it may be typed.
struct NumberKind : EntriesKind {
  static constexpr std::string_view name = "number";
  static constexpr std::string_view keys =
      "unit count calculation significant_figures decimals form forbid complex conditions";

  void fit(std::string_view expected);
  [[nodiscard]] Answer read(std::string_view typed) const;
  [[nodiscard]] std::string write(const Reference& reference, const Tolerance& tolerance) const;
  [[nodiscard]] std::string show(const Reference& reference, const Tolerance& tolerance) const;
};

/// A number whose unit is part of what is asked.
struct QuantityKind : NumberKind {
  static constexpr std::string_view name = "quantity";
  static constexpr std::string_view keys =
      "unit count calculation significant_figures decimals form forbid conditions";

  QuantityKind() { needs_unit = true; }
  [[nodiscard]] std::string write(const Reference& reference, const Tolerance& tolerance) const;
};

}  // namespace misstep
