#include "working/following.hpp"

#include "answer/equivalence.hpp"
#include "math/boundaries.hpp"
#include "math/doubles.hpp"
#include "math/real_set.hpp"
#include "working/line.hpp"
#include "working/rounding.hpp"

namespace misstep {
namespace {

template <class Test>
bool any_comparison(const Expr& condition, const Test& passes) {
  return any_node(condition, [&](const Expr& part) { return is_comparison(part.op) && passes(part); });
}

/// Whether each new solution is one that squaring brings, or one at which the line above has no value.
bool are_only_extraneous(const Expr& above, const Expr& below, int slot) {
  const RealSet solutions = solve(below, slot);
  Boundaries boundaries;
  boundaries.add_condition(above);
  const std::vector<Expr> places = boundaries.places(slot);
  std::vector<double> point(slot + 1);
  const auto is_explained = [&](double x) {
    point.back() = x;
    return any_comparison(above,
                          [&](const Expr& each) {
                            const double left = evaluate(each.args[0], {}, point);
                            const double right = evaluate(each.args[1], {}, point);
                            return !(std::abs(left + right) < 1e12) ||
                                   nearly_equal(std::abs(left), std::abs(right));
                          }) ||
           std::ranges::any_of(places, [x](const Expr& place) { return nearly_equal(evaluate(place), x); });
  };
  return (solutions.is_finite() || !solve(above, slot).is_finite()) &&
         std::ranges::all_of(solutions.ends, [&](const Expr& end) { return is_explained(evaluate(end)); });
}

/// Whether the line above gives cause to square or to multiply out, or the line below has plainly squared.
bool may_add_solutions(const Expr& above, const Expr& below) {
  const auto limits = [](const Expr& part) {
    const bool is_root = is_one_of(part.op, {Op::Sqrt, Op::Abs, Op::Ln, Op::Log10, Op::Log2}) ||
                         (part.op == Op::Power && part.args[1].op != Op::Number);
    return (is_root && has_op(part.args[0], Op::Local)) ||
           (part.op == Op::Divide && has_op(part.args[1], Op::Local));
  };
  if (!is_equations(above) || !is_equations(below)) return false;
  if (any_node(above, limits)) return true;
  if (above.op != Op::Equal || below.op != Op::Equal || is_solved(below)) return false;
  const std::vector<int> letters = letters_of(node(Op::And, above, below));
  return !letters.empty() &&
         !point_of_difference(with_sides_squared(above), below, std::ranges::max(letters) + 1);
}

/// The conditions with arbitrary numbers for every letter but one, three times over; or as they are if they
/// have no other letter.
template <class Test>
bool for_any_parameters(const std::vector<Expr>& conditions, int unknown, std::span<const Variable> variables,
                        const Test& holds) {
  static constexpr std::array arbitrary{1.37, 2.91, 11.3, 7.19, 4.43, 0.29, 0.53, 3.07};
  const Expr all = joined(Op::And, conditions, 1);
  std::vector<int> others = letters_of(all);
  std::erase(others, unknown);
  for (std::size_t round = 0; round < (others.empty() ? 1 : 3); ++round) {
    std::vector<Expr> fixed = conditions;
    for (std::size_t i = 0; i < others.size(); ++i) {
      double value = arbitrary[(3 * round + i * (round + 1)) % arbitrary.size()];
      // To divide an inequality by a letter takes it for positive.
      if (round == 2 && i % 2 == 0 && is_equations(all)) value = -value;
      if (const auto& domain = variables[others[i]].domain)
        value = round_to_digits(std::lerp(domain->from, domain->to, std::fmod(std::abs(value), 1)), 4);
      for (Expr& each : fixed) each = with_local(std::move(each), others[i], literal(value));
    }
    if (const auto& domain = variables[unknown].domain) {
      const Expr letter = named(Op::Local, "", unknown);
      for (Expr& each : fixed)
        each = domain->from < 0 ? each
                                : node(Op::And, node(Op::GreaterEqual, letter, literal(0)), std::move(each));
    }
    if (!holds(fixed)) return false;
  }
  return true;
}

/// As x = 0.33 does, whose number may then be written exactly; the 0.2 of x = 15 × 0.2 was never rounded.
bool lists_numbers(const Expr& condition) {
  return is_solved(condition) &&
         !any_node(condition, [](const Expr& part) { return is_product(part) || is_sum(part); });
}

/// The letters of which one may be the unknown.
std::vector<int> unknowns_of(const Expr& first, const Expr& second, std::optional<int> unknown) {
  std::vector<int> letters = letters_of(node(Op::And, first, second));
  if (letters.size() <= 1) return letters;
  if (is_system(first) || is_system(second)) return {};
  std::erase_if(letters, [&](int slot) { return !uses(first, slot) || !uses(second, slot); });
  return unknown && std::ranges::count(letters, *unknown) > 0 ? std::vector{*unknown} : letters;
}

/// Whether one letter's rounded value, put into an equation of the system, gives the line below.
bool carries_rounding(const Expr& system, const Expr& above, const Expr& below, const Following& following) {
  if (above.op != Op::Equal || above.args[0].op != Op::Local || letters_of(above).size() != 1 ||
      !has_decimal(above) || !is_solved(above) || letters_of(below).size() != 1)
    return false;
  return std::ranges::any_of(operands_of(Op::And, system), [&](const Expr* equation) {
    const Expr filled = with_local(*equation, above.args[0].slot, above.args[1]);
    return letters_of(filled) == letters_of(below) && following.same_solutions(filled, below);
  });
}

/// Whether `holds` of the two with each value that is assumed last put into both.
bool for_values_assumed(Following following, bool (Following::*holds)(const Expr&, const Expr&) const,
                        const Expr& first, const Expr& second) {
  const Assumption last = std::move(following.assumed.back());
  following.assumed.pop_back();
  return std::ranges::all_of(last.values, [&](const Expr& value) {
    return (following.*holds)(with_local(first, last.slot, value), with_local(second, last.slot, value));
  });
}

}  // namespace

bool is_equations(const Expr& condition) {
  return !any_comparison(condition, [](const Expr& each) { return each.op != Op::Equal; });
}

bool is_system(const Expr& condition) { return condition.op == Op::And && letters_of(condition).size() > 1; }

Expr with_sides_squared(const Expr& equation) {
  return node(Op::Equal, node(Op::Power, equation.args[0], literal(2)),
              node(Op::Power, equation.args[1], literal(2)));
}

bool Following::are_equal(const Expr& above, const Expr& below) const {
  const bool has_letters = has_op(above, Op::Local) || has_op(below, Op::Local);
  const std::span<const Variable> letters = variables.first(has_letters ? variables.size() : 0);
  const Comparison exact = compare_formulas(below, {above}, letters, {});
  if (exact.agreement == Agreement::Unsure || exact.agreement == Agreement::NoReferenceValue)
    throw Undecided{};
  if (exact.agreement == Agreement::Same) return true;
  const Points points(letters);
  for (int index = 0; index < (has_letters ? 8 : 1); ++index) {
    const Point point = points[index];
    const Expr gap = node(Op::Subtract, above, below);
    if (std::isfinite(evaluate(gap, {}, point)) && !is_rounding(gap, above, point) &&
        (has_letters || !is_rounding(gap, below, point)))
      return false;
  }
  return exact.agreement == Agreement::Different && (has_decimal(below) || !has_letters);
}

bool Following::same_solutions(const Expr& first, const Expr& second) const {
  if (!assumed.empty()) return for_values_assumed(*this, &Following::same_solutions, first, second);
  const int count = static_cast<int>(variables.size());
  const std::vector<int> unknowns = unknowns_of(first, second, unknown);
  if (unknowns.empty()) return !point_of_difference(first, second, count);
  return std::ranges::any_of(unknowns, [&](int slot) {
    return for_any_parameters({first, second}, slot, variables, [&](const std::vector<Expr>& pair) {
      const bool has_decimals = has_decimal(second) || has_decimal(first);
      return !point_of_difference(pair[0], pair[1], count) ||
             (has_decimals &&
              (is_rounded_from(pair[0], pair[1], slot) ||
               (lists_numbers(first) && !has_decimal(second) && is_rounded_from(pair[1], pair[0], slot))));
    });
  });
}

bool Following::implies(const Expr& typed, const Expr& second) const {
  if (!assumed.empty()) return for_values_assumed(*this, &Following::implies, typed, second);
  const Expr first = with_exact_ends(typed, second);
  const Expr both = node(Op::And, first, with_exact_ends(second, first));
  const std::vector<int> unknowns = unknowns_of(first, second, unknown);
  const auto holds = [&](const std::vector<Expr>& pair) {
    return !point_of_difference(pair[0], pair[1], static_cast<int>(variables.size()));
  };
  if (unknowns.empty()) return holds({first, both});
  return std::ranges::any_of(
      unknowns, [&](int slot) { return for_any_parameters({first, both}, slot, variables, holds); });
}

Follows Following::of_conditions(const Expr& origin, const Expr& above, const Expr& below) const {
  if (same_solutions(above, below)) return Follows::Yes;
  const bool has_moved_on = !same_form(origin, above);
  if (has_moved_on &&
      same_solutions(origin, lists_numbers(below) ? below : with_exact_decimals_of(above, below)))
    return Follows::Yes;
  const bool keeps_its_letters = !is_system(below) || letters_of(below).size() == letters_of(origin).size();
  if (is_system(origin) && keeps_its_letters &&
      holds_when_rounded(origin, below, static_cast<int>(variables.size())))
    return Follows::Yes;
  if (is_system(origin) && carries_rounding(origin, above, below, *this)) return Follows::Yes;
  // A system is solved one equation at a time.
  const bool is_part = !keeps_its_letters || !is_system(below) ||
                       operands_of(Op::And, below).size() < operands_of(Op::And, origin).size();
  if (is_system(origin) && is_part) return implies(origin, below) ? Follows::Yes : Follows::No;
  if (has_moved_on && is_equations(below) && implies(origin, below) && implies(below, above))
    return Follows::WithMore;
  if (!may_add_solutions(above, below) || !implies(above, below)) return Follows::No;
  const std::vector<int> unknowns = unknowns_of(above, below, unknown);
  const bool explained =
      unknowns.empty() || std::ranges::any_of(unknowns, [&](int slot) {
        return for_any_parameters({above, below}, slot, variables, [&](const std::vector<Expr>& pair) {
          return are_only_extraneous(pair[0], pair[1], slot);
        });
      });
  return explained ? Follows::WithMore : Follows::No;
}

}  // namespace misstep
