#include "working/asides.hpp"

#include "math/derivative.hpp"
#include "math/doubles.hpp"
#include "math/real_set.hpp"
#include "working/rounding.hpp"

namespace misstep {
namespace {

bool is_identity(const Expr& condition, const Following& following) {
  const auto is_true = [&](const Expr* each) {
    return each->op == Op::Equal ? following.are_equal(each->args[0], each->args[1])
                                 : !has_op(*each, Op::Local) && holds_at(*each, {});
  };
  return is_condition(condition.op) && std::ranges::all_of(operands_of(Op::And, condition), is_true);
}

std::optional<Expr> rate_of(const Expr& formula) {
  const std::vector<int> letters = letters_of(formula);
  return letters.empty() ? std::nullopt : derivative_of(formula, letters[0]);
}

/// du/dx = 2x, or dy/du = 3u², after u = x².
bool is_a_link_of_the_chain_rule(const Line& line, const Surroundings& around) {
  return line.order > 0 && std::ranges::any_of(around.definitions, [&](const Expr& definition) {
           const std::optional<Expr> rate = rate_of(definition.args[1]);
           if (!rate) return false;
           if (line.by != definition.args[0].name) return around.following.are_equal(*rate, line.formula);
           return around.wanted &&
                  around.following.are_equal(*around.wanted, node(Op::Multiply, line.formula, *rate));
         });
}

/// The function, perhaps in another form, before it is differentiated.
bool restates_the_function(const Line& line, const Surroundings& around) {
  const std::optional<Expr> rate =
      around.above.has_derivative && line.order == 0 ? rate_of(line.formula) : std::nullopt;
  return rate && around.following.are_equal(around.above.formula, *rate);
}

/// The a > 0 under ax < 6.
bool limits_a_parameter(const Expr& line, const Following& following) {
  return is_comparison(line.op) && line.op != Op::Equal && is_solved(line) && following.unknown &&
         !uses(line, *following.unknown);
}

/// The points where an inequality changes, or one of its halves, before a later line gives the whole.
bool finds_boundaries(const Expr& typed, const Surroundings& around) {
  const Expr& whole = around.above.formula;
  const Expr line = with_exact_ends(typed, whole);
  const std::vector<int> letters = letters_of(node(Op::And, line, whole));
  if (letters.size() != 1 || is_equations(whole)) return false;
  const std::vector<Expr> some = solve(line, letters[0]).ends;
  const std::vector<Expr> all = solve(whole, letters[0]).ends;
  const auto is_an_end = [&](const Expr& end) {
    return std::ranges::any_of(
        all, [&](const Expr& other) { return nearly_equal(evaluate(end), evaluate(other)); });
  };
  const auto gives_whole = [&](const Readings& each) {
    return !each.empty() && each[0].type == Line::Condition && !is_equations(each[0].formula);
  };
  return !some.empty() && std::ranges::all_of(some, is_an_end) &&
         (is_equations(line) || (some.size() < all.size() && around.following.implies(whole, line))) &&
         std::ranges::any_of(around.later, gives_whole) &&
         (is_equations(line) || std::ranges::any_of(around.later, [&](const Readings& each) {
            return gives_whole(each) && around.following.same_solutions(whole, each[0].formula);
          }));
}

}  // namespace

std::optional<LineMark> mark_as_aside(const Line& line, const Surroundings& around) {
  const Following& following = around.following;
  const Expr& formula = line.formula;
  const bool is_last = std::ranges::all_of(around.later, &Readings::empty);
  if (line.type == Line::Expression) {
    const auto equals_it = [&](const Expr& side) { return following.are_equal(side, formula); };
    const bool holds =
        !is_last && (((line.name || !line.earlier.empty()) && std::ranges::all_of(line.earlier, equals_it)) ||
                     is_a_link_of_the_chain_rule(line, around) || restates_the_function(line, around));
    return holds ? std::optional(line.name ? LineMark::Unread : LineMark::Sound) : std::nullopt;
  }
  if (around.above.type != Line::Condition || !has_op(around.above.formula, Op::Local)) return std::nullopt;
  const bool checks = is_solved(around.above.formula) && !has_op(formula, Op::Local);
  if ((checks || !is_last) && is_identity(formula, following)) return LineMark::Sound;
  if (is_last || !is_condition(formula.op)) return std::nullopt;
  const auto is_of_the_task = [&](int slot) { return uses(around.origin, slot); };
  const bool is_foreign =
      has_op(formula, Op::Local) && std::ranges::none_of(letters_of(formula), is_of_the_task);
  const bool is_domain = is_equations(around.above.formula) && !has_op(formula, Op::Equal);
  if (checks || is_foreign || is_domain || limits_a_parameter(formula, following)) return LineMark::Unread;
  return finds_boundaries(formula, around) ? std::optional(LineMark::Sound) : std::nullopt;
}

}  // namespace misstep
