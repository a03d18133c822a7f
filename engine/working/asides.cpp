#include "working/asides.hpp"

#include "math/derivative.hpp"
#include "math/doubles.hpp"
#include "math/real_set.hpp"
#include "math/rewrite.hpp"
#include "working/quadratic.hpp"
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

/// Of v' = cos x after v = sin x, where v is a piece of the function and not the whole.
std::optional<LineMark> mark_as_rate_of_a_piece(const Line& line, const Surroundings& around,
                                                std::span<const Expr> definitions) {
  const auto piece = std::find_if(definitions.rbegin(), definitions.rend(),
                                  [&](const Expr& each) { return each.args[0].name == line.of; });
  if (line.order != 1 || piece == definitions.rend()) return std::nullopt;
  const std::vector<int> letters = letters_of(piece->args[1]);
  const std::optional<Expr> rate = rate_of(piece->args[1]);
  if (!rate || letters.size() != 1 ||
      (!line.by.empty() && line.by != around.following.variables[letters[0]].name) ||
      (around.wanted && around.following.are_equal(*around.wanted, *rate)))
    return std::nullopt;
  const auto is_the_rate = [&](const Expr& side) { return around.following.are_equal(*rate, side); };
  return is_the_rate(line.formula) && std::ranges::all_of(line.earlier, is_the_rate) ? LineMark::Sound
                                                                                     : LineMark::Wrong;
}

/// The function, perhaps in another form, before it is differentiated.
bool restates_the_function(const Line& line, const Surroundings& around) {
  const std::optional<Expr> rate =
      around.above.has_derivative && line.order == 0 ? rate_of(line.formula) : std::nullopt;
  return rate && around.following.are_equal(around.above.formula, *rate);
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
  if (line.type == Line::Definition) return LineMark::Sound;
  if (const auto mark = mark_as_rate_of_a_piece(line, around, definitions)) return mark;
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
  if (checks || is_foreign || is_domain ||
      limits_leading_coefficient(formula, around.above.formula, following))
    return LineMark::Unread;
  return finds_boundaries(formula, around) ? std::optional(LineMark::Sound) : std::nullopt;
}

}  // namespace

std::optional<LineMark> Asides::take(const Line& line, const Surroundings& around) {
  std::optional<LineMark> mark = mark_as_aside(line, around, definitions_);
  if (const auto claim =
          mark ? claim_on_quadratic(line.formula, around.above.formula, around.following) : std::nullopt) {
    if (!claim->holds) doubts_.push_back({around.step, claim->equation, line.runs_on});
    if (claim->holds && !line.runs_on) mark = LineMark::Sound;
  }
  if (mark) define(line.name ? node(Op::Equal, *line.name, line.formula) : line.formula, around.origin);
  for (const Line& other : line.beside) {
    const std::optional<LineMark> own = mark ? take(with_definitions(other), around) : std::nullopt;
    if (own != LineMark::Sound && mark != LineMark::Wrong) mark = own;
  }
  return mark;
}

std::optional<Asides::Doubt> Asides::doubt_behind(const Line& line, const Following& following) const {
  const auto doubt = std::ranges::find_if(doubts_, [&](const Doubt& each) {
    return line.type == Line::Condition &&
           (has_op(line.formula, Op::Local) ? following.implies(line.formula, each.equation)
                                            : following.same_solutions(line.formula, each.equation));
  });
  return doubt != doubts_.end() ? std::optional(*doubt) : std::nullopt;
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

}  // namespace misstep
