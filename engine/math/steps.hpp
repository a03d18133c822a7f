#pragma once

#include <limits>
#include <span>
#include <string>
#include <vector>

#include "math/expr.hpp"

namespace misstep {

inline constexpr std::size_t max_parameters = 6;

/// One named line of a worked solution. A given is a step too, whose formula is the variant's number.
struct Step {
  std::string name;
  std::vector<std::string> parameters;
  Expr formula;
};

/// One step done another way: the single mechanism behind mistakes, slips and follow-through.
struct Replacement {
  int step = 0;
  const Expr* formula = nullptr;
};

/// All that the value of a formula depends on, but for its variables.
struct Scope {
  std::span<const Step> steps;
  std::span<const double> given;
  std::span<const Replacement> replaced;

  [[nodiscard]] const Expr& formula_of(int step) const {
    for (const Replacement& replacement : replaced) {
      if (replacement.step == step) return *replacement.formula;
    }
    return steps[step].formula;
  }
};

/// Resolves each name to a local, a step, a constant or a function, in that order. Throws FormulaError.
void bind_names(Expr& expr, std::span<const Step> steps, const std::vector<std::string>& locals);

/// Whether a constant or a function has this name.
bool is_built_in(const std::string& name);

/// A call of a step on its own parameters.
Expr call_of(std::span<const Step> steps, int step);

/// A step's formula with these in place of its parameters.
Expr substituted(Expr body, std::span<const Expr> arguments);
Expr with_local(Expr expr, int slot, const Expr& value);

/// Whether it has a variable that no sum or integral within it has introduced.
bool has_free_local(const Expr& expr, int first_bound = std::numeric_limits<int>::max());

/// The steps that `formulas` need, each after those that it needs itself.
std::vector<int> steps_behind(std::span<const Expr> formulas, const Scope& scope);

/// A chain of steps that ends where it began, or nothing.
std::vector<int> find_cycle(const Scope& scope);

}  // namespace misstep
