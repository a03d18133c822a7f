#pragma once

#include "answer/points.hpp"

namespace misstep {

struct SampledTerm {
  Expr* formula;
  bool overlaps = false;  ///< the others could add up to it, as -1000x does to 1001x
};

/// The terms of a sum, however it is bracketed, as they behave at these points.
std::vector<SampledTerm> terms_of(Expr& sum, std::span<const Point> points);

}  // namespace misstep
