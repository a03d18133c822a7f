#pragma once

#include "answer/kinds/entries.hpp"

namespace misstep {

/// The built-in mistake of an antiderivative without its + C.
inline constexpr std::string_view missing_constant = "missing-constant";

/// A formula that is the key's function.
struct ExpressionKind : EntriesKind {
  static constexpr std::string_view name = "expression";
  static constexpr std::string_view keys =
      "unit variables form forbid complex up_to needs_constant conditions";

  void fit(std::string_view expected);
  [[nodiscard]] Answer read(std::string_view typed) const;
  [[nodiscard]] Comparison compare(const Answer& answer, const Reference& reference,
                                   const Tolerance& tolerance) const;
  [[nodiscard]] std::string write(const Reference& reference, const Tolerance& tolerance) const;
  [[nodiscard]] std::string show(const Reference& reference, const Tolerance& tolerance) const;

 private:
  [[nodiscard]] Answer read_in_own_letters(std::string_view line) const;
  [[nodiscard]] Answer read_with_constant(std::string line) const;
  [[nodiscard]] Expr written_key(const Reference& reference) const;
};

}  // namespace misstep
