#include "grading/chance.hpp"

namespace misstep {
namespace {

/// The most that chance may explain of a fit that is reported.
constexpr double accepted_chance = 0.012;

/// The same for an exact fit, which only a round candidate can have.
constexpr double accepted_guess = 0.008;

/// A made-up answer is taken to fall anywhere within this factor of what was typed, evenly in its logarithm.
constexpr double neighbourhood = 3;

/// The digits that a guess had to get right. The zeros of 300 only hold places, and 1/2 has two digits.
int guessed_digits(const Component& typed) {
  if (typed.precision.digits > 0) return typed.precision.digits - typed.precision.doubtful_zeros;
  int digits = 0;
  for_each_node(typed.value, [&](const Expr& part) {
    digits += part.op == Op::Number ? static_cast<int>(part.number.digits.find_last_not_of('0') + 1) : 0;
  });
  return std::max(digits, 1);
}

}  // namespace

Evidence::Evidence(const Question& question, const Answer& answer, Values typed, Values right)
    : question_(question), answer_(answer), typed_(std::move(typed)), right_(std::move(right)) {
  if (question.form.is_formula()) formula_scale_ = typical_size(typed_);
}

bool Evidence::within_tolerance(const Values& values) const {
  Values rounded = typed_;
  // Where the student rounded σ, σ is what is held to the tolerance.
  if (answer_.components.back().squared) rounded.back() = std::sqrt(typed_.back() * values.back());
  return within(rounded, values, question_, question_.marking.tolerance);
}

double Evidence::half_width(std::size_t index, double slack) const {
  const double size = std::abs(typed_[index]);
  if (question_.form.is_formula()) {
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
  return std::isfinite(typed_[index]) && std::abs(value - typed_[index]) <= half_width(index, slack);
}

bool Evidence::rounds_from(const Values& values, double slack) const {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!rounds_from(i, values[i], slack)) return false;
  }
  return true;
}

bool Evidence::rounds_coarsely_from(const Values& values, int least_digits) const {
  if (question_.form.is_formula() || question_.form.amount_rules().count) return false;
  Values finer = typed_;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Precision& precision = answer_.components[i].precision;
    const double place = precision.last_place * std::pow(10, precision.doubtful_zeros);
    const bool enough_digits = typed_[i] != 0 && precision.digits - precision.doubtful_zeros >= least_digits;
    if (enough_digits && std::abs(values[i] - typed_[i]) <= place * (0.5 + 1e-9)) finer[i] = values[i];
  }
  return within(finer, values, question_, question_.marking.tolerance);
}

/// A component that is right, or zero, was not made up, and says nothing for any candidate.
bool Evidence::is_telling(std::size_t index) const {
  return typed_[index] != 0 && (typed_.size() == 1 || !rounds_from(index, right_[index]));
}

double Evidence::chance_of(const Values& candidate, double slack) const {
  double chance = 1;
  for (std::size_t i = 0; i < typed_.size(); ++i) {
    const bool telling = is_telling(i);
    const double ratio = candidate[i] / typed_[i];
    if (telling ? !(ratio > 1 / neighbourhood && ratio < neighbourhood)
                : !rounds_from(i, candidate[i], slack))
      return 0;
    if (telling) chance *= half_width(i, slack) / std::abs(candidate[i]) / std::log(neighbourhood);
  }
  return chance;
}

/// The chance that a guess with as many digits as the answer is exactly `candidate`.
double Evidence::chance_of_guessing(const Values& candidate) const {
  if (chance_of(candidate) == 0) return 0;
  double chance = 1;
  for (std::size_t i = 0; i < typed_.size(); ++i) {
    if (!is_telling(i)) continue;
    const Component& component = answer_.components[i];
    const int digits = std::min(guessed_digits(component), 12);
    const double size = std::abs(candidate[i]);
    const bool as_round = nearly_equal(size, round_to_digits(size, digits));
    if (!as_round && !nearly_equal(candidate[i], typed_[i])) return 0;
    const double place = std::pow(10.0, std::floor(std::log10(size) + 1e-9) + 1 - digits);
    chance *= place / 2 / size / std::log(neighbourhood);
  }
  return chance;
}

Support Evidence::support_for(const Values& values, std::vector<Values> candidates, double slack) const {
  if (question_.form.is_formula()) {
    // A set of one root, or a direction in the plane, is as easily guessed as a round number.
    const auto telling = std::ranges::count_if(typed_, [](double value) { return value != 0; });
    return telling > 2 ? Support::Sure : Support::Doubtful;
  }
  const bool exact = same_values(values, typed_);
  std::erase_if(candidates, [&](const Values& candidate) { return chance_of(candidate, slack) == 0; });
  std::ranges::sort(candidates);
  const auto repeats = std::ranges::unique(candidates, same_values);
  candidates.erase(repeats.begin(), repeats.end());
  double chance = 0;
  for (const Values& candidate : candidates)
    chance += exact ? chance_of_guessing(candidate) : chance_of(candidate, slack);
  if (exact) return chance <= accepted_guess ? Support::Sure : Support::Doubtful;
  return chance <= accepted_chance ? Support::Sure : Support::None;
}

}  // namespace misstep
