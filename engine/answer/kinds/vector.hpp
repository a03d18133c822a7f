#pragma once

#include "answer/kinds/entries.hpp"

namespace misstep {

/// (a, b), [a; b] or <a, b>.
struct VectorKind : EntriesKind {
  static constexpr std::string_view name = "vector";
  static constexpr std::string_view keys =
      "unit count calculation significant_figures decimals variables form forbid complex up_to conditions";
  std::size_t length = 0;

  void fit(std::string_view expected);
  [[nodiscard]] Answer read(std::string_view typed) const;
  [[nodiscard]] std::string write(const Reference& reference, const Tolerance& tolerance) const;
  [[nodiscard]] std::string show(const Reference& reference, const Tolerance& tolerance) const;
  [[nodiscard]] std::vector<std::string> component_names() const;
};

}  // namespace misstep
