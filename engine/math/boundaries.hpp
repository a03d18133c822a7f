#pragma once

#include "math/polynomial.hpp"

namespace misstep {

/// The surfaces on which some conditions can turn from true to false: where two sides meet, and where a side
/// ceases to have a value. It may hold more than those, since truth is found by trying each place.
class Boundaries {
 public:
  /// Throws Undecided.
  void add_condition(const Expr& condition);

  /// Keeps, in the other locals, each place where the surfaces meet, turn back or run off along this one.
  void project_away(int slot);

  /// Along the only local that is left. Some may repeat, or have no value. Throws Undecided.
  std::vector<Expr> places(int slot);

  /// False once a surface was more than polynomials and their roots can describe.
  [[nodiscard]] bool complete() const { return complete_; }

 private:
  void add_zeros(const Expr& formula);
  void add_surface(const Polynomial& polynomial);
  void add_edges_of(const Expr& kernel);
  std::optional<Polynomial> law_of_root(int kernel);
  [[nodiscard]] std::vector<int> kernels_using(const Polynomial& surface, int slot) const;
  [[nodiscard]] std::optional<std::vector<Expr>> values_of(int kernel, const Polynomial& surface) const;

  Ring ring_;
  std::vector<Polynomial> seen_;
  std::vector<Polynomial> surfaces_;  ///< irreducible, and free of roots and absolute values
  std::size_t kernels_done_ = 0;
  bool complete_ = true;
};

}  // namespace misstep
