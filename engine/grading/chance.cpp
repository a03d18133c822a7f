#include "grading/chance.hpp"

#include "answer/comparison.hpp"

namespace misstep {
namespace {

/// The most that chance may explain of a fit that is reported.
constexpr double accepted_chance = 0.012;

/// A made-up answer is taken to fall anywhere within this factor of what was typed, evenly in its logarithm.
constexpr double neighbourhood = 3;

}  // namespace

Evidence::Evidence(const Question& question, const Answer& answer, Values typed, Values right)
    : question_(question), answer_(answer), typed_(std::move(typed)), right_(std::move(right)) {
  if (question.form.kind == Kind::Expression) formula_scale_ = own_scale(Kind::Expression, typed_, 0);
}

bool Evidence::within_tolerance(const Values& values) const {
  const bool squared = answer_.components.back().squared;
  if (!squared) return within(typed_, values, question_, question_.marking.tolerance);
  // The student rounded σ, so σ is what is held to the tolerance.
  return within({typed_[0], std::sqrt(typed_[1] * values[1])}, values, question_,
                question_.marking.tolerance);
}

double Evidence::half_width(std::size_t index, double slack) const {
  const double size = std::abs(typed_[index]);
  if (question_.form.kind == Kind::Expression) {
    const double scale = std::max(size, formula_scale_);
    return std::max(question_.marking.tolerance.around(scale), 1e-9 * scale);
  }
  const Precision& precision = answer_.components[index].precision;
  // 13300 is taken for three digits, but 20 for two: few people round to fewer.
  const int place_holders = std::min(precision.doubtful_zeros, std::max(precision.digits - 3, 0));
  const double rounding = size == 0 ? 0 : precision.last_place * std::pow(10, place_holders) * (0.5 + slack);
  return std::max(rounding * (1 + 1e-9), (slack > 0 ? 1e-4 : 1e-9) * size);
}

bool Evidence::rounds_from(std::size_t index, double value, double slack) const {
  return std::abs(value - typed_[index]) <= half_width(index, slack);
}

bool Evidence::rounds_from(const Values& values, double slack) const {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!rounds_from(i, values[i], slack)) return false;
  }
  return true;
}

bool Evidence::rounds_coarsely_from(const Values& values, int least_digits) const {
  if (question_.form.kind == Kind::Expression || question_.form.count) return false;
  Values finer = typed_;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Precision& precision = answer_.components[i].precision;
    const double place = precision.last_place * std::pow(10, precision.doubtful_zeros);
    const bool enough_digits = typed_[i] != 0 && precision.digits - precision.doubtful_zeros >= least_digits;
    if (enough_digits && std::abs(values[i] - typed_[i]) <= place * (0.5 + 1e-9)) finer[i] = values[i];
  }
  return within(finer, values, question_, question_.marking.tolerance);
}

double Evidence::chance_of(const Values& candidate, double slack) const {
  double chance = 1;
  for (std::size_t i = 0; i < typed_.size(); ++i) {
    // A component that is right, or zero, was not made up, and says nothing for any candidate.
    const bool telling = typed_[i] != 0 && (typed_.size() == 1 || !rounds_from(i, right_[i]));
    const double ratio = candidate[i] / typed_[i];
    if (telling ? !(ratio > 1 / neighbourhood && ratio < neighbourhood)
                : !rounds_from(i, candidate[i], slack))
      return 0;
    if (telling) chance *= half_width(i, slack) / std::abs(candidate[i]) / std::log(neighbourhood);
  }
  return chance;
}

bool Evidence::beyond_chance(const Values& values, std::vector<Values> candidates, double slack) const {
  if (question_.form.kind == Kind::Expression || same_values(values, typed_)) return true;
  std::erase_if(candidates, [&](const Values& candidate) { return chance_of(candidate, slack) == 0; });
  std::ranges::sort(candidates);
  const auto repeats = std::ranges::unique(candidates, same_values);
  candidates.erase(repeats.begin(), repeats.end());
  double chance = 0;
  for (const Values& candidate : candidates) chance += chance_of(candidate, slack);
  return chance <= accepted_chance;
}

}  // namespace misstep
