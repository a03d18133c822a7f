#include "tutor/mastery.hpp"

#include <cmath>
#include <numeric>

namespace misstep {
namespace {

constexpr std::array decays{0.7, 0.85};

}  // namespace

void Experience::Results::add(bool right) {
  ++(right ? rights : wrongs);
  for (std::size_t i = 0; i < decays.size(); ++i)
    sums[i] = decays[i] * sums[i] + (1 - decays[i]) * (right ? 1 : -1);
}

void Experience::add(const std::string& skill, bool right) {
  by_skill_[skill].add(right);
  overall_.add(right);
}

Features Experience::features(const std::string& skill) const {
  const auto found = by_skill_.find(skill);
  const Results own = found != by_skill_.end() ? found->second : Results{};
  return {1,
          std::log1p(own.rights),
          std::log1p(own.wrongs),
          own.sums[0],
          own.sums[1],
          std::log1p(overall_.rights),
          std::log1p(overall_.wrongs),
          overall_.sums[0],
          overall_.sums[1]};
}

int Experience::count(const std::string& skill) const {
  const auto found = by_skill_.find(skill);
  return found != by_skill_.end() ? found->second.rights + found->second.wrongs : 0;
}

double MasteryModel::chance(const Experience& experience, const std::string& skill) const {
  const auto term = skill_terms.find(skill);
  const Features features = experience.features(skill);
  const double logit = std::inner_product(weights.begin(), weights.end(), features.begin(),
                                          term != skill_terms.end() ? term->second : 0.0);
  return 1 / (1 + std::exp(-logit));
}

}  // namespace misstep
