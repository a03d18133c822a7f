#pragma once

#include <vector>

#include "bank/problem.hpp"
#include "math/doubles.hpp"

namespace misstep {

/// Mistakes made together.
using Mistakes = std::vector<const Mistake*>;

std::vector<Replacement> replacements_of(const Mistakes& mistakes);

/// The mistakes that the rubric lets reach a question that is asked in this part.
Mistakes mistakes_allowed(const Problem& problem, const Question& question, std::string_view part);

/// Works out one question's answer again and again, each time with other steps replaced.
class Replay {
 public:
  /// What `scope` replaces stays replaced throughout.
  Replay(const Scope& scope, const Question& question);

  Replay& with(const Mistakes& mistakes);
  Replay& with(std::span<const Replacement> replaced);

  [[nodiscard]] std::size_t size() const { return is_measured_ ? measured_.size() : probes_.size(); }
  double value(std::size_t index);
  Values values();

  /// What a student typed, in the same terms.
  [[nodiscard]] Values values_of(const Answer& answer) const;

 private:
  const Question& question_;
  Scope base_;
  std::vector<Replacement> replaced_;
  std::vector<Expr> miswritten_;  ///< the components, while a mistake of notation is in force
  Evaluator<Doubles> evaluator_;
  Values measured_;  ///< for a kind that has no probes
  bool is_measured_ = false;
  std::vector<Probe> probes_;
};

bool same_values(const Values& a, const Values& b);

inline bool within(const Values& values, const Values& target, const Question& question,
                   const Tolerance& tolerance) {
  return question.form.distance(values, target, tolerance) <= 1 + 1e-9;
}

}  // namespace misstep
