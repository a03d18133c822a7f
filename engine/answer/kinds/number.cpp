#include "answer/kinds/number.hpp"

#include "answer/amounts.hpp"
#include "answer/kinds/components.hpp"
#include "answer/unbounded.hpp"
#include "answer/wrapping.hpp"
#include "math/complex.hpp"
#include "math/print.hpp"

namespace misstep {

void NumberKind::fit(std::string_view expected) {
  if (complex || read_unbounded(plain_line(expected))) return;
  unit = unit_of(expected);
  if (!unit && needs_unit) refuse("needs-unit");
  // An expected 35% is the number 0.35.
  if (unit && unit->measure && unit->measure->dimension.none() && !needs_unit) unit.reset();
}

Answer NumberKind::read(std::string_view typed) const {
  const std::string line = plain_line(typed);
  if (!complex) {
    Amount amount = read_amount(line, *this);
    return {{std::move(amount.component)}, std::move(amount.read_as)};
  }
  const Working working = read_working(line);
  Answer answer;
  const Expr& value = answer.components.emplace_back(read_entry(working.answer, answer.variables)).value;
  require_agreeing(working, [&](std::string_view side) {
    return std::abs(complex_value(read_formula(side, answer.variables)) - complex_value(value)) <=
           working_slack * std::abs(complex_value(value));
  });
  answer.read_as = to_text(value);
  return answer;
}

std::string NumberKind::write(const Reference& reference, const Tolerance& tolerance) const {
  if (!complex && written_as == WrittenAs::Anything)
    return write_components(reference, *this, tolerance, written_digits);
  return to_text(written(reference, tolerance, written_digits)[0]);
}

std::string NumberKind::show(const Reference& reference, const Tolerance& tolerance) const {
  if (!complex && written_as == WrittenAs::Anything)
    return write_components(reference, *this, tolerance, shown_digits);
  return as_math(written(reference, tolerance, shown_digits)[0]);
}

std::string QuantityKind::write(const Reference& reference, const Tolerance& tolerance) const {
  return NumberKind::write(reference, tolerance) + ' ' + unit->spellings.front();
}

}  // namespace misstep
