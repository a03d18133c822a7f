#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "base/random.hpp"
#include "base/scalars.hpp"
#include "grading/replay.hpp"
#include "grading/scheme.hpp"

namespace misstep {

/// How many draws one seed makes before it gives up.
inline constexpr int max_draws = 5000;

/// The numbers of seed 0, which the course prints.
std::vector<double> course_numbers(const Problem& problem);
std::vector<double> draw_numbers(const Problem& problem, Random& random);
bool meets_requirements(const Problem& problem, std::span<const double> given);

/// How many sets of numbers the ranges hold.
double count_combinations(const Problem& problem);

/// Why some numbers are not served.
struct Rejection {
  enum Reason : std::uint8_t { Requirement, CourseNumbers, NotFinite, KeyFails, TooClose };
  Reason reason;
  std::string where{};             ///< the step or part
  const Mistake* first = nullptr;  ///< of two that lie too close; null for the right answer
  const Mistake* second = nullptr;
};

/// Nothing if every value is finite, the key grades as correct, and each part tells its mistakes apart.
std::optional<Rejection> reject(const Variant& variant);

/// The variant of a seed. Throws BankError if the ranges leave nothing to serve within the budget.
Variant draw_variant(const std::shared_ptr<const Scheme>& scheme, std::uint64_t seed);

/// The variant with some numbers set by name, whatever the ranges say. Throws NotFound.
Variant with_numbers(Variant variant, const std::map<std::string, double>& numbers);

std::map<std::string, double> numbers_by_name(const Variant& variant);

}  // namespace misstep
