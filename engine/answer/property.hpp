#pragma once

#include "answer/agreement.hpp"

namespace misstep {

/// Whether a condition holds, in a scope that has the answer in it; with variables, all over their domain.
/// Its equalities have the tolerance only if the answer has decimals.
Agreement meets(const Answer& answer, const Operand& condition, bool complex, const Tolerance& tolerance);

}  // namespace misstep
