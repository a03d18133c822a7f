#pragma once

#include "answer/kinds/kind.hpp"

namespace misstep {

/// N(μ, σ²) in its usual spellings, or its parameters by name in either order.
struct NormalKind : KindDefaults {
  static constexpr std::string_view name = "normal";
  static constexpr std::string_view keys{};

  static void fit(std::string_view /*expected*/) {}
  static Answer read(std::string_view typed);
  static Comparison compare(const Answer& answer, const Reference& reference, const Tolerance& tolerance);
  static double distance(const Values& values, const Values& right, const Tolerance& tolerance);
  static std::string write(const Reference& reference, const Tolerance& tolerance);
  static std::string show(const Reference& reference, const Tolerance& tolerance);

  static bool admits(const Values& values) { return values[1] > 0; }
  /// σ in the variance's place.
  static std::vector<Expr> miswritten(std::span<const Expr> components);
  static std::optional<Message> remark(const Values& typed, const Values& right, const Tolerance& tolerance);
  static std::vector<std::string> component_names() { return {"your_mean", "your_variance"}; }
};

}  // namespace misstep
