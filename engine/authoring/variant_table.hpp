#pragma once

#include <map>
#include "grading/scheme.hpp"

namespace misstep {

struct VariantRow {
  std::string_view label;  ///< example, smallest, largest or drawn
  std::map<std::string, double> given;
  std::vector<std::string> answers{};
  MISSTEP_FIELDS(label, given, answers)
};

/// What students could get, so that an author sees absurd numbers before they do.
struct VariantTable {
  std::vector<std::string> givens{}, parts{};  ///< the givens that vary
  std::vector<VariantRow> rows{};
  MISSTEP_FIELDS(givens, parts, rows)
};

/// The example's numbers, those that give the smallest and the largest answers in some thousands of draws,
/// and a few more. It has as many of these as the budget allows.
VariantTable variant_table(const std::shared_ptr<const Scheme>& scheme);

}  // namespace misstep
