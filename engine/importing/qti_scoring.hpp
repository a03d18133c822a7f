#pragma once

#include "importing/answers.hpp"
#include "importing/xml.hpp"

namespace misstep::importing {

/// One <respcondition> of a QTI item.
struct QtiRule {
  Element test;
  double score = 0;                     ///< as a share of the item's
  bool adds = false;                    ///< to the score so far
  std::vector<std::string> feedback{};  ///< the ids of what it shows

  /// The values of a response that it asks for, or with `negated` those that it rules out.
  [[nodiscard]] std::vector<std::string> values(std::string_view response, bool negated = false) const;

  /// The numbers that it takes: one band for each alternative. Throws Skip.
  [[nodiscard]] std::vector<Band> bands() const;
};

std::vector<QtiRule> rules_of(Element item);

}  // namespace misstep::importing
