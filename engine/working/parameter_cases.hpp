#pragma once

#include "working/following.hpp"
#include "working/line.hpp"

namespace misstep {

/// Cases on a letter other than the one solved for, as a > 0, a < 0 and a = 0 under ax > 6. Those on a second
/// letter lie within one on the first. These throw as Following does.
class ParameterCases {
 public:
  /// It keeps what `following` assumes.
  explicit ParameterCases(Following& following) : following_(&following) {}

  /// The condition on a parameter that the line supposes, in words or by where it stands.
  [[nodiscard]] std::optional<Expr> supposed_by(const Line& line, const Expr& origin,
                                                std::span<const Readings> later) const;

  /// Gives the line that the case starts from.
  Line suppose(const Expr& range, const Line& above);

  /// Whether a parameter is held to single values, so that a line is not the general answer.
  [[nodiscard]] bool is_special() const;

 private:
  struct Case {
    Line divided;
    bool is_special = false;
  };

  Following* following_;
  std::vector<Case> open_;  ///< one for each assumption
};

}  // namespace misstep
