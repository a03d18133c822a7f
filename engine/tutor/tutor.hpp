#pragma once

#include <functional>

#include "grading/scheme.hpp"
#include "tutor/turn.hpp"

namespace misstep {

/// What the tutor knows of a student.
struct History {
  Turns turns{};  ///< on these numbers
  /// The last hint of a mistake that was shown on other numbers of this problem.
  std::function<int(const Mistake&)> hints_seen{};
  /// Words that recall the student's own answer in another problem, made on the same misconception.
  std::function<Wording(const Mistake&)> reminder{};
};

/// The tutor's next words: a pure function of the problem and the student's history.
Reply respond(const Variant& variant, const Action& action, const History& history = {},
              HelpRule help = HelpRule::Free);

/// Takes out the wrong answers that told nothing, and returns them. `respond` says the same without them,
/// unless the next answer has the value of one.
std::vector<Turn> take_idle_turns(const Problem& problem, std::vector<Turn>& turns);

}  // namespace misstep
