#pragma once

#include <memory>
#include <vector>

#include "grading/scheme.hpp"

namespace misstep {

/// What `misstep check` found out about one problem.
struct Proof {
  std::vector<Fault> faults{};
  std::size_t variants = 0;    ///< different sets of numbers that were seen to be served
  bool more_variants = false;  ///< the search stopped before it had seen them all
};

/// Tests a problem and its rubric on seed 0 and on many served variants.
Proof prove(const std::shared_ptr<const Scheme>& scheme);

}  // namespace misstep
