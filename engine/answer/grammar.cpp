#include "answer/grammar.hpp"

#include "answer/latex.hpp"
#include "answer/lexer.hpp"
#include "answer/message.hpp"
#include "base/strings.hpp"
#include "math/doubles.hpp"
#include "math/print.hpp"

namespace misstep {
namespace {

/// The size of the last unit in 5 ft or in 1 h 30 min; nothing for any other shape.
std::optional<double> last_unit_size(const Expr& amount) {
  if (amount.op == Op::Add) return last_unit_size(amount.args[1]);
  if (amount.op != Op::Multiply || has_unit(amount.args[0]) || amount.args[1].op != Op::Name)
    return std::nullopt;
  const auto unit = find_unit(amount.args[1].name);
  return unit ? std::optional(evaluate(unit->size)) : std::nullopt;
}

class Parser {
 public:
  Parser(std::string_view line, std::vector<Token> tokens, bool in_formula)
      : line_(line), tokens_(std::move(tokens)), in_formula_(in_formula) {}

  Expr whole() {
    Expr expr = value();
    if (sees(Token::Close)) refuse("unopened", {{"before", typed_from(0)}});
    if (!sees(Token::End)) refuse_token();
    return expr;
  }

 private:
  [[nodiscard]] const Token& next(std::size_t offset = 0) const {
    return tokens_[std::min(at_ + offset, tokens_.size() - 1)];
  }
  [[nodiscard]] bool sees(Token::Type type) const { return next().type == type; }

  bool take(Token::Type type) {
    if (!sees(type)) return false;
    ++at_;
    return true;
  }

  /// What was typed from token `first` to the last one taken.
  [[nodiscard]] std::string typed_from(std::size_t first) const {
    const int begin = tokens_[first].span.begin;
    return at_ > first ? std::string(line_.substr(begin, tokens_[at_ - 1].span.end - begin)) : "";
  }

  [[noreturn]] void ask_which(std::size_t first, const Expr& one, const Expr& other) const {
    refuse("ambiguous", {{"typed", typed_from(first)}, {"first", to_text(one)}, {"second", to_text(other)}});
  }

  [[noreturn]] void refuse_token() const {
    if (sees(Token::End)) refuse("ends-early", {{"after", typed_from(0)}});
    if (sees(Token::Comma) && at_ > 0) refuse("several", {{"typed", std::string(line_)}});
    const Span span = next().span;
    refuse("misplaced", {{"typed", std::string(line_.substr(span.begin, span.end - span.begin))},
                         {"line", std::string(line_)}});
  }

  /// Whether an operand follows with no sign before it.
  [[nodiscard]] bool sees_factor() const {
    return next().is_operand() || sees(Token::Function) || sees(Token::Open) || sees(Token::Square) ||
           sees(Token::Cubic) || (sees(Token::Bar) && open_bars_ == 0);
  }

  [[nodiscard]] bool sees_letter() const { return sees(Token::Variable) || sees(Token::Constant); }
  [[nodiscard]] bool sees_unit() const {
    return sees(Token::Unit) || sees(Token::Square) || sees(Token::Cubic);
  }

  Expr value() {
    Expr left = term();
    while (sees(Token::Plus) || sees(Token::Minus)) {
      const Op op = tokens_[at_++].type == Token::Plus ? Op::Add : Op::Subtract;
      // 13 +- 2 is a margin of error, not 11.
      if (!in_formula_) refuse_plus_or_minus(at_ - 1);
      left = node(op, std::move(left), term());
    }
    return left;
  }

  void refuse_plus_or_minus(std::size_t at) const {
    const Token& second = tokens_[std::min(at + 1, tokens_.size() - 1)];
    const auto is_sign = [](Token::Type type) { return type == Token::Plus || type == Token::Minus; };
    if (is_sign(tokens_[at].type) && is_sign(second.type) && second.type != tokens_[at].type &&
        !second.after_space)
      refuse("several", {{"typed", std::string(line_)}});
  }

  /// Whether the signs here amount to a minus.
  bool take_signs() {
    refuse_plus_or_minus(at_);
    bool negative = false;
    while (sees(Token::Plus) || sees(Token::Minus)) negative ^= tokens_[at_++].type == Token::Minus;
    return negative;
  }

  static Expr with_sign(bool negative, Expr expr) {
    return negative ? node(Op::Negate, std::move(expr)) : std::move(expr);
  }

  Expr signed_power() {
    const bool negative = take_signs();
    return with_sign(negative, power());
  }

  Expr term() {
    const bool negative = take_signs();
    const std::size_t first = at_;
    Expr left = power();
    while (true) {
      if (take(Token::Times) || take(Token::Dot)) {
        left = times(std::move(left), signed_power());
        ask_about_lost_caret(left, first);
      } else if (take(Token::Slash)) {
        left = quotient(std::move(left), signed_power(), first);
      } else if (take(Token::Obelus)) {
        left = long_quotient(std::move(left), first);
      } else if (sees_factor()) {
        left = side_by_side(std::move(left), first);
      } else {
        return with_sign(negative, std::move(left));
      }
    }
  }

  /// 4.2 x 10-3 is what pasting makes of 4.2 × 10⁻³.
  void ask_about_lost_caret(const Expr& product, std::size_t first) {
    const bool tight =
        sees(Token::Minus) && !next().after_space && next(1).type == Token::Number && !next(1).after_space;
    if (!tight || product.args[0].op != Op::Number || !same_form(product.args[1], literal(10))) return;
    const Expr exponent = next(1).leaf;
    at_ += 2;
    ask_which(first, times(product.args[0], raised(literal(10), node(Op::Negate, exponent))),
              node(Op::Subtract, product, exponent));
  }

  /// As in school, ÷ takes a whole monomial or fraction: 8x³ ÷ 4x, and 3/4 ÷ 1/2.
  Expr long_quotient(Expr top, std::size_t first) {
    Expr bottom = signed_power();
    const auto sees_percent = [&] { return sees(Token::Unit) && next().leaf.name == "%"; };
    while (((sees_letter() || sees_percent()) && !next().after_space) || (sees_unit() && has_unit(top)))
      bottom = times(std::move(bottom), power());
    if (take(Token::Slash)) {
      const Expr under = signed_power();
      if (sees_letter()) {
        const Expr rest = power();
        ask_which(first, over(top, times(over(bottom, under), rest)),
                  over(top, over(bottom, times(under, rest))));
      }
      bottom = quotient(std::move(bottom), under, first);
    }
    return quotient(std::move(top), std::move(bottom), first);
  }

  /// 6 × 10^8 ÷ 2 × 10^3 is 3 × 10^5 to a student, and 3 × 10^11 to a calculator.
  void ask_about_power_of_ten(const Expr& top, const Expr& bottom, std::size_t first) {
    const auto is_ten = [](const Expr& part) { return same_form(part, literal(10)); };
    const bool sees_scale =
        (sees(Token::Times) || sees(Token::Dot)) && next(2).type == Token::Caret && is_ten(next(1).leaf);
    if (!sees_scale || bottom.op != Op::Number || bottom.number.value >= 10) return;
    const auto is_power_of_ten = [&](const Expr& part) {
      return part.op == Op::Power && is_ten(part.args[0]);
    };
    if (!has_decimal(bottom) && !any_node(top, is_power_of_ten)) return;
    ++at_;
    const Expr scale = power();
    ask_which(first, over(top, times(bottom, scale)), times(over(top, bottom), scale));
  }

  Expr quotient(Expr top, Expr bottom, std::size_t first) {
    if (bottom.op == Op::Number && sees(Token::Number) && next().leaf.op == Op::Divide)
      bottom = node(Op::Add, std::move(bottom), atom());  // 6/1½
    ask_about_power_of_ten(top, bottom, first);
    // Units gather under the line, as in L/100 km and J/kg·K; but 40/3 km is a number of kilometres.
    while (true) {
      if (sees(Token::Dot) && next(1).type == Token::Unit && has_unit(bottom)) ++at_;
      if (!sees_unit() || (!has_unit(top) && !has_unit(bottom))) break;
      bottom = times(std::move(bottom), power());
    }
    const bool bracketed_unit = sees(Token::Open) && next(1).type == Token::Unit;
    if (sees_factor() && !sees_unit() && !sees(Token::Number) && !bracketed_unit) {
      const Expr rest = power();
      ask_which(first, times(over(top, bottom), rest), over(top, times(bottom, rest)));
    }
    return over(std::move(top), std::move(bottom));
  }

  Expr side_by_side(Expr left, std::size_t first) {
    const Token::Type before = tokens_[at_ - 1].type;
    const bool spaced = next().after_space;
    const bool numeral = sees(Token::Number);
    const bool bracket = sees(Token::Open);
    Expr right = power();
    // The 1 of 0.25 1/s belongs to the unit.
    const bool over_unit =
        sees(Token::Slash) && next(next(1).type == Token::Open ? 2 : 1).type == Token::Unit;
    if (numeral && spaced && over_unit && same_form(right, literal(1))) return left;
    if (numeral && before == Token::Unit && sees(Token::Unit)) {
      right = times(std::move(right), power());
      const auto larger = last_unit_size(left);
      if (!larger || last_unit_size(right) >= larger) refuse("several", {{"typed", typed_from(first)}});
      return node(Op::Add, std::move(left), std::move(right));
    }
    if (numeral && right.op != Op::Divide) {
      if (before == Token::Variable && !spaced) ask_which(first, raised(left, right), times(left, right));
      const bool closed = before == Token::Close || before == Token::Bar || before == Token::Bang ||
                          before == Token::Variable;
      if (!closed || (spaced && !in_formula_)) refuse("several", {{"typed", typed_from(first)}});
    }
    // 13.3 (40/3) restates a number more often than it multiplies it.
    const bool restated = right.op == Op::Number || right.op == Op::Divide;
    if (bracket && spaced && !in_formula_ && before != Token::Close && restated && !has_unit(right)) {
      refuse("several", {{"typed", typed_from(first)}});
    }
    return times(std::move(left), std::move(right));
  }

  Expr power() {
    if (++depth_ > max_nesting) refuse("too-deep", {{"limit", std::to_string(max_nesting)}});
    const std::size_t first = at_;
    Expr base = atom();
    while (sees(Token::Bang) || sees(Token::Squared) || sees(Token::Cubed)) {
      const Token::Type type = tokens_[at_++].type;
      if (type == Token::Bang && sees(Token::Bang)) refuse_token();
      base = type == Token::Bang ? node(Op::Factorial, std::move(base))
                                 : raised(std::move(base), literal(type == Token::Squared ? 2 : 3));
    }
    if (take(Token::Caret)) base = exponent_of(std::move(base), first);
    --depth_;
    return base;
  }

  Expr exponent_of(Expr base, std::size_t first) {
    Expr exponent = signed_power();
    const Token::Type last = tokens_[at_ - 1].type;
    if (last != Token::Close && !next().after_space) {
      // x^2y is x²·y to everyone, but e^2x and 2^kt are typed for both readings.
      const bool exponential =
          base.op == Op::E || last == Token::Variable || (base.op == Op::Number && base.number.value != 10);
      if (exponential && sees_letter()) {
        const Expr rest = power();
        ask_which(first, raised(base, times(exponent, rest)), times(raised(base, exponent), rest));
      }
      const Expr& size = exponent.op == Op::Negate ? exponent.args[0] : exponent;
      const bool unit_fraction = size.op == Op::Number && size.number.value == 1 && base.op != Op::E;
      if (unit_fraction && sees(Token::Slash) && next(1).type == Token::Number && !has_unit(base)) {
        ++at_;
        const Expr rest = power();
        ask_which(first, raised(base, over(exponent, rest)), over(raised(base, exponent), rest));
      }
    }
    return raised(std::move(base), std::move(exponent));
  }

  Expr atom() {
    if (sees(Token::Function)) return call();
    if (next().is_operand()) return std::move(tokens_[at_++].leaf);
    if (sees(Token::Open)) return std::move(bracketed(1).front());
    if ((sees(Token::Square) || sees(Token::Cubic)) && next(1).type == Token::Unit) {
      const int degree = tokens_[at_++].type == Token::Square ? 2 : 3;
      return raised(atom(), literal(degree));
    }
    if (!take(Token::Bar)) refuse_token();
    ++open_bars_;
    Expr inner = value();
    --open_bars_;
    if (!take(Token::Bar)) refuse("unclosed", {{"bracket", "|"}});
    return node(Op::Abs, std::move(inner));
  }

  std::vector<Expr> bracketed(std::size_t most) {
    const char opener = line_[tokens_[at_++].span.begin];
    const int outer_bars = std::exchange(open_bars_, 0);
    std::vector<Expr> items;
    items.push_back(value());
    while (items.size() < most && take(Token::Comma)) items.push_back(value());
    if (sees(Token::End)) refuse("unclosed", {{"bracket", std::string(1, opener)}});
    if (!sees(Token::Close) || (line_[next().span.begin] == ')') != (opener == '(')) refuse_token();
    ++at_;
    open_bars_ = outer_bars;
    return items;
  }

  Expr call() {
    const std::size_t first = at_;
    Op op = tokens_[at_++].leaf.op;
    if (is_one_of(op, {Op::Min, Op::Max, Op::Mod, Op::Power, Op::Choose})) return call_on_list(op);
    std::optional<Expr> base;
    std::optional<Expr> exponent;
    if (op == Op::Ln && take(Token::Underscore)) base = small_operand();
    if (take(Token::Caret)) exponent = small_operand();
    const auto inverse = inverse_function(op);
    if (inverse && exponent && exponent->op == Op::Negate && same_form(exponent->args[0], literal(1))) {
      op = *inverse;
      exponent.reset();
    }
    Expr result = node(op, sees(Token::Open) ? sole_argument(op, first) : bare_argument(op, first));
    if (base) result = over(std::move(result), node(Op::Ln, std::move(*base)));
    return exponent ? raised(std::move(result), std::move(*exponent)) : result;
  }

  /// Programs disagree on which of log(8, 2) is the base, and people on whether it has a decimal comma.
  Expr sole_argument(Op op, std::size_t first) {
    std::vector<Expr> items = bracketed(2);
    if (items.size() > 1) refuse(op == Op::Ln ? "log-base" : "needs-one", {{"typed", typed_from(first)}});
    return std::move(items.front());
  }

  /// The 2 of sin^2 x and of log_2 x.
  Expr small_operand() {
    const bool negative = take_signs();
    if (sees(Token::Function)) refuse_token();
    return with_sign(negative, atom());
  }

  Expr call_on_list(Op op) {
    if (!sees(Token::Open)) refuse_token();
    std::vector<Expr> items = bracketed(op == Op::Min || op == Op::Max ? tokens_.size() : 2);
    if (items.size() < 2) refuse("needs-two", {{"function", std::string(function_name(op))}});
    Expr result = std::move(items[0]);
    for (std::size_t i = 1; i < items.size(); ++i) result = node(op, std::move(result), std::move(items[i]));
    return result;
  }

  /// The argument of sin 2x or of √5, which no bracket closes.
  Expr bare_argument(Op op, std::size_t first) {
    Expr argument = signed_power();
    const auto ask_about = [&](Op joint) {
      const Expr rest = power();
      ask_which(first, node(op, node(joint, argument, rest)), node(joint, node(op, argument), rest));
    };
    if (op == Op::Sqrt || op == Op::Cbrt) {
      if (sees_letter() && !next().after_space) ask_about(Op::Multiply);
      return argument;
    }
    if (argument.op == Op::Number && sees(Token::Open) && !next().after_space) ask_about(Op::Multiply);
    const auto sees_angle = [&] {
      const auto unit = sees(Token::Unit) ? find_unit(next().leaf.name) : std::nullopt;
      return is_trigonometric(op) && unit && unit->dimension == Dimension::of(Base::Angle);
    };
    while (sees_letter() || sees_angle()) argument = times(std::move(argument), power());
    const bool divides = next(1).is_operand() && next(1).type != Token::Unit && !next().after_space;
    if (sees(Token::Slash) && divides) {
      ++at_;
      ask_about(Op::Divide);
    }
    return argument;
  }

  std::string_view line_;
  std::vector<Token> tokens_;
  bool in_formula_;
  std::size_t at_ = 0;
  int depth_ = 0;
  int open_bars_ = 0;
};

}  // namespace

Expr parse_value(std::string_view line, Dialect dialect, std::vector<Variable>& variables) {
  return Parser(line, tokenize(line, dialect, variables), dialect.formula).whole();
}

}  // namespace misstep
