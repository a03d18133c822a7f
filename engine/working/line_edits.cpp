#include "working/line_edits.hpp"

#include <bit>
#include <functional>
#include <numeric>

#include "math/doubles.hpp"

namespace misstep {
namespace {

using enum Op;
using Terms = std::vector<SignedTerm>;

constexpr std::size_t most_edits = 1500;
constexpr std::size_t most_terms = 7;

Expr plus(Expr a, Expr b) { return node(Add, std::move(a), std::move(b)); }
Expr minus(Expr a) { return node(Negate, std::move(a)); }

/// Each term as `change` gives it.
template <class Change>
Expr sum_of(const Terms& terms, const Change& change) {
  std::vector<Expr> changed;
  for (std::size_t i = 0; i < terms.size(); ++i) changed.push_back(change(i, terms[i].formula()));
  return joined(Add, std::move(changed), 0);
}

Expr without(const Terms& terms, std::size_t first, std::size_t second) {
  return sum_of(terms, [&](std::size_t i, Expr term) {
    return i == first || i == second ? literal(0) : std::move(term);
  });
}

/// The 3 of 3x and the -1/2 of -x/2.
double coefficient_of(const Expr& term) {
  if (!has_op(term, Local)) return evaluate(term);
  if (term.op == Negate) return -coefficient_of(term.args[0]);
  if (!is_product(term)) return 1;
  return Doubles::apply(term.op, coefficient_of(term.args[0]), coefficient_of(term.args[1]));
}

Expr scaled(Expr term, double factor) {
  return std::isfinite(factor) ? times(literal(factor), std::move(term)) : node(Name);
}
Expr without_coefficient(const Expr& term) { return scaled(term, 1 / coefficient_of(term)); }

class LineEditor {
 public:
  explicit LineEditor(const Expr& line) : line_(line) {}

  template <class Visit>
  std::vector<LineEdit> run(const Visit& visit) {
    for_each_node(line_, [&](const Expr& part) {
      here_ = place_ = &part;
      if (!is_condition(part.op)) visit(*this, part);
    });
    return std::move(edits_);
  }

  void offer(std::string_view kind, double weight, const Expr& replacement) {
    if (edits_.size() < most_edits) edits_.push_back({kind, weight, with(line_, replacement), place_});
  }

  void forward(const Expr& part) {
    if (!is_sum(part)) offer("sign", 5, minus(part));
    if (part.op == Local) offer("dropped", 4, literal(1));
    if (part.op == Negate && is_sum(part.args[0])) distribute(literal(-1), terms_of(part.args[0]));
    if (is_sum(part)) sum(part);
    if (part.op == Multiply) product(part.args[0], part.args[1]);
    if (part.op == Divide) quotient(part.args[0], part.args[1]);
    if (part.op == Power) power(part.args[0], part.args[1]);
    if (part.op == Sqrt) power(part.args[0], literal(0.5));
    if (part.args.size() == 1 && part.op != Negate) offer("dropped", 2, part.args[0]);
  }

  void backward(const Expr& part) {
    offer("sign", 4.5, minus(part));
    if (part.op == Divide) offer("operation", 5, over(part.args[1], part.args[0]));
    if (is_product(part))
      offer("operation", 3, node(part.op == Divide ? Multiply : Divide, part.args[0], part.args[1]));
    if (part.op == Local) offer("dropped", 1, raised(part, literal(2)));
  }

 private:
  [[nodiscard]] Expr with(const Expr& expr, const Expr& replacement) const {
    Budget::spend(copying_effort);
    if (&expr == here_) return replacement;
    Expr copy = named(expr.op, expr.name, expr.slot);
    copy.number = expr.number;
    for (const Expr& arg : expr.args) copy.args.push_back(with(arg, replacement));
    return copy;
  }

  void sum(const Expr& whole) {
    const Expr& a = whole.args[0];
    const Expr& b = whole.args[1];
    offer("sign", 4, minus(whole));
    offer("operation", 1, times(a, b));
    if (whole.op == Subtract && is_sum(b)) at(b, [&] { distribute(literal(-1), terms_of(b), &a); });
    if (a.op == Subtract) offer("order", 2, node(Subtract, a.args[0], node(whole.op, a.args[1], b)));
    const Terms terms = terms_of(whole);
    const auto goes_on = [&](const Expr& part) { return is_sum(part) && part.args.data() == &whole; };
    if (terms.size() > most_terms || any_node(line_, goes_on)) return;
    for (std::size_t i = 0; i < terms.size(); ++i) {
      at(*terms[i].size, [&] { offer("dropped", 4.5, without(terms, i, i)); });
      for (std::size_t j = 0; j < terms.size(); ++j) {
        if (i != j) at(*terms[j].size, [&] { pair(terms[i], terms[j], without(terms, i, j), i < j); });
      }
    }
  }

  /// Two terms that are wrongly made one.
  void pair(const SignedTerm& first, const SignedTerm& second, const Expr& rest, bool in_order) {
    const auto merge = [&](std::string_view kind, double weight, const Expr& merged) {
      offer(kind, weight, plus(rest, merged));
    };
    const Expr a = first.formula();
    const Expr b = second.formula();
    const Expr& x = *first.size;
    const Expr& y = *second.size;
    const auto signed_as = [](const SignedTerm& term, const Expr& part) {
      return term.sign < 0 ? minus(part) : part;
    };
    if (y.op == Multiply && is_sum(y.args[1])) {
      if (in_order) merge("order", 8, times(plus(a, signed_as(second, y.args[0])), y.args[1]));
      if (!in_order) merge("brackets", 6, plus(b, times(signed_as(second, y.args[0]), a)));
    } else if (y.op == Multiply && in_order && !has_op(y, Local)) {
      merge("order", 8, times(plus(a, signed_as(second, y.args[0])), y.args[1]));
    } else if (has_op(y, Local)) {
      const double both = coefficient_of(a) + coefficient_of(b);
      const Expr letters = without_coefficient(b);
      if (has_op(x, Local) && in_order)
        merge("unlike-terms", 5, scaled(times(without_coefficient(a), letters), both));
      merge("unlike-terms", 7, scaled(letters, both));
      if (!has_op(x, Local))
        merge("unlike-terms",
              any_node(rest, [](const Expr& part) { return part.number.value != 0; }) ? 3.5 : 5.5,
              scaled(literal(1), both));
    }
    // A square is completed, and what that adds is forgotten.
    if (x.op == Power && same_form(x.args[1], literal(2)) && has_op(y, Local))
      merge(is_condition(line_.op) ? "one-side" : "dropped", 6,
            signed_as(first, raised(plus(x.args[0], over(signed_as(first, b), times(literal(2), x.args[0]))),
                                    literal(2))));
    if (y.op == Power && same_form(y.args[1], literal(2)) && (x.op == Number || x.op == Power))
      merge("power", 6, raised(plus(y.args[0], signed_as(first, node(Sqrt, x))), literal(2)));
    if (x.op == Sqrt && y.op == Sqrt)
      merge("unlike-terms", 8, node(Sqrt, plus(signed_as(first, x.args[0]), signed_as(second, y.args[0]))));
    if (y.op != Divide) return;
    const Expr top = signed_as(second, y.args[0]);
    if (x.op != Divide) return merge("fraction", 6, over(plus(a, top), y.args[1]));
    const Expr tops = plus(signed_as(first, x.args[0]), top);
    merge("fraction", 9, over(tops, plus(x.args[1], signed_as({first.sign * second.sign, &y}, y.args[1]))));
    merge("fraction", 8, over(tops, times(x.args[1], y.args[1])));
    merge("fraction", 6, over(tops, y.args[1]));
  }

  void distribute(const Expr& factor, const Terms& terms, const Expr* before = nullptr) {
    const auto all_but = [&](double weight, std::size_t odd, const Expr& instead) {
      const Expr spread = sum_of(terms, [&](std::size_t i, Expr term) {
        return i == odd ? instead : times(factor, std::move(term));
      });
      offer("brackets", weight, before != nullptr ? plus(*before, spread) : spread);
    };
    for (std::size_t i = 0; i < terms.size() && terms.size() <= most_terms; ++i) {
      const Expr term = terms[i].formula();
      all_but(9, i, term);
      if (i > 0) all_but(7, i, minus(times(factor, term)));
      if (i > 0) all_but(6.5, i, minus(term));
      all_but(4, i,
              times(plus(factor, literal(std::isfinite(coefficient_of(term)) ? coefficient_of(term) : 0)),
                    without_coefficient(term)));
      if (has_op(term, Local))
        all_but(5.2, i, times(factor, without_coefficient(terms[i].sign < 0 ? *terms[i].size : term)));
      if (has_op(term, Local) && terms[i].sign < 0)
        all_but(5.2, i, minus(times(factor, without_coefficient(term))));
    }
    const Expr first_only = sum_of(terms, [&](std::size_t i, Expr term) {
      return i == 0 ? times(factor, std::move(term)) : std::move(term);
    });
    offer("brackets", 9, before != nullptr ? plus(*before, first_only) : first_only);
  }

  void product(const Expr& a, const Expr& b) {
    offer("operation", 3, plus(a, b));
    offer("operation", 4, over(a, b));
    offer("operation", 4, over(b, a));
    offer("dropped", 4, a);
    offer("dropped", 4, b);
    if (is_sum(b)) distribute(a, terms_of(b));
    if (is_sum(a)) distribute(b, terms_of(a));
    if (is_sum(a) && is_sum(b)) {
      const Expr lasts = times(a.args[1], b.args[1]);
      offer("brackets", 8, node(a.op == b.op ? Add : Subtract, times(a.args[0], b.args[0]), lasts));
    }
    if (b.op == Power) offer("power", 6.5, raised(times(a, b.args[0]), b.args[1]));
    if (a.op == Power && b.op == Power) offer("power", 8, raised(a.args[0], times(a.args[1], b.args[1])));
    if (a.op == Power && b.op == Power)
      offer("power", 6, raised(times(a.args[0], b.args[0]), plus(a.args[1], b.args[1])));
    if (b.op == Divide) offer("fraction", 5, b);
  }

  void quotient(const Expr& a, const Expr& b) {
    offer("operation", 5, times(a, b));
    offer("operation", 6, over(b, a));
    offer("operation", 2, node(Subtract, a, b));
    offer("dropped", 4, a);
    if (a.op == Multiply) offer("operation", 4, over(a.args[0], times(a.args[1], b)));
    if (a.op == Power && b.op == Power) offer("power", 8, raised(a.args[0], over(a.args[1], b.args[1])));
    const Terms tops = terms_of(a);
    const Terms bottoms = terms_of(b);
    if (tops.size() + bottoms.size() > most_terms || tops.size() + bottoms.size() == 2) return;
    if (bottoms.size() > 1)
      offer("fraction", 8,
            sum_of(bottoms, [&](std::size_t /*i*/, Expr term) { return over(a, std::move(term)); }));
    for (std::size_t i = 0; i < tops.size(); ++i) {
      if (tops.size() > 1) offer("fraction", 7, plus(over(tops[i].formula(), b), without(tops, i, i)));
      for (std::size_t j = 0; j < bottoms.size(); ++j) {
        const bool alike = same_form(*tops[i].size, *bottoms[j].size);
        const auto kept = [](const Terms& terms, std::size_t gone) {
          return terms.size() > 1 ? without(terms, gone, gone) : literal(1);
        };
        if (alike) offer("fraction", 9, over(kept(tops, i), kept(bottoms, j)));
        if (bottoms.size() > 1)
          offer("fraction", 6,
                over(plus(without(tops, i, i), over(tops[i].formula(), bottoms[j].formula())),
                     plus(without(bottoms, j, j), literal(1))));
      }
    }
  }

  void power(const Expr& base, const Expr& exponent) {
    offer("power", 5.5, times(base, exponent));
    offer("power", 4.2, base);
    offer("power", 4.2, minus(raised(base, minus(exponent))));
    if (is_sum(base)) {
      const Terms terms = terms_of(base);
      offer("power", 9, sum_of(terms, [&](std::size_t i, const Expr& /*term*/) {
              return scaled(raised(*terms[i].size, exponent), terms[i].sign);
            }));
      offer("power", 9,
            sum_of(terms, [&](std::size_t /*i*/, Expr term) { return raised(std::move(term), exponent); }));
      const Expr mixed = times(base.args[0], base.args[1]);
      offer("power", 7,
            node(base.op, plus(raised(base.args[0], exponent), raised(base.args[1], exponent)), mixed));
    }
    if (is_product(base) || is_sum(base)) {
      offer("power", 7, node(base.op, base.args[0], raised(base.args[1], exponent)));
      offer("power", 7, node(base.op, raised(base.args[0], exponent), base.args[1]));
    }
    if (base.op == Power) offer("power", 8, raised(base.args[0], plus(base.args[1], exponent)));
  }

  template <class Edit>
  void at(const Expr& place, const Edit& edit) {
    place_ = &place;
    edit();
    place_ = here_;
  }

  const Expr& line_;
  const Expr* here_ = nullptr;   ///< the node that an offer replaces
  const Expr* place_ = nullptr;  ///< the one to point at
  std::vector<LineEdit> edits_;
};

/// What someone might multiply through by: each denominator, their common multiple, or one over a
/// coefficient.
std::vector<Expr> natural_factors(const Expr& comparison, const std::array<Terms, 2>& sides) {
  std::vector<double> factors{-1};
  long long common = 1;
  long long divisor = 0;
  for_each_node(comparison, [&](const Expr& part) {
    const double bottom = part.op == Divide ? evaluate(part.args[1]) : NAN;
    if (!std::isnormal(bottom)) return;
    factors.push_back(bottom);
    if (std::abs(bottom) < 1e3 && bottom == std::round(bottom) && common < 1'000'000)
      common = std::lcm(common, std::llround(bottom));
  });
  for (const Terms& side : sides) {
    for (const SignedTerm& term : side) {
      const double coefficient = coefficient_of(*term.size);
      if (!std::isnormal(coefficient) || std::abs(coefficient) > 1e9) continue;
      if (has_op(*term.size, Local))
        factors.insert(factors.end(), {1 / coefficient, term.sign / coefficient, coefficient});
      divisor = std::gcd(divisor, std::llround(coefficient));
    }
    if (divisor > 1) factors.push_back(1 / static_cast<double>(std::exchange(divisor, 0)));
  }
  factors.push_back(static_cast<double>(common));
  if (has_decimal(comparison)) factors.insert(factors.end(), {10, 100});
  std::ranges::sort(factors);
  factors.erase(std::ranges::unique(factors).begin(), factors.end());
  std::erase(factors, 1);
  std::vector<Expr> all;
  for (const double factor : factors) all.push_back(literal(factor));
  for_each_node(comparison, [&](const Expr& part) {
    if (part.op == Divide && has_op(part.args[1], Local)) all.push_back(part.args[1]);
    if (part.op == Multiply && part.args[0].op == Local && has_op(part.args[1], Local))
      all.push_back(over(literal(1), part.args[0]));
  });
  return all;
}

/// a·X = b, X/a = b or X^a = b, undone by the wrong operation.
void add_wrong_inverses(const Expr& side, const Expr& other,
                        const std::function<void(std::string_view, double, Expr, Expr)>& offer) {
  if (side.op == Power) {
    offer("power", 6, side.args[0], over(other, side.args[1]));
    offer("one-side", 6, side.args[0], other);
    offer("one-side", 4, side, raised(other, side.args[1]));
  }
  if (side.op == Sqrt) offer("one-side", 7, side.args[0], other);
  if (side.op == Sqrt) offer("operation", 6, side.args[0], node(Sqrt, other));
  const double factor = coefficient_of(side);
  if (!has_op(side, Local) || !std::isnormal(factor) || std::abs(factor) == 1) return;
  const Expr rest = without_coefficient(side);
  const bool divides = (side.op == Negate ? side.args[0] : side).op == Divide;
  const Expr number = literal(divides ? 1 / factor : factor);
  offer("operation", 8, rest, scaled(other, factor));
  offer("operation", 8, rest, over(literal(factor), other));
  offer("operation", 7, rest, node(Subtract, other, number));
  offer("operation", 6, rest, plus(other, number));
  if (divides) offer("operation", 6, rest, over(number, other));
}

}  // namespace

std::vector<SignedTerm> terms_of(const Expr& sum) {
  if (sum.op == Negate && !is_sum(sum.args[0])) return {{-1, sum.args.data()}};
  if (!is_sum(sum)) return {{1, &sum}};
  std::vector<SignedTerm> terms = terms_of(sum.args[0]);
  const Expr& last = sum.args[1];
  const double sign = sum.op == Add ? 1 : -1;
  terms.push_back(last.op == Negate ? SignedTerm{-sign, last.args.data()} : SignedTerm{sign, &last});
  return terms;
}

std::vector<LineEdit> edits_within(const Expr& line) {
  return LineEditor(line).run(std::mem_fn(&LineEditor::forward));
}

std::vector<LineEdit> edits_undoing(const Expr& line) {
  std::vector<LineEdit> edits = LineEditor(line).run(std::mem_fn(&LineEditor::backward));
  // Both roots, or both factors, have the wrong sign.
  Expr mirrored = line;
  for_each_node(mirrored, [](Expr& part) { part = part.op == Local ? minus(part) : part; });
  edits.push_back({"sign", 4.4, std::move(mirrored), &line});
  return edits;
}

std::vector<LineEdit> edits_across(const Expr& comparison) {
  const std::array sides{terms_of(comparison.args[0]), terms_of(comparison.args[1])};
  const std::size_t count = sides[0].size() + sides[1].size();
  std::vector<LineEdit> edits;
  if (count > most_terms) return edits;
  for (const std::size_t near : {0, 1}) {
    const Expr& other = comparison.args[1 - near];
    const Expr* place = &comparison.args[near];
    const auto offer = [&](std::string_view kind, double weight, Expr here, Expr there) {
      if (near == 1) std::swap(here, there);
      edits.push_back({kind, weight, node(comparison.op, std::move(here), std::move(there)), place});
    };
    add_wrong_inverses(comparison.args[near], other, offer);
    for (std::size_t i = 0; i < sides[near].size(); ++i) {
      const Expr term = sides[near][i].formula();
      const Expr rest = without(sides[near], i, i);
      place = sides[near][i].size;
      offer("moved-term", sides[near].size() > 1 ? 8 : 4, rest, plus(other, term));
      if (sides[near].size() == 1) continue;
      offer("one-side", 6, rest, other);
      offer("one-side", 4.2, comparison.args[near], node(Subtract, other, term));
      if (!has_op(term, Local)) offer("operation", 3, rest, over(other, term));
      if (!has_op(term, Local)) offer("sign", 4.4, rest, node(Subtract, term, other));
    }
  }
  for (const Expr& factor : natural_factors(comparison, sides)) {
    for (unsigned chosen = 1; chosen + 1 < 1U << count && edits.size() < most_edits; ++chosen) {
      const auto side = [&](std::size_t which) {
        return sum_of(sides[which], [&](std::size_t i, Expr term) {
          return (chosen >> (i + which * sides[0].size()) & 1U) != 0 ? times(factor, std::move(term))
                                                                     : std::move(term);
        });
      };
      const unsigned left = (1U << sides[0].size()) - 1;
      const bool one_side = chosen == left || chosen == ((1U << count) - 1 - left);
      const std::size_t first_left_out = std::countr_one(chosen);
      const Expr* place =
          one_side ? &comparison.args[chosen == left ? 1 : 0]
                   : (first_left_out < sides[0].size() ? sides[0][first_left_out]
                                                       : sides[1][first_left_out - sides[0].size()])
                         .size;
      const bool one_term = std::has_single_bit(chosen);
      const auto [kind, weight] = same_form(factor, literal(-1)) ? std::pair("sign", 4.8)
                                  : one_side                     ? std::pair("one-side", 6.2)
                                             : std::pair("some-terms", one_term ? 3.5 : 7.5);
      Budget::spend(50 * copying_effort);
      edits.push_back({kind, weight, node(comparison.op, side(0), side(1)), place});
    }
  }
  return edits;
}

}  // namespace misstep
