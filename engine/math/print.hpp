#pragma once

#include <string>

#include "math/expr.hpp"

namespace misstep {

/// A formula as an author would write it: parse_formula reads it back.
std::string to_formula(const Expr& expr);

/// A formula as a student would read it, with · for products: the answer reader reads it back.
std::string to_text(const Expr& expr);

std::string to_latex(const Expr& expr);

}  // namespace misstep
