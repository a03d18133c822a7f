#pragma once

#include "answer/kinds/entries.hpp"

namespace misstep {

/// [1 2; 3 4], [[1, 2], [3, 4]] or LaTeX. Its shape is no secret: a grid of boxes shows it.
struct MatrixKind : EntriesKind {
  static constexpr std::string_view name = "matrix";
  static constexpr std::string_view keys =
      "count calculation significant_figures decimals variables form forbid complex up_to conditions";
  std::size_t rows = 0;
  std::size_t columns = 0;

  void fit(std::string_view expected);
  [[nodiscard]] Answer read(std::string_view typed) const;
  [[nodiscard]] Comparison compare(const Answer& answer, const Reference& reference,
                                   const Tolerance& tolerance) const;
  [[nodiscard]] std::string write(const Reference& reference, const Tolerance& tolerance) const;
  [[nodiscard]] std::string show(const Reference& reference, const Tolerance& tolerance) const;
  [[nodiscard]] std::vector<std::string> component_names() const;
};

}  // namespace misstep
