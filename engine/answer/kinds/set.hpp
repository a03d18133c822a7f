#pragma once

#include "answer/kinds/entries.hpp"

namespace misstep {

/// Roots in any order, or any part of the real line. Its one component is a list, or a condition on one
/// letter.
struct SetKind : EntriesKind {
  static constexpr std::string_view name = "set";
  static constexpr std::string_view keys =
      "unit significant_figures decimals variables form forbid complex repeats margin";

  SetKind() { variables = {{"x"}}; }

  static bool is_formula() { return true; }
  static void fit(std::string_view /*expected*/) {}
  [[nodiscard]] Answer read(std::string_view typed) const;
  [[nodiscard]] Comparison compare(const Answer& answer, const Reference& reference,
                                   const Tolerance& tolerance) const;
  [[nodiscard]] std::optional<Values> measure(const Reference& reference) const;
  static double distance(const Values& values, const Values& right, const Tolerance& tolerance);
  [[nodiscard]] std::string write(const Reference& reference, const Tolerance& tolerance) const;
  [[nodiscard]] std::string show(const Reference& reference, const Tolerance& tolerance) const;
};

}  // namespace misstep
