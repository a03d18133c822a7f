#pragma once

#include <functional>

#include "bank/problem.hpp"
#include "math/budget.hpp"

namespace misstep {

/// Names the step on which a budget ran out.
Fault costly_fault(const Problem& problem, const OverBudget& over);

/// Throws BankError, with that fault, if `work` takes more than is allowed.
void within_budget(const Problem& problem, Effort allowed, const std::function<void()>& work);

}  // namespace misstep
