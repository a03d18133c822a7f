#pragma once

#include <map>

#include "math/expr.hpp"

namespace misstep::importing {

// Formulas while a question is being read. A Local is a letter and goes by its name; a Step is one of the
// Workings; a Name with arguments is a function for authors, not yet bound.

using Letters = std::vector<std::string>;

inline Expr letter(std::string name) { return named(Op::Local, std::move(name)); }
Expr called(std::string function, std::vector<Expr> args);

/// In the order of the alphabet.
Letters letters_of(const Expr& formula);
Letters letters_of(std::span<const Expr> formulas);

/// All at once, so that x and y can change places.
Expr with_letters(Expr formula, const std::map<std::string, Expr>& values);

/// Of a condition.
Expr negation_of(Expr condition);

Expr either(Expr condition, Expr then, Expr otherwise);

}  // namespace misstep::importing
