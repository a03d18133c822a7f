#pragma once

#include "answer/kinds/kind.hpp"

namespace misstep {

/// A chemical formula, which is right if it has the key's atoms and charge, in any order or grouping. It has
/// a component for each of `elements`, one for the charge, and one for all other atoms.
struct ChemicalKind : KindDefaults {
  static constexpr std::string_view name = "chemical";
  static constexpr std::string_view keys{};
  std::vector<std::string> elements{};

  void fit(std::string_view expected);
  [[nodiscard]] Answer read(std::string_view typed) const;
  [[nodiscard]] Comparison compare(const Answer& answer, const Reference& reference,
                                   const Tolerance& tolerance) const;
  static double distance(const Values& values, const Values& right, const Tolerance& tolerance);
  static bool admits(const Values& values);
  [[nodiscard]] std::string write(const Reference& reference, const Tolerance& tolerance) const;
  [[nodiscard]] std::string show(const Reference& reference, const Tolerance& tolerance) const;
  static std::vector<std::string> component_names() { return {}; }
};

}  // namespace misstep
