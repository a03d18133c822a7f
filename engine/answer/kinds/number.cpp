#include "answer/kinds/number.hpp"

#include "answer/amounts.hpp"
#include "answer/kinds/components.hpp"
#include "answer/wrapping.hpp"

namespace misstep {

void NumberKind::fit(const Expected& expected) {
  unit = unit_of(expected.text);
  if (!unit && needs_unit) refuse("needs-unit");
  if (expected.difference && !make_difference(unit))
    throw std::invalid_argument("only a temperature can be a difference");
  // An expected 35% is the number 0.35.
  if (unit && unit->measure && unit->measure->dimension.none() && !needs_unit) unit.reset();
}

Answer NumberKind::read(std::string_view typed) const {
  Amount amount = read_amount(plain_line(typed), *this);
  return {{std::move(amount.component)}, std::move(amount.read_as)};
}

Comparison NumberKind::compare(const Answer& answer, const Reference& reference,
                               const Tolerance& tolerance) const {
  return compare_components(answer, reference, *this, tolerance);
}

double NumberKind::distance(const Values& values, const Values& right, const Tolerance& tolerance) const {
  return distance_of_components(values, right, *this, tolerance);
}

std::string NumberKind::write(const Reference& reference, const Tolerance& tolerance) const {
  return write_components(reference, *this, tolerance, written_digits);
}

std::string NumberKind::show(const Reference& reference, const Tolerance& tolerance) const {
  return write_components(reference, *this, tolerance, shown_digits);
}

std::string QuantityKind::write(const Reference& reference, const Tolerance& tolerance) const {
  return NumberKind::write(reference, tolerance) + ' ' + unit->spellings.front();
}

}  // namespace misstep
