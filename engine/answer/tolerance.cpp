#include "answer/tolerance.hpp"

#include <cmath>

#include "base/strings.hpp"
#include "math/formula_parser.hpp"

namespace misstep {

std::optional<Tolerance> parse_tolerance(std::string_view text) {
  text = trim(text);
  if (lower(text) == "exact") return Tolerance{};
  const bool relative = text.ends_with('%');
  try {
    const Expr amount = parse_formula(text.substr(0, text.size() - (relative ? 1 : 0)));
    if (amount.op != Op::Number || !std::isfinite(amount.number.value)) return std::nullopt;
    return Tolerance{make_decimal(amount.number.digits, amount.number.exponent - (relative ? 2 : 0)),
                     relative};
  } catch (const FormulaError&) {
    return std::nullopt;
  }
}

}  // namespace misstep
