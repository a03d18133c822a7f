#pragma once

#include <string_view>

#include "math/expr.hpp"

namespace misstep {

/// A line as it would be after one wrong move.
struct LineEdit {
  std::string_view kind;
  double weight;  ///< by judgement; the more specific a move, the more
  Expr result;
  const Expr* place;  ///< in the line that was edited
};

/// What goes wrong within one expression, anywhere in `line`.
std::vector<LineEdit> edits_within(const Expr& line);

/// What goes wrong between the two sides of a comparison.
std::vector<LineEdit> edits_across(const Expr& comparison);

/// The few edits that are as easily undone in the new line.
std::vector<LineEdit> edits_undoing(const Expr& line);

struct SignedTerm {
  double sign;
  const Expr* size;

  [[nodiscard]] Expr formula() const { return sign < 0 ? node(Op::Negate, *size) : *size; }
};

/// A bracket after a sign stays one term.
std::vector<SignedTerm> terms_of(const Expr& sum);

}  // namespace misstep
