#include "math/steps.hpp"

#include <fmt/format.h>
#include <map>

#include "base/strings.hpp"
#include "math/budget.hpp"
#include "math/computed.hpp"
#include "math/formula_parser.hpp"
#include "math/list_functions.hpp"
#include "math/recasting.hpp"

namespace misstep {
namespace {

using Names = std::vector<std::string>;

void require_arity(const Expr& call, std::size_t arity, const std::string& usage) {
  if (call.args.size() == arity) return;
  throw FormulaError(call.span, complaint(arity == 1 ? "takes-one-argument" : "takes-arguments",
                                          {{"name", call.name},
                                           {"arity", std::to_string(arity)},
                                           {"given", std::to_string(call.args.size())},
                                           {"usage", usage}}));
}

/// Those that students may type, and then those that are for authors alone.
const std::vector<Function>& authors_functions() {
  static const std::vector<Function> all = [] {
    using enum Op;
    std::vector<Function> table(functions().begin(), functions().end());
    table.insert(table.end(), {{"sum", Sum, 4},
                               {"product", Product, 4},
                               {"roots", Roots, 2},
                               {"antiderivative", Antiderivative, 3},
                               {"re", Re},
                               {"im", Im},
                               {"arg", Arg},
                               {"modulus", Modulus},
                               {"conj", Conjugate}});
    std::ranges::copy(list_functions(), std::back_inserter(table));
    std::ranges::copy(recasting_functions(), std::back_inserter(table));
    std::ranges::copy(computed_functions(), std::back_inserter(table));
    return table;
  }();
  return all;
}

/// Some names serve twice: sum(list) and sum(f, k, from, to).
const Function* function_for(const Expr& call) {
  const Function* found = nullptr;
  for (const Function& function : authors_functions()) {
    if (function.name == call.name && (found == nullptr || function.arity == std::ssize(call.args)))
      found = &function;
  }
  return found;
}

std::optional<Op> constant_named(std::string_view name) {
  static const std::map<std::string_view, Op> constants{
      {"pi", Op::Pi}, {"π", Op::Pi}, {"e", Op::E}, {"i", Op::I}, {"inf", Op::Infinity}, {"dne", Op::Dne}};
  const auto found = constants.find(name);
  return found != constants.end() ? std::optional(found->second) : std::nullopt;
}

std::string usage_of(const Function& function) {
  switch (function.op) {
    case Op::Sum:
    case Op::Product: return fmt::format("{}(f(k), k, from, to)", function.name);
    case Op::Roots:
    case Op::Antiderivative: return fmt::format("{}(f(x), x)", function.name);
    case Op::Computed: return fmt::format("{}({})", function.name, parameters_of_computed(function.name));
    case Op::Integral: return "integral(f(t), t, from, to)";
    case Op::Derivative: return "derivative(f(t), t, at)";
    case Op::Ode: return "ode(rate(y, t), y, y_start, t, t_start, t_end)";
    case Op::If: return "if(condition, then, otherwise)";
    default: return fmt::format("{}({})", function.name, function.arity == 1 ? "x" : "a, b");
  }
}

[[noreturn]] void fail_unknown(const Expr& expr, std::span<const Step> steps, Names known) {
  for (const Step& step : steps) {
    if (is_formula_name(step.name)) known.push_back(step.name);
  }
  if (!expr.args.empty()) {
    for (const Function& function : authors_functions()) known.emplace_back(function.name);
  }
  throw FormulaError(expr.span, unknown_name(expr.args.empty() ? "no-given-or-step" : "no-step-or-function",
                                             expr.name, known));
}

/// The body of an integral, derivative or ODE sees the variables that the call introduces; its limits do not.
void bind_calculus(Expr& call, std::span<const Step> steps, const Names& locals) {
  Names inner = locals;
  for (std::size_t i = 1; i < call.args.size(); ++i) {
    Expr& arg = call.args[i];
    if (i != 1 && (i != 3 || call.op != Op::Ode)) {
      bind_names(arg, steps, locals);
      continue;
    }
    if (arg.op != Op::Name || !arg.args.empty()) {
      throw FormulaError(arg.span, complaint("variable-belongs", {{"usage", usage_of(*function_for(call))}}));
    }
    arg.op = Op::Local;
    arg.slot = static_cast<int>(inner.size());
    inner.push_back(arg.name);
  }
  bind_names(call.args[0], steps, inner);
}

void bind_function(Expr& call, const Function& function, std::span<const Step> steps, const Names& locals) {
  const bool as_formula =
      is_one_of(function.op, {Op::Derivative, Op::Antiderivative}) && call.args.size() == 2;
  if (as_formula) call.args.push_back(Expr(call.args[1]));
  while ((function.op == Op::Min || function.op == Op::Max) && call.args.size() > 2) {
    Expr last = std::move(call.args.back());
    call.args.pop_back();
    call.args.back() = node(function.op, std::move(call.args.back()), std::move(last));
  }
  if (function.op == Op::Round && call.args.size() == 2) {
    const Expr shift = node(Op::Power, literal(10), call.args[1]);
    call = node(Op::Divide, node(Op::Round, node(Op::Multiply, call.args[0], shift)), shift);
    return bind_names(call, steps, locals);
  }
  require_arity(call, function.arity, usage_of(function));
  call.op = as_formula && function.op == Op::Derivative ? Op::Slope : function.op;
  if (binds_variable(call.op)) {
    bind_calculus(call, steps, locals);
  } else {
    for (Expr& arg : call.args) bind_names(arg, steps, locals);
  }
  // The others are printed by the name that they were called by.
  if (std::ranges::count(functions(), call.op, &Function::op) > 0) call.name.clear();
}

/// A depth-first walk that notes each step on leaving it, and the first cycle that it meets.
struct Walk {
  const Scope& scope;
  std::vector<int> finished{};
  std::vector<int> path{};
  std::vector<int> cycle{};

  void enter(const Expr& formula) {
    for_each_node(formula, [this](const Expr& part) {
      if (part.op == Op::Step) enter(part.slot);
    });
  }

  void enter(int step) {
    if (contains(finished, step)) return;
    if (const auto again = std::ranges::find(path, step); again != path.end()) {
      if (!cycle.empty()) return;
      cycle.assign(again, path.end());
      cycle.push_back(step);
      return;
    }
    path.push_back(step);
    enter(scope.formula_of(step));
    path.pop_back();
    finished.push_back(step);
  }
};

}  // namespace

void bind_names(Expr& expr, std::span<const Step> steps, const Names& locals) {
  if (expr.op == Op::Name) {
    const auto local = std::find(locals.rbegin(), locals.rend(), expr.name);
    const auto step = std::ranges::find(steps, expr.name, &Step::name);
    const Function* function = function_for(expr);
    const bool called = !expr.args.empty();
    if (local != locals.rend() && !called) {
      expr.op = Op::Local;
      expr.slot = static_cast<int>(locals.rend() - local) - 1;
    } else if (step != steps.end() && !(called && function != nullptr && step->parameters.empty())) {
      const Names& parameters = step->parameters;
      require_arity(expr, parameters.size(),
                    parameters.empty() ? step->name + " * (…) to multiply"
                                       : fmt::format("{}({})", step->name, fmt::join(parameters, ", ")));
      expr.op = Op::Step;
      expr.slot = static_cast<int>(step - steps.begin());
    } else if (const auto constant = constant_named(expr.name); constant && !called) {
      expr.op = *constant;
      expr.name.clear();
    } else if (function != nullptr && (called || find_function(expr.name) != nullptr)) {
      return bind_function(expr, *function, steps, locals);
    } else {
      fail_unknown(expr, steps, locals);
    }
  }
  for (Expr& arg : expr.args) bind_names(arg, steps, locals);
}

bool is_built_in(const std::string& name) {
  return constant_named(name) || function_for(named(Op::Name, name)) != nullptr;
}

Expr call_of(std::span<const Step> steps, int step) {
  Expr call = named(Op::Step, steps[step].name, step);
  for (const std::string& parameter : steps[step].parameters) {
    call.args.push_back(named(Op::Local, parameter, static_cast<int>(call.args.size())));
  }
  return call;
}

Expr substituted(Expr body, std::span<const Expr> arguments) {
  int shift = 0;
  for (const Expr& argument : arguments) {
    for_each_node(argument, [&](const Expr& part) {
      shift = std::max(shift, part.op == Op::Local ? part.slot + 1 : 0);
    });
  }
  for_each_node(body, [&](Expr& part) {
    Budget::spend(copying_effort);
    if (part.op != Op::Local) return;
    // The body's own variables of integration move clear of those in the arguments.
    part = part.slot < std::ssize(arguments) ? arguments[part.slot]
                                             : named(Op::Local, part.name, part.slot + shift);
  });
  return body;
}

Expr with_local(Expr expr, int slot, const Expr& value) {
  for_each_node(expr, [&](Expr& part) {
    Budget::spend(copying_effort);
    if (part.op == Op::Local && part.slot == slot) part = value;
  });
  return expr;
}

bool has_free_local(const Expr& expr, int first_bound) {
  if (expr.op == Op::Local) return expr.slot < first_bound;
  const int inside = binds_variable(expr.op) ? std::min(first_bound, expr.args[1].slot) : first_bound;
  return std::ranges::any_of(expr.args, [inside](const Expr& arg) { return has_free_local(arg, inside); });
}

std::vector<int> steps_behind(std::span<const Expr> formulas, const Scope& scope) {
  Walk walk{scope};
  for (const Expr& formula : formulas) walk.enter(formula);
  return walk.finished;
}

std::vector<int> find_cycle(const Scope& scope) {
  Walk walk{scope};
  for (int step = 0; step < std::ssize(scope.steps); ++step) walk.enter(step);
  return walk.cycle;
}

}  // namespace misstep
