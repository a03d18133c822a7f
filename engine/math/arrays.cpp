#include "math/arrays.hpp"

#include "math/antiderivative.hpp"
#include "math/derivative.hpp"
#include "math/doubles.hpp"
#include "math/list_functions.hpp"
#include "math/real_set.hpp"
#include "math/rewrite.hpp"

namespace misstep {
namespace {

/// Two mistakes that are sound alone can make a cycle together, which no one evaluator sees in here.
class Deeper {
 public:
  Deeper() { ++depth; }
  ~Deeper() { --depth; }
  Deeper(const Deeper&) = delete;
  Deeper& operator=(const Deeper&) = delete;

  static bool too_deep() { return depth > most; }

 private:
  static constexpr int most = 40;
  static inline thread_local int depth = 0;
};

class Expander {
 public:
  explicit Expander(const Scope& scope) : scope_(scope), holds_list_(scope.steps.size()) {}

  Expr expand(const Expr& expr) {
    Budget::spend(copying_effort);
    if (expr.op == Op::Step) return holds_list(expr) ? opened(expr) : expr;
    if (expr.op == Op::If && !has_free_local(expr.args[0])) {
      const double condition = evaluate(expr.args[0], scope_);
      return std::isnan(condition) ? node(Op::Name) : expand(expr.args[condition != 0 ? 1 : 2]);
    }
    if (expr.args.empty()) return expr;
    Expr result = named(expr.op, expr.name, expr.slot);
    for (const Expr& arg : expr.args) result.args.push_back(expand(arg));
    return applied(std::move(result));
  }

 private:
  Expr opened(const Expr& call) {
    const Deeper deeper;
    return Deeper::too_deep() ? node(Op::Name) : expand(substituted(scope_.formula_of(call.slot), call.args));
  }

  bool holds_list(const Expr& expr) {
    if (expr.op == Op::List || expr.op == Op::Roots) return true;
    if (expr.op == Op::OfList) return gives_list(expr.name);
    if (std::ranges::any_of(expr.args, [this](const Expr& arg) { return holds_list(arg); }))
      return expr.op != Op::Item || is_list(expand(expr));
    if (expr.op != Op::Step) return false;
    if (!holds_list_[expr.slot]) {
      holds_list_[expr.slot] = false;
      holds_list_[expr.slot] = holds_list(scope_.formula_of(expr.slot));
    }
    return holds_list_[expr.slot] == true;
  }

  /// Its arguments are expanded.
  Expr applied(Expr call) {
    const Expr& first = call.args[0];
    if (call.op == Op::Recast) return first;
    if (call.op == Op::List) return is_even(call) ? std::move(call) : node(Op::Name);
    if (call.op == Op::Item) return item_of(first, call.args[1]);
    if (call.op == Op::OfList) return apply_to_lists(call, scope_);
    if (call.op == Op::Multiply && is_list(first) && is_list(call.args[1]) &&
        (is_matrix(first) || is_matrix(call.args[1])))
      return matrix_product(first, call.args[1]);
    if (call.op == Op::Power && is_matrix(first)) return matrix_power(first, evaluate(call.args[1], scope_));
    if (std::ranges::any_of(call.args, is_list)) return entry_by_entry(call);
    if (call.op == Op::Slope) return slope(std::move(call));
    if (call.op == Op::Antiderivative)
      return with_local(antiderivative_of(written_out(first, scope_), call.args[1]).value_or(node(Op::Name)),
                        call.args[1].slot, call.args[2]);
    if (call.op == Op::Roots) return real_roots(written_out(first, scope_), call.args[1].slot);
    return call;
  }

  static bool is_even(const Expr& list) {
    const auto width = [](const Expr& item) { return is_list(item) ? item.args.size() + 1 : 0; };
    return list.args.size() <= max_list_items && std::ranges::all_of(list.args, [&](const Expr& item) {
             return width(item) == width(list.args[0]) && width(item) != 1 && !is_matrix(item);
           });
  }

  [[nodiscard]] Expr item_of(const Expr& list, const Expr& index) const {
    Expr item = node(Op::Name);
    const double place = has_free_local(index) ? NAN : evaluate(index, scope_);
    for (int i = 1; is_list(list) && i <= std::ssize(list.args); ++i) {
      if (nearly_equal(place, i)) return list.args[i - 1];
      if (!has_free_local(index)) continue;
      Expr choice = node(Op::If, node(Op::Equal, index, literal(i)), list.args[i - 1]);
      choice.args.push_back(std::move(item));
      item = std::move(choice);
    }
    return item;
  }

  Expr entry_by_entry(const Expr& call) {
    const std::size_t length = std::ranges::find_if(call.args, is_list)->args.size();
    std::vector<Expr> results;
    for (std::size_t i = 0; i < length; ++i) {
      Expr each = named(call.op, call.name, call.slot);
      for (const Expr& arg : call.args) {
        if (is_list(arg) && arg.args.size() != length) return node(Op::Name);
        each.args.push_back(expand(is_list(arg) ? arg.args[i] : arg));
      }
      results.push_back(applied(std::move(each)));
    }
    if (call.op == Op::Equal || call.op == Op::NotEqual) {
      // Against a number, each entry is tested on its own, so that sum(data == 3) counts.
      if (std::ranges::all_of(call.args, is_list))
        return joined(call.op == Op::Equal ? Op::And : Op::Or, std::move(results), 1);
    }
    return list_of(std::move(results));
  }

  [[nodiscard]] Expr slope(Expr call) const {
    const int slot = call.args[1].slot;
    if (std::optional<Expr> rate = derivative_of(call.args[0], slot, scope_))
      return with_local(std::move(*rate), slot, call.args[2]);
    call.op = Op::Derivative;
    return call;
  }

  const Scope& scope_;
  std::vector<std::optional<bool>> holds_list_;
};

}  // namespace

Expr expanded(const Expr& formula, const Scope& scope) {
  const Deeper deeper;
  return Deeper::too_deep() ? node(Op::Name) : Expander(scope).expand(formula);
}

std::vector<Expr> entries_of(Expr array) {
  if (!is_list(array)) return {std::move(array)};
  if (!is_matrix(array)) return std::move(array.args);
  std::vector<Expr> entries;
  for (Expr& row : array.args) std::ranges::move(row.args, std::back_inserter(entries));
  return entries;
}

Expr array_of(std::vector<Expr> entries, std::size_t columns) {
  if (columns == 0) return list_of(std::move(entries));
  std::vector<Expr> rows(entries.size() / columns, node(Op::List));
  for (std::size_t i = 0; i < entries.size(); ++i) rows[i / columns].args.push_back(std::move(entries[i]));
  return list_of(std::move(rows));
}

}  // namespace misstep
