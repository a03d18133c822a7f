#pragma once

#include "answer/kinds/kind.hpp"

namespace misstep {

/// One of some options. The reference has a condition for each, which holds when that option is right.
struct ChoiceKind : KindDefaults {
  static constexpr std::string_view name = "choice";
  static constexpr bool is_picked = true;
  struct Option {
    std::string id;
    std::vector<std::string> wordings;
  };
  std::vector<Option> options{};
  bool open = false;  ///< any text may be picked, and the first option is right

  void fit(const Expected& expected);
  [[nodiscard]] Answer read(std::string_view typed) const;
  [[nodiscard]] Comparison compare(const Answer& answer, const Reference& reference,
                                   const Tolerance& tolerance) const;
  static double distance(const Values& values, const Values& right, const Tolerance& tolerance);
  [[nodiscard]] std::string write(const Reference& reference, const Tolerance& tolerance) const;
  [[nodiscard]] std::string show(const Reference& reference, const Tolerance& tolerance) const;
  static std::vector<std::string> component_names() { return {}; }
};

}  // namespace misstep
