#include "working/asides.hpp"

#include "math/derivative.hpp"
#include "math/doubles.hpp"
#include "math/real_set.hpp"
#include "math/rewrite.hpp"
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
bool is_a_link_of_the_chain_rule(const Line& line, const Surroundings& around,
                                 std::span<const Expr> definitions) {
  return line.order > 0 && std::ranges::any_of(definitions, [&](const Expr& definition) {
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

std::optional<LineMark> mark_as_aside(const Line& line, const Surroundings& around,
                                      std::span<const Expr> definitions) {
  const Following& following = around.following;
  const Expr& formula = line.formula;
  const bool is_last = std::ranges::all_of(around.later, &Readings::empty);
  if (line.type == Line::Expression) {
    const auto equals_it = [&](const Expr& side) { return following.are_equal(side, formula); };
    const bool holds =
        !is_last &&
        (((line.name || !line.earlier.empty()) && std::ranges::all_of(line.earlier, equals_it)) ||
         is_a_link_of_the_chain_rule(line, around, definitions) || restates_the_function(line, around));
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

}  // namespace

std::optional<LineMark> Asides::take(const Line& line, const Surroundings& around) {
  std::optional<LineMark> mark = mark_as_aside(line, around, definitions_);
  if (mark) define(line.name ? node(Op::Equal, *line.name, line.formula) : line.formula, around.origin);
  for (const Line& other : line.beside) {
    const std::optional<LineMark> own = mark ? take(with_definitions(other), around) : std::nullopt;
    if (own != LineMark::Sound) mark = own;
  }
  return mark;
}

void Asides::define(const Expr& equations, const Expr& origin) {
  for (const Expr* each : operands_of(Op::And, equations)) {
    if (each->op == Op::Equal && each->args[0].op == Op::Local && !uses(origin, each->args[0].slot))
      definitions_.push_back(*each);
  }
}

Line Asides::with_definitions(Line line) const {
  for (std::size_t i = definitions_.size(); i-- > 0 && line.type != Line::Definition;) {
    const Expr& definition = definitions_[i];
    line.formula = with_local(std::move(line.formula), definition.args[0].slot, definition.args[1]);
    if (line.with_rejected)
      line.with_rejected = with_local(*line.with_rejected, definition.args[0].slot, definition.args[1]);
    for (Expr& side : line.earlier)
      side = with_local(std::move(side), definition.args[0].slot, definition.args[1]);
  }
  return line;
}

std::optional<Expr> condition_on_discriminant(const Expr& line, const Expr& equation,
                                              const Following& following) {
  std::vector<int> gone = letters_of(equation);
  std::erase_if(gone, [&](int slot) { return uses(line, slot); });
  if (!is_comparison(equation.op) || gone.size() != 1 || letters_of(equation).size() < 2) return std::nullopt;
  const Expr value = node(Op::Subtract, equation.args[0], equation.args[1]);
  const std::optional<Expr> slope = derivative_of(value, gone[0]);
  const std::optional<Expr> bend = slope ? derivative_of(*slope, gone[0]) : std::nullopt;
  if (!slope || !bend || following.are_equal(*bend, literal(0))) return std::nullopt;
  const Expr discriminant = with_local(
      node(Op::Subtract, times(*slope, *slope), times(literal(2), times(value, *bend))), gone[0], literal(0));
  for (const Expr* each : operands_of(Op::And, line)) {
    for (const Op op : {Op::Equal, Op::Less, Op::LessEqual, Op::Greater, Op::GreaterEqual}) {
      if (following.same_solutions(node(op, discriminant, literal(0)), *each)) return *each;
    }
  }
  return std::nullopt;
}

}  // namespace misstep
