#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "base/complaint.hpp"
#include "math/expr.hpp"

namespace misstep {

/// A fault in an author's formula, with the place and the repair.
struct FormulaError : std::runtime_error {
  FormulaError(Span where, Complaint what_is_wrong)
      : std::runtime_error(what_is_wrong.cause.in(Lang::En)), span(where), wrong(std::move(what_is_wrong)) {}
  Span span;
  Complaint wrong;
};

inline constexpr std::size_t max_formula_bytes = 4000;
inline constexpr int max_formula_depth = 100;

/// Parses an author's formula, leaving its names unbound. Throws FormulaError.
///
/// Authors get a strict grammar, since their names have many letters and a guess would mislead a class:
///   or      = and {"or" and}
///   and     = compare {"and" compare}
///   compare = sum {("<" | "<=" | ">" | ">=" | "==" | "!=") sum}      a < b < c holds if both do
///   sum     = product {("+" | "-") product}
///   product = signed {("*" | "/") signed}
///   signed  = ("-" | "+") signed | atom {"[" items "]"} [("^" | "**") signed]
///   atom    = number | name ["(" items ")"] | "(" or ")" | "[" items "]" | "{" [items] "}"
///   items   = or {"," or}
Expr parse_formula(std::string_view text);

bool is_formula_name(std::string_view text);

}  // namespace misstep
