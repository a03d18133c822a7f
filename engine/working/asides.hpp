#pragma once

#include "grading/result.hpp"
#include "working/following.hpp"
#include "working/line.hpp"

namespace misstep {

/// Where a line stands that does not follow from the one above.
struct Surroundings {
  const Following& following;
  const Expr& origin;
  const Line& above;
  std::span<const Readings> later;
  std::optional<Expr> wanted;  ///< what a derivative would have to equal, to be a step
};

/// The work on the side of a chain, and the letters that it has named.
class Asides {
 public:
  /// The mark of a line that is no step: a true sum, a check, a discriminant, a domain, the boundary of an
  /// inequality. Nothing if it is a step. Throws as Following does.
  std::optional<LineMark> take(const Line& line, const Surroundings& around);

  /// Notes each u = … whose letter `origin` lacks.
  void define(const Expr& equations, const Expr& origin);

  [[nodiscard]] Line with_definitions(Line line) const;

 private:
  std::vector<Expr> definitions_;
};

/// The k² - 16 > 0 of a line under x² + kx + 4 = 0, which starts a task of its own.
std::optional<Expr> condition_on_discriminant(const Expr& line, const Expr& equation,
                                              const Following& following);

}  // namespace misstep
