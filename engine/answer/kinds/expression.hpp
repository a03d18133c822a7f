#pragma once

#include "answer/kinds/kind.hpp"

namespace misstep {

/// A formula that is the key's function.
struct ExpressionKind : KindDefaults {
  static constexpr std::string_view name = "expression";
  static constexpr bool is_formula = true;
  std::optional<AnswerUnit> unit{};
  std::vector<Variable> variables{};
  bool any_letter = false;  ///< letters beyond `variables` are variables too

  void fit(const Expected& expected);
  [[nodiscard]] Answer read(std::string_view typed) const;
  static Comparison compare(const Answer& answer, const Reference& reference, const Tolerance& tolerance);
  static double distance(const Values& values, const Values& right, const Tolerance& tolerance);
  static std::string write(const Reference& reference, const Tolerance& tolerance);
  static std::string show(const Reference& reference, const Tolerance& tolerance);
  [[nodiscard]] std::vector<Probe> probes(const Reference& reference) const;
};

}  // namespace misstep
