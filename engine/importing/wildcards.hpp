#pragma once

#include "importing/moodle_text.hpp"

namespace misstep::importing {

/// The {a} and {b} of one of Moodle's calculated questions.
class Wildcards {
 public:
  /// Adds them to the sketch as givens: the sets of values that the question has, or else their ranges.
  Wildcards(Element question, Sketch& sketch);

  /// Throws Skip.
  [[nodiscard]] std::string formula(std::string php) const;

  /// With a mark for each {a} and {={a}*2}. `style` is a pattern for how the latter are shown.
  [[nodiscard]] std::string filled(std::string_view text, Prose& prose, std::string_view style) const;

  /// For a step.
  std::string new_name(std::string_view wanted) { return free_name(wanted, taken_); }

 private:
  std::map<std::string, std::string> names_;  ///< ours, by theirs
  std::set<std::string> taken_;
};

}  // namespace misstep::importing
