#pragma once

#include "answer/kinds/entries.hpp"

namespace misstep {

/// Equations and inequalities, joined by "and" and "or", that have the key's real solutions.
struct EquationKind : EntriesKind {
  static constexpr std::string_view name = "equation";
  static constexpr std::string_view keys = "variables form forbid conditions";

  void fit(std::string_view /*expected*/) { any_letter = variables.empty(); }
  [[nodiscard]] Answer read(std::string_view typed) const;
  static Comparison compare(const Answer& answer, const Reference& reference, const Tolerance& tolerance);
  [[nodiscard]] std::optional<Values> measure(const Reference& reference) const;
  [[nodiscard]] std::string write(const Reference& reference, const Tolerance& tolerance) const;
  [[nodiscard]] std::string show(const Reference& reference, const Tolerance& tolerance) const;
};

}  // namespace misstep
