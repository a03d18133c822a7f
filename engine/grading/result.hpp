#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/enums.hpp"
#include "base/shape.hpp"
#include "base/wording.hpp"

namespace misstep {

enum class Verdict : std::uint8_t { Correct, FollowThrough, Incorrect, Invalid };

inline constexpr EnumNames<Verdict, 4> verdict_names{{{{Verdict::Correct, "correct"},
                                                       {Verdict::FollowThrough, "follow-through"},
                                                       {Verdict::Incorrect, "incorrect"},
                                                       {Verdict::Invalid, "invalid"}}}};
constexpr std::string_view name_of(Verdict verdict) { return verdict_names.of(verdict); }
constexpr bool is_accepted(Verdict verdict) {
  return verdict == Verdict::Correct || verdict == Verdict::FollowThrough;
}

using Ids = std::vector<std::string>;

/// An explanation from outside the rubric. It is for the teacher: its formula would give the answer away.
struct Slip {
  std::string step;
  std::string instead;
  bool operator==(const Slip&) const = default;
  MISSTEP_FIELDS(step, instead)
};

struct Result {
  Verdict verdict = Verdict::Invalid;
  double score = 0;
  std::string read_as{};
  Ids mistakes{};
  std::vector<Ids> alternatives{};
  std::optional<Slip> slip{};
  Wording feedback{};
  std::string value{};     ///< equal for answers that differ only in how they are written
  Ids followed{};          ///< the parts whose answers this one builds on
  bool imprecise = false;  ///< only the precision, the form or one condition falls short
  bool sure = true;        ///< false for a slip or a pair of mistakes that chance could well give

  /// The mistakes that may be stated and counted.
  [[nodiscard]] std::span<const std::string> sure_mistakes() const {
    return std::span(mistakes).first(sure ? mistakes.size() : 0);
  }

  [[nodiscard]] bool unexplained() const {
    return verdict == Verdict::Incorrect && mistakes.empty() && !slip && !imprecise;
  }
};

}  // namespace misstep
