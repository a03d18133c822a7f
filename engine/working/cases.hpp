#pragma once

#include "working/supposition.hpp"

namespace misstep {

/// A line that is solved a piece at a time: x - 2 = 0 and then x - 3 = 0, an absolute value on each side of
/// its corner, or a system letter by letter. `origin` is where the run of lines began. These throw as
/// Following does.
class Cases {
 public:
  explicit Cases(const Following& following) : following_(&following) {}

  /// The range that the line supposes, in words or by where it stands.
  [[nodiscard]] std::optional<Expr> range_supposed_by(const Line& line, const Line& above,
                                                      std::span<const Readings> later) const;

  /// If the range begins another case, gives the line that this starts from.
  std::optional<Line> suppose(const Expr& range, const Line& above);

  /// Whether the line holds in the range that is supposed, or gathers the values found.
  Follows follows_here(const Expr& origin, const Expr& above, const Expr& below);

  /// Whether the line has some of the solutions, and other lines see to the rest.
  Follows follows_as_one(const Expr& origin, const Line& above, const Line& line,
                         std::span<const Readings> later);

  /// Whether the range that is supposed leaves just one way to write its absolute values.
  [[nodiscard]] bool fixes_signs_of(const Expr& condition) const;

  /// Whether it holds all through that range, as |x - 1| = x - 1 may.
  [[nodiscard]] bool grants(const Expr& formula) const;

  /// As it reads in the range that is supposed.
  [[nodiscard]] Expr settled(const Expr& condition) const;

  /// Of a line that was accepted.
  void note(const Expr& origin, const Expr& formula);

  /// The last line, or all the solutions if they were found one at a time.
  [[nodiscard]] Expr answer(const Expr& origin, const Expr& last) const;

  [[nodiscard]] bool supposes() const { return supposition_.has_value(); }

  /// After a wrong line. What is supposed still stands.
  void forget_solutions();

 private:
  const Following* following_;
  std::optional<Expr> split_;  ///< the line whose cases are being worked one by one
  std::optional<Supposition> supposition_;
  std::vector<Expr> found_;
};

}  // namespace misstep
