#pragma once

#include "importing/sketch.hpp"

namespace misstep::importing {

// Parts from lists of foreseen answers, as Moodle and Canvas keep them: the first that fits counts.

/// The numbers that one foreseen answer takes.
struct Band {
  std::string centre;  ///< a formula; empty takes any number
  double tolerance = 0;
  bool relative = false;
  std::string low{},
      high{};  ///< comparisons on `yours`, where the band does not lie evenly around its centre
  double credit = 1;
  Wording feedback{};
};

/// These add a part to the sketch, and throw Skip if no answer earns full marks.
PartSketch& add_number_part(std::vector<Band> bands, Sketch& sketch);
PartSketch& add_choice_part(std::vector<OptionSketch> options, bool ticks, bool shuffled, Sketch& sketch);

/// Each option has one spelling, in which * stands for anything.
PartSketch& add_text_part(const std::vector<OptionSketch>& options, bool case_counts, Sketch& sketch);

PartSketch& add_part(std::string kind, Sketch& sketch);

/// Without what says no more than the verdict does.
Wording unless_verdict(Wording feedback);

}  // namespace misstep::importing
