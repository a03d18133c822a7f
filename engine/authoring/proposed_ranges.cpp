#include "authoring/proposed_ranges.hpp"

#include <fmt/format.h>
#include <set>

#include "answer/digits.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "math/doubles.hpp"

namespace misstep {
namespace {

constexpr int samples = 3000;
constexpr std::size_t enough_variants = 25;
/// `check` asks for ten, and leaves out those that have the example's own answer.
constexpr std::size_t few_variants = 14;

/// Of the draws. `check` asks for a quarter of this, and a mistake may rule out more.
constexpr double least_share = 0.02;

/// As round as the number itself: tens for 120, halves for 2.5, and ones for 8.
double stride_of(const Decimal& number) {
  std::string digits = number.digits;
  int exponent = number.exponent;
  for (; digits.size() > 1 && digits.ends_with('0'); ++exponent) digits.pop_back();
  const double place = std::pow(10.0, exponent);
  if (digits.size() > 1) return digits.ends_with('5') ? 5 * place : place;
  return exponent == 0 || digits[0] > '3' ? place : place / 2;
}

/// Each grade of `fineness` takes a stride from 10 to 5, or from 5 to 1.
NumberRange range_of(const StatedNumber& stated, double width, int fineness) {
  const double value = stated.number.value;
  double by = stride_of(stated.number);
  for (int grade = 0; grade < fineness && by > 1; ++grade)
    by /= shortest_decimal(by).digits[0] == '5' ? 5 : 2;
  const double spread = std::max(value * width / 2, 2 * by * width);
  const bool is_angle =
      stated.after.starts_with("°") || stated.after.starts_with("degree") || stated.after.starts_with("도");
  const double whole = stated.is_percent        ? 100
                       : stated.is_minutes_past ? 60
                       : is_angle && value < 90 ? 90
                                                : 1;
  const double least = value >= 2 && by == 1 ? 2 : value > 1 && value < 2 ? 1 + by : by;
  const double most = value < whole ? whole - by / 2 : value + spread;
  const auto strides = [by](double length) { return std::floor(std::max(length, 0.0) / by + 1e-9) * by; };
  return {round_to_digits(value - strides(std::min({spread, value * 0.75, value - least})), 12),
          round_to_digits(value + strides(std::min(spread, most - value)), 12), round_to_digits(by, 12)};
}

struct Requirement {
  std::size_t step;  ///< in `worked`
  std::string formula;
  std::function<bool(double)> holds;
  bool is_roundness = false;
  bool is_needed = false;
  int failures = 0;
};

std::vector<Requirement> requirements_of(const WorkedLines& read) {
  std::vector<Requirement> all;
  const std::size_t first = read.steps.size() - read.worked.size();
  for (std::size_t i = 0; i < read.worked.size(); ++i) {
    const WorkedStep& worked = read.worked[i];
    const Step& step = read.steps[first + i];
    const double value = worked.value;
    if (value != 0)
      all.push_back({i, fmt::format("{} {} 0", step.name, value > 0 ? '>' : '<'),
                     [value](double other) { return other / value > 1e-9; }, false,
                     has_op(step.formula, Op::Subtract)});
    if (const double whole = worked.unit == "%"    ? 100
                             : worked.unit.empty() ? 1
                                                   : 0;
        value > 0 && value < whole)
      all.push_back({i, fmt::format("{} < {}", step.name, whole),
                     [whole](double other) { return other < whole - 1e-9; }});
    const std::optional<Decimal> digits = written_number(worked.written);
    if (!digits || digits->exponent < -2 || !nearly_equal(value, evaluate(worked.written))) continue;
    const double scale = std::pow(10.0, std::max(0, -digits->exponent));
    const std::string scaled = scale == 1 ? step.name : fmt::format("{} * {}", scale, step.name);
    all.push_back({i, fmt::format("{0} == round({0})", scaled),
                   [scale](double other) { return nearly_equal(scale * other, std::round(scale * other)); },
                   true});
  }
  return all;
}

struct Yield {
  std::size_t variants;
  double share;
};

/// Counts too how often each requirement is the first to fail.
Yield sample(const std::vector<StatedNumber>& numbers, const ProposedRanges& proposed,
             const WorkedLines& read, std::vector<Requirement>& requirements) {
  Random random(1, "ranges");
  std::set<std::vector<double>> good;
  int served = 0;
  for (Requirement& requirement : requirements) requirement.failures = 0;
  for (int draw = 0; draw < samples; ++draw) {
    std::vector<double> given;
    for (std::size_t i = 0; const std::optional<NumberRange>& range : proposed.ranges) {
      const double value = numbers[i++].number.value;
      given.push_back(
          !range
              ? value
              : round_to_digits(
                    range->from + range->by * static_cast<double>(random.below(
                                                  1 + std::llround((range->to - range->from) / range->by))),
                    12));
    }
    Evaluator<Doubles> evaluator({read.steps, given, {}});
    bool fits = true;
    for (Requirement& requirement : requirements) {
      const bool holds = requirement.holds(
          evaluator(call_of(read.steps, static_cast<int>(numbers.size() + requirement.step))));
      requirement.failures += holds || !fits ? 0 : 1;
      fits = fits && holds;
    }
    served += fits ? 1 : 0;
    if (fits) good.insert(std::move(given));
  }
  return {good.size(), static_cast<double>(served) / samples};
}

/// The narrowest that give enough variants, or else a few. False if none do.
bool find_ranges(const std::vector<StatedNumber>& numbers, const std::vector<bool>& varies,
                 const WorkedLines& read, std::vector<Requirement>& requirements, ProposedRanges& proposed) {
  const auto tried = [&](double width, int fineness) {
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      if (varies[i] && numbers[i].number.value > 0)
        proposed.ranges[i] = range_of(numbers[i], width, fineness);
    }
    return sample(numbers, proposed, read, requirements);
  };
  for (const std::size_t wanted : {enough_variants, few_variants}) {
    for (const auto& [width, fineness] :
         {std::pair{1.0, 0}, {1, 1}, {1, 2}, {2, 0}, {2, 2}, {4, 0}, {4, 2}, {0.5, 0}}) {
      const Yield yield = tried(width, fineness);
      if (yield.share >= least_share && yield.variants >= wanted) return true;
    }
  }
  tried(1, 2);
  return false;
}

}  // namespace

ProposedRanges propose_ranges(const std::vector<StatedNumber>& numbers, const std::vector<bool>& varies,
                              const WorkedLines& read) {
  ProposedRanges proposed{std::vector<std::optional<NumberRange>>(numbers.size())};
  if (!contains(varies, true)) return proposed;
  std::vector<Requirement> requirements = requirements_of(read);
  while (!find_ranges(numbers, varies, read, requirements, proposed)) {
    const auto hardest = std::ranges::max_element(
        requirements, {}, [](const Requirement& each) { return each.is_roundness ? each.failures : 0; });
    if (hardest == requirements.end() || !hardest->is_roundness || hardest->failures == 0) break;
    proposed.not_round.push_back(hardest->step);
    requirements.erase(hardest);
  }
  for (const Requirement& requirement : requirements) {
    if (requirement.is_needed || requirement.failures > 0)
      proposed.requirements.push_back(requirement.formula);
  }
  return proposed;
}

}  // namespace misstep
