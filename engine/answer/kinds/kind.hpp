#pragma once

#include <concepts>

#include "answer/equivalence.hpp"
#include "answer/message.hpp"

namespace misstep {

/// What an answer is held against: a formula for each of its components.
struct Reference {
  std::span<const Expr> components;
  Scope scope{};
};

/// An answer in doubles, which is how thousands of replays are tried in a millisecond. Its kind lays it out,
/// as one value for each of its probes.
using Values = std::vector<double>;

struct Probe {
  std::size_t component = 0;
  Point point{};  ///< where a formula is evaluated
};

/// What most kinds have in common. A kind hides those that it does otherwise.
struct KindDefaults {
  static constexpr bool is_picked = false;       ///< there is no working behind it
  static constexpr bool offers_options = false;  ///< so that only the first pick can count

  /// Whether its values are only samples, so that it has no last digit.
  static bool is_formula() { return false; }

  /// Values that are not one for each probe, as those of a set, or of a direction, are not.
  static std::optional<Values> measure(const Reference& /*reference*/) { return std::nullopt; }

  static std::vector<Probe> probes(const Reference& reference) {
    std::vector<Probe> all(reference.components.size());
    for (std::size_t i = 0; i < all.size(); ++i) all[i].component = i;
    return all;
  }

  /// Whether anyone could type these finite values.
  static bool admits(const Values& /*values*/) { return true; }

  /// The components after the kind's own mistake of notation. None if it has no such mistake.
  static std::vector<Expr> miswritten(std::span<const Expr> /*components*/) { return {}; }

  /// What the shape of a wrong answer shows, if that gives no value away.
  static std::optional<Message> remark(const Values& /*typed*/, const Values& /*right*/,
                                       const Tolerance& /*tolerance*/) {
    return std::nullopt;
  }

  /// What a figure calls the components of the student's answer.
  static std::vector<std::string> component_names() { return {"yours"}; }
};

/// What a kind of answer must say for itself. Form has a comment on each.
template <class Kind>
concept AnswerKind = std::derived_from<Kind, KindDefaults> &&
                     requires(Kind& unset, const Kind& kind, std::string_view typed, const Answer& answer,
                              const Reference& reference, const Tolerance& tolerance, const Values& values) {
                       { Kind::name } -> std::convertible_to<std::string_view>;
                       { Kind::keys } -> std::convertible_to<std::string_view>;
                       unset.fit(typed);
                       { kind.read(typed) } -> std::same_as<Answer>;
                       { kind.compare(answer, reference, tolerance) } -> std::same_as<Comparison>;
                       { kind.distance(values, values, tolerance) } -> std::same_as<double>;
                       { kind.write(reference, tolerance) } -> std::same_as<std::string>;
                       { kind.show(reference, tolerance) } -> std::same_as<std::string>;
                     };

}  // namespace misstep
