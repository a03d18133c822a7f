#pragma once

#include <array>
#include <map>
#include <string>

namespace misstep {

/// A constant; then for this skill, and again for all skills: log(1 + rights), log(1 + wrongs), and the means
/// of recent results at two rates of decay.
using Features = std::array<double, 9>;

/// A student's results so far, in the terms of the model.
class Experience {
 public:
  void add(const std::string& skill, bool right);
  [[nodiscard]] Features features(const std::string& skill) const;
  [[nodiscard]] int count(const std::string& skill) const;

 private:
  struct Results {
    int rights = 0;
    int wrongs = 0;
    std::array<double, 2> sums{};  ///< of ±1 for each result, decayed
    void add(bool right);
  };
  std::map<std::string, Results> by_skill_;
  Results overall_;
};

/// A logistic model of whether a student's next first try at a skill will be right.
struct MasteryModel {
  /// Set by judgement, for a class with no log yet: a newcomer is at 50%, and three rights in a row pass 80%.
  Features weights{0, 0.45, -0.35, 0.7, 0.4, 0.15, -0.15, 0.2, 0.2};
  std::map<std::string, double> skill_terms{};

  [[nodiscard]] double chance(const Experience& experience, const std::string& skill) const;
};

}  // namespace misstep
