#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include <set>
#include "bank/problem.hpp"
#include "grading/edits.hpp"

namespace misstep {

/// A problem made ready for grading: what holds for all its numbers is worked out once, when first needed.
class Scheme {
 public:
  explicit Scheme(Problem loaded) : problem(std::move(loaded)) {}

  const Problem problem;

  /// The edits that can change this question's answer, with no number that the student has yet to see.
  [[nodiscard]] std::vector<const Edit*> edits_for(const Question& question) const;

  /// The mistakes that change this part's answer on some of the problem's numbers.
  [[nodiscard]] const std::vector<const Mistake*>& mistakes_in(const Question& part) const;

  /// Whether other numbers ever give other answers than those of seed 0.
  [[nodiscard]] bool answers_vary() const;
  [[nodiscard]] bool answer_varies(const std::string& part) const;

 private:
  void probe() const;
  [[nodiscard]] std::vector<const Edit*> select_edits(const Question& question) const;

  mutable std::once_flag edited_;
  mutable std::vector<std::vector<Edit>> edits_;
  mutable std::vector<std::vector<Edit>> final_edits_;
  mutable std::map<const Question*, std::vector<const Edit*>> edits_by_part_;
  mutable std::once_flag probed_;
  mutable std::vector<std::vector<const Mistake*>> mistakes_by_part_;
  mutable std::set<std::string> varying_parts_;
};

/// A problem with its numbers.
struct Variant {
  std::shared_ptr<const Scheme> scheme;
  std::vector<double> given;

  [[nodiscard]] const Problem& problem() const { return scheme->problem; }
  [[nodiscard]] Scope scope(std::span<const Replacement> replaced = {}) const {
    return {problem().steps, given, replaced};
  }
};

}  // namespace misstep
