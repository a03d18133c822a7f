#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <algorithm>
#include "base/enums.hpp"
#include "base/shape.hpp"
#include "base/wording.hpp"

namespace misstep {

enum class Verdict : std::uint8_t { Correct, FollowThrough, Incorrect, Invalid, Pending };

inline constexpr EnumNames<Verdict, 5> verdict_names{{{{Verdict::Correct, "correct"},
                                                       {Verdict::FollowThrough, "follow-through"},
                                                       {Verdict::Incorrect, "incorrect"},
                                                       {Verdict::Invalid, "invalid"},
                                                       {Verdict::Pending, "pending"}}}};
constexpr std::string_view name_of(Verdict verdict) { return verdict_names.of(verdict); }
constexpr bool is_accepted(Verdict verdict) {
  return verdict == Verdict::Correct || verdict == Verdict::FollowThrough;
}

using Ids = std::vector<std::string>;

/// An explanation from outside the rubric. It is for the teacher: its formula would give the answer away.
struct Slip {
  std::string step;
  std::string instead;
  std::optional<std::string> kind{};  ///< of a slip in a line of working, which is then the step
  bool operator==(const Slip&) const = default;
  MISSTEP_FIELDS(step, instead, kind)

  [[nodiscard]] std::string described() const { return step + (kind ? ": " + *kind : " = " + instead); }
};

inline constexpr std::string_view slip_prefix = "slip:";

enum class LineMark : std::uint8_t {
  Sound,
  Wrong,
  Follows,  ///< from a wrong line
  RunsOn,   ///< its "=" means "and then"
  Unread,   ///< or read, but with nothing in it that could be checked
  Blank,
};

inline constexpr EnumNames<LineMark, 6> line_mark_names{{{{LineMark::Sound, "ok"},
                                                          {LineMark::Wrong, "wrong"},
                                                          {LineMark::Follows, "follows"},
                                                          {LineMark::RunsOn, "notation"},
                                                          {LineMark::Unread, "unread"},
                                                          {LineMark::Blank, "blank"}}}};

inline std::vector<std::string_view> names_of(std::span<const LineMark> marks) {
  std::vector<std::string_view> names;
  for (const LineMark mark : marks) names.push_back(line_mark_names.of(mark));
  return names;
}

struct Result {
  Verdict verdict = Verdict::Invalid;
  double score = 0;
  std::string read_as{};
  Ids mistakes{};
  std::vector<Ids> alternatives{};
  std::optional<Slip> slip{};
  Wording feedback{};
  std::string value{};            ///< equal for answers that differ only in how they are written
  Ids followed{};                 ///< the parts whose answers this one builds on
  bool imprecise = false;         ///< only the precision, the form or one condition falls short
  bool sure = true;               ///< false for a slip or a pair of mistakes that chance could well give
  std::vector<LineMark> marks{};  ///< one for each line of working
  std::size_t wrong_line = 0;     ///< from 1

  /// The mistakes that may be stated and counted.
  [[nodiscard]] std::span<const std::string> sure_mistakes() const {
    return std::span(mistakes).first(sure ? mistakes.size() : 0);
  }

  /// What the tutor takes the student to have done, in a form that is the same on any numbers. Empty if
  /// nothing.
  [[nodiscard]] std::string diagnosis() const {
    std::string ids;
    for (const std::string& id : mistakes) ids += (ids.empty() ? "" : " ") + id;
    return ids.empty() && slip ? std::string(slip_prefix) + slip->kind.value_or(slip->step) : ids;
  }

  [[nodiscard]] bool unexplained() const {
    return verdict == Verdict::Incorrect && mistakes.empty() && !slip && !imprecise && wrong_line == 0;
  }
};

inline bool has_checked_line(const Result& result) {
  return std::ranges::any_of(
      result.marks, [](LineMark mark) { return mark != LineMark::Unread && mark != LineMark::Blank; });
}

}  // namespace misstep
