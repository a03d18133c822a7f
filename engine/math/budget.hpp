#pragma once

#include <cstdint>
#include <limits>
#include <stdexcept>
#include <string>

namespace misstep {

/// Work, counted so that it is the same on every machine. One unit is one operation on doubles: about 5 ns.
using Effort = std::int64_t;

/// An answer is read, compared and explained, each on a budget of its own.
inline constexpr Effort reading_effort = 2'000'000;
inline constexpr Effort comparing_effort = 8'000'000;
inline constexpr Effort explaining_effort = 8'000'000;

/// For drawing a variant, a figure, or a formula that stands under no other budget.
inline constexpr Effort opening_effort = 50'000'000;

/// For one node of a formula.
inline constexpr Effort copying_effort = 20;

struct OverBudget : std::runtime_error {
  OverBudget() : std::runtime_error("this takes too much work to calculate") {}
  std::string step;  ///< the one that was being worked out, if any
};

/// While one lives, arithmetic on its thread throws OverBudget once it has cost more than is allowed.
/// An inner budget does not depend on what an outer one has left, so a result never does.
class Budget {
 public:
  enum Account : std::uint8_t {
    Shared,  ///< what is spent counts in the outer budget too
    Apart,   ///< for work that is kept for later, which must not burden whoever happens to come first
  };

  explicit Budget(Effort allowed, Account account = Shared)
      : start_(meter), outer_limit_(limit), account_(account) {
    limit = meter + allowed;
  }
  ~Budget() {
    limit = outer_limit_;
    if (account_ == Apart) meter = start_;
  }
  Budget(const Budget&) = delete;
  Budget& operator=(const Budget&) = delete;

  [[nodiscard]] Effort spent() const { return meter - start_; }

  static bool in_force() { return limit != no_limit; }
  static void spend(Effort effort) {
    meter += effort;
    if (meter > limit) throw OverBudget();
  }

 private:
  static constexpr Effort no_limit = std::numeric_limits<Effort>::max();
  static inline thread_local Effort meter = 0;
  static inline thread_local Effort limit = no_limit;

  Effort start_;
  Effort outer_limit_;
  Account account_;
};

}  // namespace misstep
