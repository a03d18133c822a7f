#include "math/formula_parser.hpp"

#include <array>

#include "base/strings.hpp"

namespace misstep {
namespace {

/// Letters of any script may name a step. Lead bytes C2, C3 and E2 hold symbols such as ² × − and √.
bool starts_name(char c) {
  return is_letter(c) || c == '_' || (!is_ascii(c) && !contains(std::string_view("\xC2\xC3\xE2"), c));
}
bool continues_name(char c) { return starts_name(c) || is_digit(c); }

class FormulaParser {
 public:
  explicit FormulaParser(std::string_view text) : text_(text) {}

  Expr whole() {
    Expr expr = either();
    if (peek() == '\0' && at_ >= text_.size()) return expr;
    if (peek() == ')') fail(complaint("closes-nothing"));
    if (peek() == '=') fail(complaint("single-equals"));
    if (peek() == ',') fail(complaint("stray-comma"));
    if (continues_name(peek()) || peek() == '(') fail(complaint("no-operator"));
    fail_on_symbol();
  }

 private:
  [[noreturn]] void fail(const Complaint& wrong) const {
    throw FormulaError({position(), position() + 1}, wrong);
  }

  [[noreturn]] void fail_on_symbol() const {
    std::size_t end = at_ + 1;
    while (end < text_.size() && !starts_character(text_[end])) ++end;
    fail(complaint("stray-symbol", {{"symbol", std::string(text_.substr(at_, end - at_))}}));
  }

  [[nodiscard]] int position() const { return static_cast<int>(at_); }
  [[nodiscard]] char ahead(std::size_t offset = 0) const {
    return at_ + offset < text_.size() ? text_[at_ + offset] : '\0';
  }

  char peek() {
    while (ahead() == ' ' || ahead() == '\n' || ahead() == '\t') ++at_;
    return ahead();
  }

  bool take(std::string_view token) {
    peek();
    if (!text_.substr(at_).starts_with(token)) return false;
    if (is_letter(token[0]) && continues_name(ahead(token.size()))) return false;
    at_ += token.size();
    return true;
  }

  Expr either() {
    Expr left = both();
    while (take("or")) left = node(Op::Or, std::move(left), both());
    return left;
  }

  Expr both() {
    Expr left = comparison();
    while (take("and")) left = node(Op::And, std::move(left), comparison());
    return left;
  }

  std::optional<Op> take_comparison() {
    using enum Op;
    static constexpr std::array<std::pair<std::string_view, Op>, 6> signs{{{"<=", LessEqual},
                                                                           {">=", GreaterEqual},
                                                                           {"==", Equal},
                                                                           {"!=", NotEqual},
                                                                           {"<", Less},
                                                                           {">", Greater}}};
    for (const auto& [sign, op] : signs) {
      if (take(sign)) return op;
    }
    return std::nullopt;
  }

  Expr comparison() {
    Expr left = sum();
    std::optional<Expr> chain;
    while (const auto op = take_comparison()) {
      Expr right = sum();
      Expr link = node(*op, std::move(left), right);
      chain = chain ? node(Op::And, std::move(*chain), std::move(link)) : std::move(link);
      left = std::move(right);
    }
    return chain ? std::move(*chain) : left;
  }

  Expr sum() {
    Expr left = product();
    while (peek() == '+' || peek() == '-') {
      const Op op = text_[at_++] == '+' ? Op::Add : Op::Subtract;
      left = node(op, std::move(left), product());
    }
    return left;
  }

  Expr product() {
    Expr left = signed_power();
    while (peek() == '*' || peek() == '/') {
      const Op op = text_[at_++] == '*' ? Op::Multiply : Op::Divide;
      left = node(op, std::move(left), signed_power());
    }
    return left;
  }

  Expr signed_power() {
    if (++depth_ > max_formula_depth) {
      fail(complaint("deep-formula", {{"most", std::to_string(max_formula_depth)}}));
    }
    Expr expr;
    if (take("-")) {
      expr = node(Op::Negate, signed_power());
    } else if (take("+")) {
      expr = signed_power();
    } else {
      expr = atom();
      while (take("[")) {
        for (Expr& index : items_until("]", position() - 1))
          expr = node(Op::Item, std::move(expr), std::move(index));
      }
      if (take("^") || take("**")) expr = node(Op::Power, std::move(expr), signed_power());
    }
    --depth_;
    return expr;
  }

  Expr atom() {
    const char first = peek();
    const int begin = position();
    if (take("(")) {
      Expr inner = either();
      close(")", begin);
      return inner;
    }
    if (take("[")) return list_of(items_until("]", begin));
    if (take("{")) return list_of(take("}") ? std::vector<Expr>() : items_until("}", begin));
    if (at_ >= text_.size()) fail(complaint("formula-ends-early"));
    const bool numeric = is_digit(first) || (first == '.' && is_digit(ahead(1)));
    if (!numeric && !starts_name(first)) fail_on_symbol();
    Expr expr = numeric ? number() : name();
    expr.span = {begin, position()};
    if (!numeric && take("(")) expr.args = items_until(")", position() - 1);
    return expr;
  }

  std::vector<Expr> items_until(std::string_view closer, int opened) {
    std::vector<Expr> items;
    do {
      items.push_back(either());
    } while (take(","));
    close(closer, opened);
    return items;
  }

  void close(std::string_view closer, int opened) {
    if (take(closer)) return;
    if (continues_name(peek()) || peek() == '(') fail(complaint("no-operator"));
    if (at_ < text_.size()) fail_on_symbol();
    throw FormulaError({opened, opened + 1}, complaint("unclosed-bracket"));
  }

  std::string take_while(bool (*belongs)(char)) {
    const std::size_t begin = at_;
    while (belongs(ahead())) ++at_;
    return std::string(text_.substr(begin, at_ - begin));
  }

  Expr name() { return named(Op::Name, take_while(continues_name)); }

  Expr number() {
    std::string digits = take_while(is_digit);
    int exponent = 0;
    if (ahead() == '.') {
      ++at_;
      const std::string fraction = take_while(is_digit);
      digits += fraction;
      exponent = -static_cast<int>(fraction.size());
    }
    const bool has_sign = ahead(1) == '-' || ahead(1) == '+';
    if (lower(ahead()) == 'e' && is_digit(ahead(has_sign ? 2 : 1))) {
      const int sign = ahead(1) == '-' ? -1 : 1;
      at_ += has_sign ? 2 : 1;
      const std::string power = take_while(is_digit);
      if (power.size() > 3) fail(complaint("huge-power"));
      exponent += sign * std::stoi(power);
    }
    return literal(make_decimal(std::move(digits), exponent));
  }

  std::string_view text_;
  std::size_t at_ = 0;
  int depth_ = 0;
};

}  // namespace

Expr parse_formula(std::string_view text) {
  if (text.size() > max_formula_bytes) {
    throw FormulaError({0, 1}, complaint("long-formula", {{"most", std::to_string(max_formula_bytes)}}));
  }
  return FormulaParser(text).whole();
}

bool is_formula_name(std::string_view text) {
  return !text.empty() && starts_name(text[0]) && std::ranges::all_of(text, continues_name) &&
         text != "and" && text != "or";
}

}  // namespace misstep
