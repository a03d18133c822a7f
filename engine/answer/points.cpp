#include "answer/points.hpp"

#include <cmath>

#include "math/random.hpp"

namespace misstep {
namespace {

double within(const Domain& domain, int index, int variable, Random& random) {
  // An odd stride visits every slice once a round; each variable has its own, so no two move together.
  const int slice = (index * (13 + 6 * variable) + 11 * (variable + 1)) % points_in_a_round;
  double place = random.fraction();
  if (slice == 0) place /= 16;
  if (slice == points_in_a_round - 1) place = 1 - place / 16;
  const double share = (slice + place) / points_in_a_round;
  if (domain.whole) return std::floor(domain.from + share * (domain.to - domain.from + 1));
  return domain.from + share * (domain.to - domain.from);
}

double anywhere(int index, Random& random) {
  constexpr int moderate_points = 8;
  const bool moderate = index < moderate_points || random.below(3) == 0;
  const double size = std::exp2(moderate ? 4 * random.fraction() - 2 : 20 * random.fraction() - 8);
  // Every other point is positive throughout, where roots and logarithms have values.
  const bool negative = index % 2 == 1 && (index % 4 == 1 || random.below(2) == 0);
  return negative ? -size : size;
}

}  // namespace

void sample_point(std::span<const Variable> variables, int index, std::vector<double>& point) {
  Random random(Random(index).next());
  point.resize(variables.size());
  for (int i = 0; i < std::ssize(variables); ++i) {
    const auto& domain = variables[i].domain;
    point[i] = domain ? within(*domain, index, i, random) : anywhere(index, random);
  }
}

}  // namespace misstep
