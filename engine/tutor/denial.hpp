#pragma once

#include "grading/scheme.hpp"
#include "tutor/turn.hpp"

namespace misstep {

// "That's not what I did": a denied diagnosis stops counting, unless the student's working bears it out.

/// Whether the student may deny this turn's diagnosis or, having done so, still send its working.
bool is_deniable(const Turn& turn);

/// The turn that a denial names, or null.
const Turn* denied_by(const Action& denial, Turns turns);

/// Asks for the working, or says whether the working that came shows what was diagnosed.
Reply respond_to_denial(const Variant& variant, const Action& action, const Turn& denied, Turns turns);

/// Sets each turn's `denial` from the denials and the working among them.
void settle_denials(std::span<Turn> turns);

}  // namespace misstep
