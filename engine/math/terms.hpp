#pragma once

#include "math/polynomial.hpp"

namespace misstep {

// A formula as a sum of products of powers, with like terms and like factors joined. Unlike a Polynomial it
// keeps brackets, and knows that √x·√x is x. The formula has no steps or lists.

struct Factor {
  Expr base;
  Expr exponent;
};

struct Term {
  Polynomial coefficient = Polynomial::whole(1);  ///< a constant, and never zero
  std::vector<Factor> factors{};
};

enum class Brackets : std::uint8_t { Kept, MultipliedOut };

std::vector<Term> terms_of(const Expr& formula, Brackets brackets = Brackets::Kept);
Expr formula_of(const Term& term);

/// Its terms by falling powers, as a textbook would print them.
Expr collected(const Expr& formula, Brackets brackets = Brackets::Kept);

}  // namespace misstep
