#pragma once

#include <functional>

#include "bank/problem.hpp"
#include "math/budget.hpp"

namespace misstep {

/// Throws BankError, naming the step on which the budget ran out, if `work` takes more than is allowed.
void within_budget(const Problem& problem, Effort allowed, const std::function<void()>& work);

}  // namespace misstep
