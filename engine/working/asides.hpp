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
  std::size_t step = 0;
};

/// The work on the side of a chain, and the letters that it has named.
class Asides {
 public:
  /// A discriminant or a coefficient that is not the equation's. It may be of another way to write that, so
  /// it is wrong only once a line is built on it.
  struct Doubt {
    std::size_t step = 0;
    Expr equation;  ///< the one that it would be true of
    bool has_false_sum = false;
  };

  /// The mark of a line that is no step: a true sum, a check, a discriminant, a domain, the boundary of an
  /// inequality. Nothing if it is a step. Throws as Following does.
  std::optional<LineMark> take(const Line& line, const Surroundings& around);

  /// Notes each u = … whose letter `origin` lacks.
  void define(const Expr& equations, const Expr& origin);

  [[nodiscard]] Line with_definitions(Line line) const;

  /// The first that the line follows from.
  [[nodiscard]] std::optional<Doubt> doubt_behind(const Line& line, const Following& following) const;
  void forget_doubts() { doubts_.clear(); }

 private:
  std::vector<Expr> definitions_;
  std::vector<Doubt> doubts_;
};

}  // namespace misstep
