#pragma once

#include <vector>

#include "math/doubles.hpp"

namespace misstep {

/// A value whose sign decides which law a formula follows, or whether it has a value at all.
struct Guard {
  double value;  ///< NaN where the law turns on more than a sign, as that of floor does
  double side;   ///< equal wherever the law is the same

  [[nodiscard]] bool is_zero() const { return value == 0; }
};

/// Arithmetic in doubles that notes each guard that it meets.
struct Guarded : Doubles {
  std::vector<Guard> guards;

  void start();
  std::optional<int> order(double a, double b);
  double apply(Op op, double x);
  double apply(Op op, double a, double b);

 private:
  void note(double value);

  bool absorbed_ = false;  ///< a term has vanished beside a larger one
  bool spoiled_ = false;   ///< and the larger one has then cancelled, so no later sign can be trusted
};

extern template class Evaluator<Guarded>;

}  // namespace misstep
