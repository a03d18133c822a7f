#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <list>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "math/arrays.hpp"
#include "math/budget.hpp"
#include "math/calculus.hpp"
#include "math/computed.hpp"
#include "math/steps.hpp"

namespace misstep {

struct Doubles;
Estimate estimate_in_doubles(const Expr& calculus, const Scope& scope, std::span<const double> locals);

/// For re(z) and its like.
Estimate estimate_of_complex(const Expr& call, const Scope& scope, std::span<const double> locals);

/// Evaluates formulas in one scope, working out each step at most once.
///
/// `Arithmetic` supplies the number type and its primitive operations: Doubles to search quickly, Balls to
/// decide surely. A value that does not exist is a number too (NaN), and spreads to all that uses it.
template <class Arithmetic>
class Evaluator {
 public:
  using Number = typename Arithmetic::Number;
  using Locals = std::span<const Number>;

  explicit Evaluator(const Scope& scope, Arithmetic arithmetic = {})
      : arithmetic_(std::move(arithmetic)),
        scope_(scope),
        replaced_(set_of(scope.replaced)),
        steps_(scope.steps.size()) {}

  /// Goes on with other steps replaced. What rests on none of them, old or new, is not worked out again.
  void replay(std::span<const Replacement> replaced) {
    scope_.replaced = replaced;
    expansions_.clear();
    const StepSet changed = std::exchange(replaced_, set_of(replaced)) | set_of(replaced);
    for (Worked& step : steps_) {
      if ((step.rests_on & changed) != 0) step.state = State::Fresh;
    }
  }

  /// Throws OverBudget.
  Number operator()(const Expr& expr, Locals locals = {}) {
    if (Budget::in_force()) return value(expr, locals);
    const Budget budget(opening_effort);
    return value(expr, locals);
  }

  /// The value of an integral, derivative or ODE, with its error.
  Estimate estimate(const Expr& expr, Locals locals)
    requires std::is_same_v<Arithmetic, Doubles>
  {
    constexpr Effort method_effort = 4;
    const auto limit = [&](int i) { return value(expr.args[i], locals); };
    const int slot = expr.args[1].slot;
    std::vector<double> inner(locals.begin(), locals.end());
    inner.resize(slot + 2);
    const auto body = [&](double first, double second = 0) {
      Budget::spend(method_effort);
      inner[slot] = first;
      inner[slot + 1] = second;
      return value(expr.args[0], inner);
    };
    if (expr.op == Op::Integral) return integrate(body, limit(2), limit(3));
    if (expr.op == Op::Derivative) return differentiate(body, limit(2));
    return solve_ode(body, limit(2), limit(4), limit(5));
  }

  Arithmetic& arithmetic() { return arithmetic_; }

 private:
  enum class State : std::uint8_t { Fresh, Working, Known };

  /// A bit for each step. Steps that share one cost only a needless recalculation.
  using StepSet = std::uint64_t;
  static StepSet set_of(int step) { return StepSet{1} << (step % 64); }
  static StepSet set_of(std::span<const Replacement> replaced) {
    StepSet set = 0;
    for (const Replacement& replacement : replaced) set |= set_of(replacement.step);
    return set;
  }

  struct Worked {
    State state = State::Fresh;
    StepSet rests_on = 0;
    Number value{};
  };

  Number value(const Expr& expr, Locals locals) {
    const auto arg = [&](int i) { return value(expr.args[i], locals); };
    Budget::spend(expr.args.empty() || is_sum(expr) || is_product(expr) || expr.op == Op::Negate ? 1 : 5);
    switch (expr.op) {
      case Op::Number: return arithmetic_.exact(expr.number);
      case Op::Near: return arithmetic_.near(expr.number);
      case Op::Pi:
      case Op::E:
      case Op::I:
      case Op::Infinity: return arithmetic_.constant(expr.op);
      case Op::Name:
      case Op::Dne:
      case Op::List:
      case Op::Roots: return arithmetic_.undefined();
      case Op::Item:
      case Op::OfList:
      case Op::Slope:
      case Op::Antiderivative: return value(expansion_of(expr), locals);
      case Op::Recast: return arg(0);
      case Op::Sum:
      case Op::Product: return series(expr, locals);
      case Op::Choose: return binomial(arg(0), arg(1));
      case Op::Computed: return computed(expr, locals);
      case Op::Re:
      case Op::Im:
      case Op::Arg:
      case Op::Modulus: return part_of_complex(expr, locals);
      case Op::Given: return arithmetic_.as_written(scope_.given[expr.slot]);
      case Op::Local: return expr.slot < std::ssize(locals) ? locals[expr.slot] : arithmetic_.undefined();
      case Op::Step: return step(expr, locals);
      case Op::Add:
      case Op::Subtract:
      case Op::Multiply:
      case Op::Divide:
      case Op::Min:
      case Op::Max: {
        const Number left = arg(0);
        return arithmetic_.apply(expr.op, left, arg(1));
      }
      case Op::Power:
        if (expr.args[0].op == Op::E) return arithmetic_.apply(Op::Exp, arg(1));
        return arithmetic_.apply(Op::Power, arg(0), arg(1));
      case Op::Mod: return modulo(arg(0), arg(1));
      case Op::And:
      case Op::Or:
      case Op::If: return choose(expr, locals);
      default: break;
    }
    if (is_comparison(expr.op)) return compare(expr.op, arg(0), arg(1));
    if (is_calculus(expr.op)) return calculus(expr, locals);
    return function(expr.op, arg(0));
  }

  Number step(const Expr& call, Locals locals) {
    const Worked& worked = steps_[call.slot];
    if (worked.state == State::Known) {
      met_ |= worked.rests_on;
      return worked.value;
    }
    if (call.args.empty()) return enter(call.slot, {});
    std::array<Number, max_parameters> args{};
    for (std::size_t i = 0; i < call.args.size(); ++i) args[i] = value(call.args[i], locals);
    return enter(call.slot, Locals(args.data(), call.args.size()));
  }

  Number enter(int step, Locals args) {
    Worked& worked = steps_[step];
    // Two mistakes that are sound alone can make a cycle together.
    if (worked.state == State::Working) {
      met_ = ~StepSet{0};
      return arithmetic_.undefined();
    }
    const StepSet met_before = std::exchange(met_, set_of(step));
    worked.state = State::Working;
    try {
      worked.value = value(scope_.formula_of(step), args);
    } catch (OverBudget& over) {
      worked.state = State::Fresh;
      if (over.step.empty() || has_calculus(scope_.formula_of(step))) over.step = scope_.steps[step].name;
      throw;
    }
    if constexpr (requires { arithmetic_.note_step(step, worked.value); })
      arithmetic_.note_step(step, worked.value);
    worked.state = args.empty() ? State::Known : State::Fresh;
    worked.rests_on = std::exchange(met_, met_ | met_before);
    return worked.value;
  }

  Number whole(int n) { return arithmetic_.sample(n); }
  Number reciprocal(const Number& x) { return arithmetic_.apply(Op::Divide, whole(1), x); }

  Number function(Op op, const Number& x) {
    using enum Op;
    switch (op) {
      case Sec: return reciprocal(function(Cos, x));
      case Csc: return reciprocal(function(Sin, x));
      case Cot: return arithmetic_.apply(Divide, function(Cos, x), function(Sin, x));
      case Sech: return reciprocal(function(Cosh, x));
      case Csch: return reciprocal(function(Sinh, x));
      case Coth: return reciprocal(function(Tanh, x));
      case Asec: return function(Acos, reciprocal(x));
      case Acsc: return function(Asin, reciprocal(x));
      case Acot: return function(Atan, reciprocal(x));
      case Asech: return function(Acosh, reciprocal(x));
      case Acsch: return function(Asinh, reciprocal(x));
      case Acoth: return function(Atanh, reciprocal(x));
      case Log10: return arithmetic_.apply(Divide, function(Ln, x), function(Ln, whole(10)));
      case Log2: return arithmetic_.apply(Divide, function(Ln, x), function(Ln, whole(2)));
      case Phi: {
        const auto scaled = arithmetic_.apply(Divide, x, function(Negate, function(Sqrt, whole(2))));
        return arithmetic_.apply(Divide, function(Erfc, scaled), whole(2));
      }
      case Cbrt: return arithmetic_.apply(Power, x, reciprocal(whole(3)));
      case Ceil: return function(Negate, function(Floor, function(Negate, x)));
      case Round: {
        const auto size = function(Floor, arithmetic_.apply(Add, function(Abs, x), reciprocal(whole(2))));
        return arithmetic_.apply(Multiply, function(Sign, x), size);
      }
      case Sign: {
        const auto order = arithmetic_.order(x, whole(0));
        return order ? whole(*order) : arithmetic_.unknown();
      }
      default: return arithmetic_.apply(op, x);
    }
  }

  /// Nothing but for a whole number of moderate size.
  std::optional<int> as_whole(const Number& x) {
    const double near = std::round(arithmetic_.nearest_double(x));
    if (!(std::abs(near) < 1e9) || arithmetic_.order(x, arithmetic_.sample(near)) != 0) return std::nullopt;
    return static_cast<int>(near);
  }

  Number binomial(const Number& n, const Number& chosen) {
    const std::optional<int> k = as_whole(chosen);
    if (!k) return arithmetic_.undefined();
    Number ways = whole(*k < 0 ? 0 : 1);
    for (int i = 0; i < *k; ++i) {
      Budget::spend(5);
      ways = arithmetic_.apply(Op::Multiply, ways, arithmetic_.apply(Op::Subtract, n, whole(i)));
      ways = arithmetic_.apply(Op::Divide, ways, whole(i + 1));
    }
    return ways;
  }

  Number series(const Expr& expr, Locals locals) {
    const std::optional<int> from = as_whole(value(expr.args[2], locals));
    const std::optional<int> to = as_whole(value(expr.args[3], locals));
    if (!from || !to) return arithmetic_.undefined();
    std::vector<Number> inner(locals.begin(), locals.end());
    inner.resize(expr.args[1].slot + 1);
    Number all = whole(expr.op == Op::Sum ? 0 : 1);
    for (int k = *from; k <= *to; ++k) {
      inner.back() = whole(k);
      all = arithmetic_.apply(expr.op == Op::Sum ? Op::Add : Op::Multiply, all, value(expr.args[0], inner));
    }
    return all;
  }

  Number computed(const Expr& call, Locals locals) {
    std::vector<double> args;
    for (const Expr& arg : call.args) args.push_back(arithmetic_.nearest_double(value(arg, locals)));
    const Estimate result = compute(call.name, args);
    return result.error == 0 ? arithmetic_.as_written(result.value) : arithmetic_.estimated(result);
  }

  const Expr& expansion_of(const Expr& expr) {
    met_ = ~StepSet{0};
    for (const auto& [original, expansion] : expansions_) {
      if (same_form(original, expr)) return expansion;
    }
    return expansions_.emplace_back(expr, expanded(expr, scope_)).second;
  }

  std::vector<double> in_doubles(Locals locals) {
    std::vector<double> near;
    for (const Number& local : locals) near.push_back(arithmetic_.nearest_double(local));
    return near;
  }

  Number part_of_complex(const Expr& call, Locals locals) {
    if constexpr (requires { Arithmetic::is_complex; }) {
      return arithmetic_.apply(call.op, value(call.args[0], locals));
    } else {
      met_ = ~StepSet{0};
      return arithmetic_.estimated(estimate_of_complex(call, scope_, in_doubles(locals)));
    }
  }

  Number modulo(const Number& a, const Number& b) {
    const Number times = function(Op::Floor, arithmetic_.apply(Op::Divide, a, b));
    const Number multiple = arithmetic_.apply(Op::Multiply, times, b);
    return arithmetic_.order(a, multiple) == 0 ? whole(0) : arithmetic_.apply(Op::Subtract, a, multiple);
  }

  Number compare(Op op, const Number& a, const Number& b) {
    const std::optional<int> order = arithmetic_.order(a, b);
    if (!order) return arithmetic_.unknown();
    return whole(holds_in_order(op, *order) ? 1 : 0);
  }

  /// Only the branch that is taken is evaluated, so a condition can guard a division.
  Number choose(const Expr& expr, Locals locals) {
    const std::optional<int> order = arithmetic_.order(value(expr.args[0], locals), whole(0));
    if (!order) return arithmetic_.unknown();
    const bool holds = *order != 0;
    if (expr.op == Op::If) return value(expr.args[holds ? 1 : 2], locals);
    if (holds == (expr.op == Op::Or)) return whole(holds ? 1 : 0);
    return value(expr.args[1], locals);
  }

  /// Numerical methods work in doubles, whatever the arithmetic around them.
  Number calculus(const Expr& expr, Locals locals) {
    if constexpr (std::is_same_v<Arithmetic, Doubles>) {
      return estimate(expr, locals).value;
    } else {
      met_ = ~StepSet{0};
      return arithmetic_.estimated(estimate_in_doubles(expr, scope_, in_doubles(locals)));
    }
  }

  Arithmetic arithmetic_;
  Scope scope_;
  StepSet replaced_;
  StepSet met_ = 0;  ///< by the step that is being worked out
  std::vector<Worked> steps_;
  std::list<std::pair<Expr, Expr>> expansions_;
};

}  // namespace misstep
