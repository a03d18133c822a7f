#pragma once

#include <map>

#include "math/expr.hpp"

namespace misstep::importing {

/// Another system's functions, as "name/arity", each with what it is here in terms of a, b and c. With
/// "name/*", a is the list of all its arguments.
using Dialect = std::map<std::string, std::string_view>;

inline constexpr std::string_view atan2_formula =
    "if(a == 0 and b < 0, pi, 2 * atan(a / (sqrt(a^2 + b^2) + b)))";

/// A formula with more nodes is skipped.
inline constexpr std::size_t max_nodes = 1500;
std::size_t size_of(const Expr& formula);

const Dialect& moodle_dialect();
const Dialect& canvas_dialect();

/// Nothing if the dialect has no such function.
std::optional<Expr> translated_call(const Dialect& dialect, const std::string& name,
                                    const std::vector<Expr>& args);

/// A formula of plain arithmetic, with `names` in place of its variables. Throws Skip.
std::string translated(std::string_view formula, const Dialect& dialect,
                       const std::map<std::string, std::string>& names);

}  // namespace misstep::importing
