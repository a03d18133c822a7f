#pragma once

#include "answer/grids.hpp"
#include "answer/kinds/kind.hpp"

namespace misstep {

/// What the kinds share whose entries may be numbers, complex numbers or formulas, each in its own place.
struct EntriesKind : KindDefaults, AmountForm {
  [[nodiscard]] bool has_letters() const { return any_letter || !variables.empty(); }
  [[nodiscard]] bool is_formula() const { return has_letters() || complex || up_to != UpTo::Nothing; }

  /// New letters are added to `met`.
  [[nodiscard]] Expr read_formula(std::string_view value, std::vector<Variable>& met) const;
  [[nodiscard]] Component read_entry(std::string_view value, std::vector<Variable>& met) const;

  /// Entries that a common factor or divisor may scale. They are shown with it worked in.
  [[nodiscard]] Answer read_entries(std::span<const std::string_view> entries, const Scaled& scale,
                                    std::size_t columns) const;

  [[nodiscard]] Comparison compare(const Answer& answer, const Reference& reference,
                                   const Tolerance& tolerance) const;
  [[nodiscard]] double distance(const Values& values, const Values& right, const Tolerance& tolerance) const;
  [[nodiscard]] std::vector<Probe> probes(const Reference& reference) const;
  [[nodiscard]] std::optional<Values> measure(const Reference& reference) const;

  /// An entry of the key as it would be typed. A plain number has at least `digits` digits, unless it is a
  /// fraction.
  [[nodiscard]] Expr written(const Operand& entry, const Tolerance& tolerance, int digits) const;
  [[nodiscard]] std::vector<Expr> written(const Reference& reference, const Tolerance& tolerance,
                                          int digits) const;

  /// Lets the entries be formulas in any letters, if that is the only way to read an expected value.
  template <class Kind>
  static void fit_letters(Kind& kind, std::string_view expected) {
    try {
      static_cast<void>(kind.read(expected));
    } catch (const Unreadable&) {
      kind.any_letter = kind.variables.empty();
    }
  }
};

std::string as_math(const Expr& formula);

}  // namespace misstep
