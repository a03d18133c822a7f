#pragma once

#include <functional>

#include "math/expr.hpp"

namespace misstep {

/// What the sides of a condition are, and what its bare values are values of.
struct RelationDialect {
  std::function<Expr(std::string_view)> read_side;
  std::optional<Expr> subject{};  ///< without one, a bare value must follow "x ="
  bool margin = false;            ///< a ± b is an interval
};

/// Reads a relation_line as comparisons joined by And and Or; 0 is never true and 1 always. Throws
/// Unreadable.
///
///   either  = both {"∪" both}
///   both    = listed {"∧" listed}
///   listed  = rest {("," | ";") rest}      values of one letter are alternatives, and the rest all hold
///   rest    = piece ["∖" piece]
///   piece   = side sign side {sign side} | side "∈" either | interval | "{" [side "|"] either "}"
///           | "(" either ")" | value | "∅" | "ℝ"
Expr read_relations(std::string_view line, const RelationDialect& dialect);

/// What holds where the condition has a value and fails.
Expr opposite(Expr condition);

/// The values, if the condition only lists some for a letter.
std::optional<std::vector<Expr>> listed_values(const Expr& condition);

}  // namespace misstep
