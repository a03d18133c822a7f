#include "grading/edits.hpp"

#include <functional>

#include "base/strings.hpp"

// The weights are judgement, not measurement: a wrong operation or an inverted ratio first, then something
// left out, then exchanges and scales.
namespace misstep {
namespace {

bool is_value(const Expr& expr) { return expr.op == Op::Step && expr.args.empty(); }

/// v1 and v2, or rho_a and rho_b: names that differ in their last character alone.
bool are_siblings(const std::string& a, const std::string& b) {
  return a.size() > 1 && a.size() == b.size() && a.compare(0, a.size() - 1, b, 0, b.size() - 1) == 0;
}

class Editor {
  using enum Op;

 public:
  Editor(const Problem& problem, int step)
      : problem_(problem), step_(step), root_(problem.steps[step].formula) {}

  std::vector<Edit> ordinary() {
    visit(root_);
    here_ = &root_;
    const Expr whole = root_;
    if (whole.op != Negate) offer("sign", 5, node(Negate, whole));
    if (whole.op != Divide) offer("inverted", 2.5, node(Divide, literal(1), whole));
    for (const Op op : {Multiply, Divide}) {
      if (is_sum(whole) || is_product(whole)) offer("factor-of-two", 0.9, node(op, whole, literal(2)));
    }
    exchange_quantities(whole, 3);
    Expr opened = whole;
    for (Expr& arg : opened.args) arg = Expr(seen(arg));
    if (!same_form(opened, whole)) exchange_quantities(opened, 1.5);
    return std::move(edits_);
  }

  std::vector<Edit> final() {
    here_ = &root_;
    const Expr whole = root_;
    for (const int earlier : steps_behind(std::span(&whole, 1), {problem_.steps, {}, {}})) {
      if (is_given(earlier) || !problem_.steps[earlier].parameters.empty()) continue;
      const bool last =
          any_node(whole, [earlier](const Expr& use) { return use.op == Step && use.slot == earlier; });
      offer("stopped-early", last ? 11 : 6, call_of(problem_.steps, earlier));
    }
    if (is_percentage()) offer("fraction-for-percent", 12, node(Divide, whole, literal(100)));
    for (const Op op : {Multiply, Divide}) {
      for (const double power : {10, 100, 1000}) offer("power-of-ten", 3.5, node(op, whole, literal(power)));
      for (const double factor : {60.0, 3600.0, 3.6, 1e4, 1e6})
        offer("unit-factor", 2, node(op, whole, literal(factor)));
      offer("factor-of-two", 2.2, node(op, whole, literal(2)));
    }
    offer("extra-square", 1.5, node(Power, whole, literal(2)));
    offer("extra-root", 1.5, node(Sqrt, whole));
    return std::move(edits_);
  }

 private:
  [[nodiscard]] bool is_given(int step) const { return step < static_cast<int>(problem_.stated); }

  [[nodiscard]] bool is_percentage() const {
    return std::ranges::any_of(problem_.parts, [this](const Question& part) {
      return part.unit.in(Lang::En) == "%" && part.answer.front().slot == step_;
    });
  }

  /// What a name stands for, when it names a worked step: people see a/b + c/d in `first + second`.
  [[nodiscard]] const Expr& seen(const Expr& expr) const {
    return is_value(expr) && !is_given(expr.slot) ? problem_.steps[expr.slot].formula : expr;
  }

  void offer(std::string_view kind, double weight, const Expr& replacement) {
    constexpr std::size_t most = 600;
    if (edits_.size() >= most) return;
    const auto cancels = [](const Expr& part) {
      return (part.op == Subtract || part.op == Divide) && same_form(part.args[0], part.args[1]);
    };
    Expr edited = with(root_, replacement);
    // Nobody writes a - a, and its 0 would explain every answer of 0.
    if (!same_form(edited, root_) && !any_node(edited, cancels))
      edits_.push_back({step_, std::move(edited), kind, weight});
  }

  [[nodiscard]] Expr with(const Expr& expr, const Expr& replacement) const {
    if (&expr == here_) return replacement;
    Expr copy = named(expr.op, expr.name, expr.slot);
    copy.number = expr.number;
    for (const Expr& arg : expr.args) copy.args.push_back(with(arg, replacement));
    return copy;
  }

  void visit(const Expr& expr) {
    here_ = &expr;
    if (is_sum(expr)) edit_sum(expr);
    if (is_product(expr)) edit_product(expr);
    if (expr.op == Power) edit_power(expr);
    if (expr.op == Negate) offer("sign", 7, expr.args[0]);
    if (is_value(expr)) edit_quantity(expr);
    if (expr.op == Number) edit_constant(expr);
    if (expr.op == Step && expr.args.size() == 2) offer("swapped", 3, with_arguments_swapped(expr));
    if (expr.args.size() == 1 && !is_one_of(expr.op, {Negate, Step, List})) edit_function(expr);
    for (const Expr& arg : expr.args) {
      if (expr.op != If || &arg != expr.args.data()) visit(arg);
    }
  }

  static Expr with_arguments_swapped(Expr expr) {
    std::swap(expr.args[0], expr.args[1]);
    return expr;
  }

  void edit_sum(const Expr& sum) {
    const Expr& a = sum.args[0];
    const Expr& b = sum.args[1];
    const bool adds = sum.op == Add;
    offer("add-or-subtract", 10, node(adds ? Subtract : Add, a, b));
    offer(adds ? "add-or-subtract" : "swapped", adds ? 4 : 8, node(Subtract, b, a));
    offer("operation", adds ? 3 : 1.5, node(adds ? Multiply : Divide, a, b));
    offer("dropped-term", 7, a);
    offer("dropped-term", adds ? 7 : 2, b);
    // Working strictly from left to right, or adding before multiplying.
    if (is_product(b)) offer("order", 5, node(b.op, node(sum.op, a, b.args[0]), b.args[1]));
    if (is_product(a)) offer("order", 3, node(a.op, a.args[0], node(sum.op, a.args[1], b)));
    if (a.op == Add && !adds) offer("add-or-subtract", 2, node(Add, node(Subtract, a.args[0], a.args[1]), b));
    if (a.op == Subtract) offer("order", 3, node(Subtract, a.args[0], node(sum.op, a.args[1], b)));
    if (const Expr& gap = seen(b); gap.op == Subtract)
      offer("difference-or-ratio", 2.5,
            node(adds ? Multiply : Divide, a, node(Divide, gap.args[0], gap.args[1])));
    edit_both_terms(sum.op, seen(a), seen(b));
  }

  /// One wrong idea applied to two like terms at once.
  void edit_both_terms(Op op, const Expr& a, const Expr& b) {
    if (a.op != b.op || (!is_product(a) && a.op != Power)) return;
    const Expr firsts = node(op, a.args[0], b.args[0]);
    if (a.op == Divide) {
      offer("fractions-across", 8, node(Divide, firsts, node(op, a.args[1], b.args[1])));
      offer("fractions-across", 4, node(Divide, firsts, node(Multiply, a.args[1], b.args[1])));
      for (const Expr* term : {&a, &b}) offer("fractions-across", 2, node(Divide, firsts, term->args[1]));
    }
    offer(a.op == Power ? "dropped-power" : "dropped-factor", 3, firsts);
    if (a.op != Power) return;
    offer("power-as-product", 5,
          node(op, node(Multiply, a.args[0], a.args[1]), node(Multiply, b.args[0], b.args[1])));
    if (same_form(a.args[1], b.args[1])) offer("distributed", 4, node(Power, firsts, a.args[1]));
  }

  void edit_product(const Expr& product) {
    const Expr& a = product.args[0];
    const Expr& b = product.args[1];
    const bool divides = product.op == Divide;
    offer("multiply-or-divide", 9, node(divides ? Multiply : Divide, a, b));
    offer(divides ? "inverted" : "multiply-or-divide", divides ? 9.5 : 5, node(Divide, b, a));
    offer("operation", divides ? 2.5 : 4, node(divides ? Subtract : Add, a, b));
    const auto dropping = [](const Expr& factor, std::string_view otherwise) {
      return same_form(factor, literal(100)) || same_form(factor, literal(1000)) ? "power-of-ten" : otherwise;
    };
    offer(dropping(b, divides ? "dropped-divisor" : "dropped-factor"), 7, a);
    offer(divides ? "inverted" : dropping(a, "dropped-factor"), divides && !same_form(a, literal(1)) ? 1 : 7,
          b);
    for (const bool left : {true, false}) {
      const Expr& sum = seen(left ? a : b);
      if (!is_sum(sum)) continue;
      const auto scaled = [&](const Expr& term) {
        return left ? node(product.op, term, b) : node(product.op, a, term);
      };
      offer("brackets", 6, node(sum.op, scaled(sum.args[0]), sum.args[1]));
      if (left || !divides) offer("brackets", left ? 6 : 2, node(sum.op, sum.args[0], scaled(sum.args[1])));
      if (divides && !left) offer("distributed", 5, node(sum.op, scaled(sum.args[0]), scaled(sum.args[1])));
    }
    const Expr& first = seen(a);
    const Expr& second = seen(b);
    if (divides && first.op == Multiply)
      offer("difference-or-ratio", 2.5, node(Subtract, node(Add, first.args[0], first.args[1]), b));
    if (!divides && second.op == Divide)
      offer("difference-or-ratio", 2.5, node(Add, a, node(Subtract, second.args[0], second.args[1])));
    if (!divides && first.op == Divide)
      offer("difference-or-ratio", 2.5, node(Add, b, node(Subtract, first.args[0], first.args[1])));
    if (!divides && b.op == Power)
      offer("power-reach", 4, node(Power, node(Multiply, a, b.args[0]), b.args[1]));
    if (first.op == Power && second.op == Power && same_form(first.args[0], second.args[0])) {
      offer("exponents", 5, node(Power, first.args[0], node(product.op, first.args[1], second.args[1])));
    }
  }

  void edit_power(const Expr& power) {
    const Expr& base = power.args[0];
    const Expr& exponent = power.args[1];
    const bool square = same_form(exponent, literal(2));
    offer(square ? "dropped-square" : "dropped-power", square ? 8 : 4, base);
    offer("power-as-product", 7, node(Multiply, base, exponent));
    if (square) offer("square-or-root", 2, node(Sqrt, base));
    if (exponent.op != Number) offer("swapped", 1.5, node(Power, exponent, base));
    for (const Op op : {Add, Subtract}) {
      if (!square || op == Add)
        offer("exponent-by-one", 2, node(Power, base, node(op, exponent, literal(1))));
    }
    if (const Expr& inner = seen(base); inner.op == Power)
      offer("exponents", 4, node(Power, inner.args[0], node(Add, inner.args[1], exponent)));
    spread_over(seen(base), [&](const Expr& part) { return node(Power, part, exponent); });
  }

  /// A power or function that reaches too little of a product, or is handed out over a sum.
  void spread_over(const Expr& inner, const std::function<Expr(const Expr&)>& apply) {
    if (is_sum(inner)) offer("distributed", 7, node(inner.op, apply(inner.args[0]), apply(inner.args[1])));
    if (inner.op == Negate) offer("power-reach", 5, node(Negate, apply(inner.args[0])));
    if (!is_sum(inner) && !is_product(inner)) return;
    offer("power-reach", is_sum(inner) ? 2 : 5, node(inner.op, inner.args[0], apply(inner.args[1])));
    offer("power-reach", is_sum(inner) ? 2 : 4, node(inner.op, apply(inner.args[0]), inner.args[1]));
  }

  void edit_function(const Expr& call) {
    const Expr& x = call.args[0];
    const auto in_degrees = [](const Expr& angle) {
      return node(Divide, node(Multiply, angle, literal(180)), node(Pi));
    };
    const auto in_radians = [](const Expr& angle) {
      return node(Divide, node(Multiply, angle, node(Pi)), literal(180));
    };
    offer(call.op == Sqrt ? "dropped-root" : "dropped-function", call.op == Sqrt ? 11.5 : 3, x);
    if (call.op == Sqrt) offer("square-or-root", 3, node(Divide, x, literal(2)));
    if (call.op == Ln || call.op == Log10 || call.op == Log2)
      offer("log-base", 6, node(call.op == Ln ? Log10 : Ln, x));
    if (call.op == Sin || call.op == Cos || call.op == Tan)
      offer("which-ratio", 5, node(call.op == Sin ? Cos : Sin, x));
    if (call.op == Floor || call.op == Ceil)
      offer("rounding-direction", 6, node(call.op == Floor ? Ceil : Floor, x));
    if (is_trigonometric(call.op)) {
      offer("degrees", 11, node(call.op, in_degrees(x)));
      offer("degrees", 11, node(call.op, in_radians(x)));
    } else if (is_inverse_trigonometric(call.op)) {
      offer("degrees", 11, in_degrees(call));
      offer("degrees", 11, in_radians(call));
    } else if (call.op == Sqrt || call.op == Ln || call.op == Exp) {
      spread_over(seen(x), [&](const Expr& part) { return node(call.op, part); });
    }
  }

  void edit_quantity(const Expr& use) {
    if (is_given(use.slot)) offer("sign", 3, node(Abs, use));
    if (&use != &root_) offer("extra-square", 0.9, node(Power, use, literal(2)));
    const Expr& source = seen(use);
    for (int other = 0; other < std::ssize(problem_.steps); ++other) {
      const misstep::Step& candidate = problem_.steps[other];
      if (other == use.slot || other == step_ || !candidate.parameters.empty()) continue;
      // Using what a step was made from is that step left out, and is found there.
      const bool feeds =
          any_node(source, [other](const Expr& part) { return part.op == Step && part.slot == other; });
      const bool sibling = are_siblings(candidate.name, use.name);
      if (sibling || (is_given(other) && !feeds))
        offer("wrong-quantity", sibling ? 4 : 1, call_of(problem_.steps, other));
    }
  }

  /// A conversion factor that is there, but is the wrong one.
  void edit_constant(const Expr& constant) {
    const double value = constant.number.value;
    if (value == 100 || value == 1000) {
      offer("power-of-ten", 4, literal(value * 10));
      offer("power-of-ten", 4, literal(value / 10));
    }
    if (value == 60 || value == 3600) offer("unit-factor", 4, literal(value == 60 ? 100 : 60));
  }

  void exchange_quantities(const Expr& formula, double weight) {
    constexpr std::size_t most = 5;
    std::vector<int> used;
    for_each_node(formula, [&](const Expr& part) {
      if (is_value(part) && !contains(used, part.slot)) used.push_back(part.slot);
    });
    // With two quantities, an exchange is the swap of operands that is offered already.
    if (used.size() > most || (used.size() == 2 && formula.args.size() == 2 && is_value(formula.args[0]) &&
                               is_value(formula.args[1])))
      return;
    for (std::size_t i = 0; i < used.size(); ++i) {
      for (std::size_t j = i + 1; j < used.size(); ++j) {
        Expr exchanged = formula;
        for_each_node(exchanged, [&](Expr& part) {
          if (is_value(part) && (part.slot == used[i] || part.slot == used[j]))
            part = call_of(problem_.steps, used[i] + used[j] - part.slot);
        });
        offer("exchanged", weight, exchanged);
      }
    }
  }

  const Problem& problem_;
  int step_;
  const Expr& root_;
  const Expr* here_ = nullptr;  ///< the node that an offer replaces
  std::vector<Edit> edits_;
};

}  // namespace

std::vector<Edit> edits_of(const Problem& problem, int step) {
  return step < static_cast<int>(problem.stated) ? std::vector<Edit>{} : Editor(problem, step).ordinary();
}

std::vector<Edit> final_edits_of(const Problem& problem, int step) { return Editor(problem, step).final(); }

}  // namespace misstep
