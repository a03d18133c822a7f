#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "bank/problem.hpp"

namespace misstep {

/// A small change to one step, of a kind that people make by accident.
struct Edit {
  int step = 0;
  Expr formula;
  std::string_view kind;  ///< a key of data/text/slip.yaml
  double weight = 0;      ///< how often people make it, beside the others
};

/// Every edit of one step's formula, the same for any numbers.
std::vector<Edit> edits_of(const Problem& problem, int step);

/// The edits that only a final step invites: stopping before it, or a wrong scale for its result.
std::vector<Edit> final_edits_of(const Problem& problem, int step);

}  // namespace misstep
