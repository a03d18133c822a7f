#pragma once

#include <vector>

#include "grading/replay.hpp"

namespace misstep {

/// How well an answer supports an explanation that fits it.
enum class Support : std::uint8_t {
  None,
  Doubtful,  ///< the fit is exact, but the answer is a round number that a guess could well hit
  Sure,
};

/// An answer as evidence. With many candidate explanations, one may fit a short answer by chance alone.
class Evidence {
 public:
  Evidence(const Question& question, const Answer& answer, Values typed, Values right);

  [[nodiscard]] const Values& typed() const { return typed_; }

  /// Whether the answer is `values` within the part's tolerance.
  [[nodiscard]] bool within_tolerance(const Values& values) const;

  /// Whether the answer is `values`, rounded to the digits typed. `slack` widens that, in last places.
  [[nodiscard]] bool rounds_from(const Values& values, double slack = 0) const;
  [[nodiscard]] bool rounds_from(std::size_t index, double value, double slack = 0) const;

  /// The same for an answer that rounds harder than the tolerance allows, as 13 does for 13.33.
  [[nodiscard]] bool rounds_coarsely_from(const Values& values, int least_digits) const;

  /// Whether a fit with `values` is too good for chance, given all the candidates that were at least as
  /// likely.
  [[nodiscard]] Support support_for(const Values& values, std::vector<Values> candidates,
                                    double slack = 0) const;

  /// The chance that an answer made up at this size and precision would fit `candidate`.
  [[nodiscard]] double chance_of(const Values& candidate, double slack = 0) const;

 private:
  [[nodiscard]] double half_width(std::size_t index, double slack) const;
  [[nodiscard]] bool is_telling(std::size_t index) const;
  [[nodiscard]] double chance_of_guessing(const Values& candidate) const;

  const Question& question_;
  const Answer& answer_;
  Values typed_;
  Values right_;
  double formula_scale_ = 0;
};

}  // namespace misstep
