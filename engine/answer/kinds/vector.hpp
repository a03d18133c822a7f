#pragma once

#include "answer/kinds/kind.hpp"

namespace misstep {

/// (a, b), [a; b] or <a, b>.
struct VectorKind : KindDefaults, AmountForm {
  static constexpr std::string_view name = "vector";
  std::size_t length = 0;

  void fit(const Expected& expected);
  [[nodiscard]] Answer read(std::string_view typed) const;
  [[nodiscard]] Comparison compare(const Answer& answer, const Reference& reference,
                                   const Tolerance& tolerance) const;
  [[nodiscard]] double distance(const Values& values, const Values& right, const Tolerance& tolerance) const;
  [[nodiscard]] std::string write(const Reference& reference, const Tolerance& tolerance) const;
  [[nodiscard]] std::string show(const Reference& reference, const Tolerance& tolerance) const;
  [[nodiscard]] std::vector<std::string> component_names() const;
};

}  // namespace misstep
