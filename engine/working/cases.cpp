#include "working/cases.hpp"

#include "math/polynomial.hpp"
#include "working/if_decided.hpp"
#include "working/rounding.hpp"

namespace misstep {
namespace {

bool is_case_of(const Expr& whole, const Line& line, const Following& following) {
  return line.type == Line::Condition && is_condition(whole.op) && has_op(line.formula, Op::Local) &&
         is_system(line.formula) == is_system(whole) && following.implies(line.formula, whole);
}

/// A further case that is begun after one is solved shows that none was lost, even if it has a slip.
bool tries_another_case(const Expr& whole, const Line& first, std::span<const Readings> later,
                        const Following& following) {
  bool is_done = is_solved(first.formula);
  for (const Readings& each : later) {
    const Line line = each.empty() ? Line{} : with_supposed_value_joined(each[0]);
    if (line.type != Line::Condition || line.formula.op != (is_system(whole) ? Op::And : Op::Equal)) continue;
    if (is_case_of(whole, line, following)) {
      is_done = is_solved(line.formula);
    } else if (is_done && std::ranges::is_permutation(letters_of(line.formula), letters_of(whole))) {
      return true;
    }
  }
  return false;
}

/// Whether the one equation is a factor of the other, as x² + 1 = 0 is of (x² + 1)(x - 6) = 0.
bool is_factor_of(const Expr& whole, const Expr& part) {
  Ring ring;
  const auto factors = [&](const Expr& equation) {
    return ring.read(node(Op::Subtract, equation.args[0], equation.args[1])).top.factors();
  };
  const auto all = factors(whole);
  return std::ranges::all_of(factors(part), [&](const auto& factor) {
    return std::ranges::any_of(all, [&](const auto& other) { return other.first == factor.first; });
  });
}

bool begins_cases_of(const Expr& whole, const Line& line, const Line& above, std::span<const Readings> later,
                     const Following& following) {
  if (!is_case_of(whole, line, following)) return false;
  // What has no solution implies anything.
  if (whole.op == Op::Equal && line.formula.op == Op::Equal && !has_op(whole, Op::Abs) &&
      following.same_solutions(line.formula, literal(0)))
    return is_factor_of(whole, line.formula) && !std::ranges::all_of(later, &Readings::empty);
  std::vector<Expr> cases{with_exact_ends(line.formula, whole)};
  const auto add = [&](const Line& each) {
    if (is_case_of(whole, each, following) && !following.implies(whole, each.formula))
      cases.push_back(with_exact_ends(each.formula, whole));
  };
  add(above);
  for (const Readings& each : later) {
    if (!each.empty()) add(with_supposed_value_joined(each[0]));
  }
  return following.same_solutions(whole, joined(Op::Or, std::move(cases), 0)) ||
         (is_equations(whole) && tries_another_case(whole, line, later, following));
}

}  // namespace

std::optional<Expr> Cases::range_supposed_by(const Line& line, const Line& above,
                                             std::span<const Readings> later) const {
  const Expr& whole = (supposition_ ? supposition_->divided : above).formula;
  if (line.supposed) {
    // "Case 1: x - 1 < 3" is a step.
    const bool is_a_step = same_form(*line.supposed, line.formula) && has_op(whole, Op::Abs) &&
                           !ends_at_changes_of_sign(line, whole);
    return !is_a_step && (is_equations(whole) || depends_on_signs(whole)) ? line.supposed : std::nullopt;
  }
  if (std::ranges::all_of(later, &Readings::empty) || !ends_at_changes_of_sign(line, whole))
    return std::nullopt;
  // With no words and no other case, it is a step that loses solutions.
  const auto begins_another = [&](const Readings& each) {
    return !each.empty() && ends_at_changes_of_sign(each[0], whole) &&
           are_other_cases(each[0].formula, line.formula, *following_);
  };
  const bool has_another = supposition_ ? are_other_cases(supposition_->range, line.formula, *following_)
                                        : std::ranges::any_of(later, begins_another);
  return has_another ? std::optional(line.formula) : std::nullopt;
}

std::optional<Line> Cases::suppose(const Expr& range, const Line& above) {
  const bool is_another = supposition_ && are_other_cases(supposition_->range, range, *following_);
  supposition_ = {range, supposition_ ? supposition_->divided : above};
  return is_another ? std::optional(supposition_->divided) : std::nullopt;
}

Follows Cases::follows_here(const Expr& origin, const Expr& above, const Expr& below) {
  if (is_system(origin) && found_.size() > 1 && following_->same_solutions(joined(Op::And, found_, 1), below))
    return Follows::Yes;
  // A case is tried in the line that it came from.
  if (split_) {
    const Expr tried = node(Op::And, origin, above);
    if (is_system(origin) ? following_->implies(tried, below) : following_->same_solutions(tried, below))
      return Follows::Yes;
  }
  if (!supposition_ || (!supposition_->allows(above, below, *following_) &&
                        !following_->same_solutions(node(Op::And, supposition_->range, origin), below)))
    return Follows::No;
  if (!is_equations(origin)) return Follows::Yes;
  if (!split_) split_ = origin;
  // Its roots may lie outside the range.
  return Follows::WithMore;
}

Follows Cases::follows_as_one(const Expr& origin, const Line& above, const Line& line,
                              std::span<const Readings> later) {
  if (fixes_signs_of(above.formula)) return Follows::No;
  if (split_) return is_case_of(*split_, line, *following_) ? Follows::Yes : Follows::No;
  if (begins_cases_of(above.formula, line, above, later, *following_)) {
    split_ = above.formula;
    return Follows::Yes;
  }
  if (is_system(origin) && is_system(line.formula) &&
      begins_cases_of(origin, line, above, later, *following_)) {
    split_ = origin;
    found_.clear();
    return Follows::Yes;
  }
  // The cases of a root or an absolute value may make up its square, which can have more solutions.
  if (origin.op != Op::Equal || !(has_op(origin, Op::Abs) || has_op(origin, Op::Sqrt)) ||
      !begins_cases_of(with_sides_squared(origin), line, above, later, *following_))
    return Follows::No;
  split_ = with_sides_squared(origin);
  note(origin, above.formula);
  return Follows::WithMore;
}

bool Cases::fixes_signs_of(const Expr& condition) const {
  return supposition_ && has_op(condition, Op::Abs) &&
         ends_at_changes_of_sign({Line::Condition, supposition_->range}, condition);
}

bool Cases::grants(const Expr& formula) const {
  return supposition_ && formula.op == Op::Equal && has_op(formula, Op::Abs) &&
         following_->implies(supposition_->range, formula);
}

Expr Cases::settled(const Expr& condition) const {
  return supposition_ ? supposition_->settled(condition, *following_) : condition;
}

void Cases::note(const Expr& origin, const Expr& formula) {
  if (split_ && formula.op == Op::Or && !is_solved(formula)) {
    for (const Expr& branch : formula.args) note(origin, branch);
  }
  if ((!split_ && !supposition_ && !is_system(origin)) || !is_solved(formula) ||
      (letters_of(formula).size() > 1 && !is_system(formula)) ||
      (supposition_ && if_decided([&] { return following_->implies(formula, origin); }) != true))
    return;
  const bool by_letter = !split_ && is_system(origin);
  // To write one solution again, after the others, is to give it as the answer.
  if (!by_letter && std::ranges::any_of(found_, [&](const Expr& known) { return same_form(known, formula); }))
    found_.clear();
  std::erase_if(found_, [&](const Expr& known) {
    return if_decided([&] {
             return by_letter ? uses(formula, letters_of(known).at(0)) : following_->implies(known, formula);
           }) == true;
  });
  if (has_op(formula, Op::Local)) found_.push_back(formula);
}

Expr Cases::answer(const Expr& origin, const Expr& last) const {
  const std::size_t in_last = has_op(last, Op::Local) ? 1 : 0;
  const bool has_others = is_solved(last) && found_.size() > in_last &&
                          if_decided([&] { return following_->same_solutions(origin, last); }) != true;
  return has_others ? joined(!split_ && is_system(origin) ? Op::And : Op::Or, found_, 1) : last;
}

void Cases::forget_solutions() {
  split_.reset();
  found_.clear();
}

}  // namespace misstep
