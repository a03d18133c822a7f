#pragma once

#include "answer/kinds/kind.hpp"

namespace misstep {

/// A number or a calculation. Its unit stands beside the box, and any that converts to it may be typed.
struct NumberKind : KindDefaults, AmountForm {
  static constexpr std::string_view name = "number";

  void fit(const Expected& expected);
  [[nodiscard]] Answer read(std::string_view typed) const;
  [[nodiscard]] Comparison compare(const Answer& answer, const Reference& reference,
                                   const Tolerance& tolerance) const;
  [[nodiscard]] double distance(const Values& values, const Values& right, const Tolerance& tolerance) const;
  [[nodiscard]] std::string write(const Reference& reference, const Tolerance& tolerance) const;
  [[nodiscard]] std::string show(const Reference& reference, const Tolerance& tolerance) const;
};

/// A number whose unit is part of what is asked.
struct QuantityKind : NumberKind {
  static constexpr std::string_view name = "quantity";

  QuantityKind() { needs_unit = true; }
  [[nodiscard]] std::string write(const Reference& reference, const Tolerance& tolerance) const;
};

}  // namespace misstep
