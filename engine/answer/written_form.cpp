#include "answer/written_form.hpp"

#include <flint/ulong_extras.h>
#include <numeric>

#include "math/doubles.hpp"
#include "math/polynomial.hpp"
#include "math/print.hpp"
#include "math/recasting.hpp"
#include "math/tidying.hpp"

namespace misstep {
namespace {

using Finding = std::optional<Message>;
using Pieces = std::vector<const Expr*>;

Message finding(const std::string& key, const Expr& where) {
  return {"grade." + ("form-" + key), {{"where", to_latex(where)}}};
}

const Expr& unsigned_part(const Expr& expr) {
  return expr.op == Op::Negate ? unsigned_part(expr.args[0]) : expr;
}
bool is_whole_power(const Expr& expr) {
  return expr.op == Op::Power && expr.args[1].op == Op::Number && expr.args[1].number.exponent >= 0;
}
bool has_division(const Expr& expr) {
  if (expr.op == Op::Divide ||
      (expr.op == Op::Power && expr.args[1].op == Op::Negate && expr.args[0].op != Op::E))
    return true;
  if (expr.op == Op::Power) return has_division(expr.args[0]);
  return (is_sum(expr) || is_product(expr) || expr.op == Op::Negate) &&
         std::ranges::any_of(expr.args, has_division);
}

Pieces terms_in(const Expr& sum) {
  if (!is_sum(sum)) return {&sum};
  Pieces terms = terms_in(sum.args[0]);
  terms.push_back(&sum.args[1]);
  return terms;
}

/// What is multiplied or divided, without signs and, if `bases`, without whole powers.
void add_factors(const Expr& product, Pieces& factors, bool bases) {
  if (bases && is_whole_power(product)) return add_factors(product.args[0], factors, bases);
  if (!is_product(product) && product.op != Op::Negate) return factors.push_back(&product);
  for (const Expr& arg : product.args) add_factors(arg, factors, bases);
}

Pieces factors_in(const Expr& product, bool bases = true) {
  Pieces factors;
  add_factors(product, factors, bases);
  return factors;
}

Finding not_in_primes(const Expr& number) {
  for (const Expr* factor : factors_in(number)) {
    const double value = factor->number.value;
    const bool prime = factor->op == Op::Number && value < 1e15 && value == std::round(value) &&
                       n_is_prime(static_cast<ulong>(value)) != 0;
    if (!prime) return finding("splits", *factor);
  }
  return std::nullopt;
}

Finding not_factored(const Expr& typed) {
  if (!has_op(typed, Op::Local)) return not_in_primes(typed);
  const Pieces factors = factors_in(typed);
  for (const Expr* factor : factors) {
    if (!is_sum(*factor) || !has_op(*factor, Op::Local)) continue;
    const Fraction value = Ring().read(*factor);
    const auto parts = value.top.factors();
    const bool common_number =
        value.top.has_whole_coefficients() && std::abs(value.top.content().leading()) != 1;
    if (parts.size() > 1 || (parts.size() == 1 && parts[0].second > 1) || common_number ||
        !value.bottom.is_constant())
      return finding(factor == &typed ? "not-a-product" : "splits", *factor);
  }
  return std::nullopt;
}

Finding not_expanded(const Expr& typed) {
  const Pieces terms = terms_in(typed);
  for (const Expr* term : terms) {
    const Expr& top = unsigned_part(*term).op == Op::Divide ? unsigned_part(*term).args[0] : *term;
    const auto hides_i = [](const Expr& part) {
      return part.op == Op::Divide
                 ? has_op(part.args[1], Op::I)
                 : !is_product(part) && part.op != Op::Negate && part.op != Op::I && has_op(part, Op::I);
    };
    if (any_node(*term, hides_i)) return finding("has-brackets", *term);
    for (const Expr* factor : factors_in(top)) {
      if (is_sum(*factor)) return finding("has-brackets", *term);
    }
    for (const Expr* factor : factors_in(top, false)) {
      if (is_whole_power(*factor) && is_product(factor->args[0]) && has_op(*factor, Op::Local))
        return finding("has-brackets", *term);
    }
  }
  const bool is_plain = !any_node(
      typed, [](const Expr& part) { return part.op == Op::Divide && part.args[1].op != Op::Number; });
  if (is_plain && terms.size() > 1 && Ring().read(typed).top.size() < std::ssize(terms))
    return finding("like-terms", typed);
  return std::nullopt;
}

Finding cancels(const Expr& quotient) {
  const Expr& top = quotient.args[0];
  const Expr& bottom = quotient.args[1];
  if (has_division(top) || has_division(bottom)) return finding("stacked", quotient);
  Ring ring;
  const Polynomial above = ring.read(top).top;
  const Polynomial below = ring.read(bottom).top;
  const bool share_a_number =
      !above.has_whole_coefficients() || !below.has_whole_coefficients() ||
      std::gcd(std::llround(above.content().leading()), std::llround(below.content().leading())) > 1;
  if (share_a_number || above.is_zero() || !above.common_factor(below).is_constant() ||
      (below.is_constant() && std::abs(below.leading()) == 1))
    return finding("cancels", quotient);
  return std::nullopt;
}

bool is_plain_fraction(const Expr& number) {
  const Expr& size = unsigned_part(number);
  const auto is_numeral = [](const Expr& part) { return unsigned_part(part).op == Op::Number; };
  if (size.op == Op::Divide) return is_numeral(size.args[0]) && is_numeral(size.args[1]);
  const bool mixed = size.op == Op::Add && is_numeral(size.args[0]) && size.args[1].op == Op::Divide &&
                     is_plain_fraction(size.args[1]);
  return size.op == Op::Number || (mixed && evaluate(size.args[1]) < 1);
}

Finding not_in_lowest_terms(const Expr& typed, bool in_formula) {
  const bool is_arithmetic = !any_node(typed, [](const Expr& part) {
    return !is_sum(part) && !is_product(part) && !is_one_of(part.op, {Op::Number, Op::Negate, Op::Power});
  });
  if (!in_formula && is_arithmetic && (has_decimal(typed) || !is_plain_fraction(typed)))
    return finding("one-fraction", typed);
  Finding found;
  for_each_node(typed, [&](const Expr& part) {
    if (!found && part.op == Op::Divide) found = cancels(part);
    const Expr& inner = part.op == Op::Negate ? part.args[0] : part;
    const bool two_signs = inner.op == Op::Divide && inner.args[1].op == Op::Negate &&
                           (part.op == Op::Negate || inner.args[0].op == Op::Negate);
    if (!found && two_signs) found = finding("cancels", part);
  });
  return found;
}

Finding not_one_fraction(const Expr& typed) {
  const Expr& size = unsigned_part(typed);
  if (size.op != Op::Divide)
    return has_division(size) ? Finding(finding("one-fraction", typed)) : std::nullopt;
  return std::ranges::any_of(size.args, has_division) ? Finding(finding("stacked", typed)) : std::nullopt;
}

/// x if it is there, and otherwise the first letter that is.
int main_letter(const Expr& typed, std::span<const Variable> variables) {
  int first = -1;
  for (int slot = 0; slot < std::ssize(variables); ++slot) {
    if (uses(typed, slot) && (first < 0 || variables[slot].name == "x")) first = slot;
  }
  return std::max(first, 0);
}

Finding not_partial_fractions(const Expr& typed, int slot) {
  for (const Expr* term : terms_in(typed)) {
    Ring ring;
    const int letter = ring.index_of(named(Op::Local, "", slot));
    const Fraction value = ring.read(*term);
    auto below = value.bottom.factors();
    std::erase_if(below, [letter](const auto& factor) { return factor.first.degree(letter) == 0; });
    if (below.empty() || (below.size() == 1 && value.top.degree(letter) < below[0].first.degree(letter)))
      continue;
    // As in (1/2)(1/(x - 1) - 1/(x + 1)).
    Pieces varying = factors_in(*term, false);
    std::erase_if(varying, [slot](const Expr* factor) { return !uses(*factor, slot); });
    if (varying.size() != 1 || !is_sum(*varying[0]) || !has_division(*varying[0]) ||
        not_partial_fractions(*varying[0], slot))
      return finding("splits-further", *term);
  }
  return std::nullopt;
}

bool is_completed_square(const Expr& typed, int slot) {
  const auto is_constant = [slot](const Expr* piece) { return !uses(*piece, slot); };
  Pieces varying = is_sum(typed) ? terms_in(typed) : factors_in(typed, false);
  std::erase_if(varying, is_constant);
  if (varying.size() != 1 || (typed.op == Op::Divide && uses(typed.args[1], slot))) return false;
  if (varying[0] != &typed) return is_completed_square(*varying[0], slot);
  if (!is_whole_power(typed) || typed.args[1].number.value != 2) return false;
  Ring ring;
  const int letter = ring.index_of(named(Op::Local, "", slot));
  const Fraction base = ring.read(typed.args[0]);
  return base.top.degree(letter) == 1 && base.bottom.degree(letter) == 0;
}

}  // namespace

std::optional<Message> fault_of_form(const Expr& typed, WrittenAs wanted,
                                     std::span<const Variable> variables) {
  if (is_condition(typed.op)) {
    for (const Expr& side : typed.args) {
      const bool is_bare = wanted != WrittenAs::Exact && wanted != WrittenAs::LowestTerms &&
                           (side.op == Op::Local || !has_op(side, Op::Local));
      if (Finding found = is_bare ? std::nullopt : fault_of_form(side, wanted, variables)) return found;
    }
    return std::nullopt;
  }
  const int slot = main_letter(typed, variables);
  switch (wanted) {
    case WrittenAs::Exact: return has_decimal(typed) ? Finding(finding("has-decimals", typed)) : std::nullopt;
    case WrittenAs::Factored: return not_factored(typed);
    case WrittenAs::Expanded: return not_expanded(typed);
    case WrittenAs::LowestTerms: return not_in_lowest_terms(typed, has_op(typed, Op::Local));
    case WrittenAs::SingleFraction: return not_one_fraction(typed);
    case WrittenAs::PartialFractions: return not_partial_fractions(typed, slot);
    case WrittenAs::CompletedSquare:
      if (std::ranges::count_if(terms_in(typed), [](const Expr* term) { return !has_op(*term, Op::Local); }) >
          1)
        return finding("like-terms", typed);
      return is_completed_square(typed, slot) ? std::nullopt : Finding(finding("no-square", typed));
    default: return std::nullopt;
  }
}

Expr in_form(Expr formula, WrittenAs wanted) {
  using enum WrittenAs;
  if (is_condition(formula.op)) {
    for (Expr& side : formula.args) side = side.op == Op::Number ? side : in_form(side, wanted);
    return formula;
  }
  if (wanted == Factored) return factorised(formula);
  if (wanted == Exact) {
    for_each_node(formula, [](Expr& part) {
      if (part.op == Op::Number && part.number.exponent < 0)
        part = as_fraction(part.number.value).value_or(part);
    });
  }
  if (!is_one_of(wanted, {Expanded, LowestTerms, SingleFraction})) return formula;
  Ring ring;
  const auto [top, bottom] = cancelled(ring.read(formula));
  if (bottom.is_zero() || top.is_zero()) return formula;
  if (wanted == Expanded && bottom.is_constant()) return ring.write(top);
  return tidied(node(Op::Divide, node(Op::Multiply, ring.write(top.content()), ring.write(top.primitive())),
                     factorised(ring.write(bottom))));
}

}  // namespace misstep
