#pragma once

#include "answer/agreement.hpp"
#include "answer/points.hpp"
#include "base/catalogue.hpp"

namespace misstep {

struct Comparison {
  Agreement agreement = Agreement::Same;
  Point point{};                    ///< where a formula fails
  bool rounded_coarsely = false;    ///< a formula has the right terms, with too few digits
  bool wrong_form = false;          ///< the value is right
  std::optional<Message> remark{};  ///< what the shape of a wrong answer shows, with no value given away
  std::string_view mistake{};       ///< one that is built in
  double credit = 0;
  std::optional<std::size_t> unmet{};  ///< the first condition of a property that fails

  [[nodiscard]] bool same_value() const { return agreement == Agreement::Same || wrong_form; }
};

inline Comparison differs(const std::string& remark, Message::Values values = {}) {
  return {.agreement = Agreement::Different, .remark = Message{"grade." + remark, std::move(values)}};
}

/// Whether two formulas are one function. The tolerance is for rounded numbers in the answer, and lets no
/// term be added, dropped or changed. Where a variable has no domain, they are compared where both have
/// values.
Comparison compare_formulas(const Expr& answer, const Operand& reference, std::span<const Variable> variables,
                            const Tolerance& tolerance);

/// The median size of the values that exist.
double typical_size(std::span<const double> values);

}  // namespace misstep
