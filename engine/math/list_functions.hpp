#pragma once

#include "math/steps.hpp"

namespace misstep {

/// mean, det and the others whose op is OfList.
std::vector<Function> list_functions();

/// Whether a call of this name can give a list.
bool gives_list(std::string_view name);

/// The formula for a call whose arguments are expanded.
Expr apply_to_lists(const Expr& call, const Scope& scope);

/// For two lists of which at least one is a matrix.
Expr matrix_product(const Expr& left, const Expr& right);
Expr matrix_power(const Expr& matrix, double exponent);

}  // namespace misstep
