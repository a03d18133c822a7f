#include "importing/stack/code.hpp"

#include <array>
#include <utility>

#include "base/strings.hpp"
#include "importing/skip.hpp"

namespace misstep::importing {
namespace {

struct Token {
  enum Type : std::uint8_t { Number, Name, String, Sign, End };
  Type type;
  std::string text{};
  bool starts_line = false;
  std::size_t at = 0;
};

/// How strongly an operator holds what is on each side of it, as in Maxima's manual.
struct Binding {
  std::string_view sign;
  int left, right;
};

constexpr auto bindings = std::to_array<Binding>(
    {{":", 180, 20},  {":=", 180, 20}, {"^", 140, 139},     {"**", 140, 139}, {"^^", 140, 139},
     {".", 130, 129}, {"*", 120, 120}, {"/", 120, 120},     {"+", 100, 100},  {"-", 100, 100},
     {"=", 80, 80},   {"#", 80, 80},   {"<", 80, 80},       {"<=", 80, 80},   {">", 80, 80},
     {">=", 80, 80},  {"and", 65, 65}, {"nounand", 65, 65}, {"or", 60, 60},   {"nounor", 60, 60}});

class Scanner {
 public:
  explicit Scanner(std::string_view source) : source_(source) {}

  std::string comments;

  Token next() {
    const std::size_t before = at_;
    skip_space();
    Token token{Token::Sign, "", contains(source_.substr(before, at_ - before), '\n'), at_};
    if (at_ >= source_.size()) {
      token.type = Token::End;
    } else if (is_digit(peek()) || (peek() == '.' && is_digit(peek(1)))) {
      token.type = Token::Number;
      token.text = number();
    } else if (is_name_character(peek())) {
      token.type = Token::Name;
      token.text = take_while(is_name_character);
    } else if (peek() == '"') {
      token.type = Token::String;
      token.text = string();
    } else {
      const bool is_pair = contains(split(":= ** ^^ <= >= !!", ' '), source_.substr(at_, 2));
      token.text = source_.substr(at_, is_pair ? 2 : 1);
      at_ += token.text.size();
    }
    return token;
  }

 private:
  static bool is_name_character(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '%' || !is_ascii(c);
  }
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < source_.size() ? source_[at_ + ahead] : '\0';
  }

  std::string take_while(bool (*fits)(char)) {
    std::string taken;
    while (fits(peek())) taken += source_[at_++];
    return taken;
  }

  void skip_space() {
    while (at_ < source_.size()) {
      if (source_.substr(at_).starts_with("/*")) {
        const std::size_t end = std::min(source_.find("*/", at_ + 2), source_.size());
        comments.append(source_.substr(at_ + 2, end - at_ - 2)).append("\n");
        at_ = std::min(end + 2, source_.size());
      } else if (source_.substr(at_).starts_with("\u00A0")) {
        at_ += 2;
      } else if (contains(std::string_view(" \t\r\n"), peek())) {
        ++at_;
      } else {
        return;
      }
    }
  }

  std::string number() {
    std::string text = take_while(is_digit);
    if (peek() == '.' && is_digit(peek(1))) {
      ++at_;
      text += '.' + take_while(is_digit);
    }
    const std::size_t sign = peek(1) == '-' || peek(1) == '+' ? 1 : 0;
    if (lower(peek()) != 'e' || !is_digit(peek(1 + sign))) return text;
    text += source_.substr(at_, 1 + sign);
    at_ += 1 + sign;
    return text + take_while(is_digit);
  }

  std::string string() {
    std::string text;
    for (++at_; at_ < source_.size() && peek() != '"'; ++at_) {
      if (peek() == '\\' && at_ + 1 < source_.size()) ++at_;
      text += peek();
    }
    at_ = std::min(at_ + 1, source_.size());
    return text;
  }

  std::string_view source_;
  std::size_t at_ = 0;
};

Code made_of(Code::Type type, std::string text, Code first) {
  Code code{type, std::move(text)};
  code.args.push_back(std::move(first));
  return code;
}

class MaximaParser {
 public:
  explicit MaximaParser(std::string_view source)
      : source_(source), scanner_(source), token_(scanner_.next()) {}

  Program program() {
    Program read;
    while (token_.type != Token::End) {
      if (take(";") || take("$")) continue;
      read.statements.push_back(statement());
      if (!token_.starts_line && token_.type != Token::End && !is_at(";") && !is_at("$")) fail();
    }
    read.comments = std::move(scanner_.comments);
    return read;
  }

 private:
  /// The tree is never deeper, however its depth comes about.
  static constexpr int deepest = 150;

  [[noreturn]] void fail() const {
    constexpr std::size_t shown = 40;
    const std::size_t line = token_.at == 0 ? 0 : source_.rfind('\n', token_.at - 1) + 1;
    std::size_t end = std::min(source_.find('\n', token_.at), source_.size());
    std::size_t begin = std::max(line, token_.at - std::min(token_.at, shown));
    end = std::min(end, token_.at + shown);
    while (begin < end && !starts_character(source_[begin])) ++begin;
    while (end < source_.size() && !starts_character(source_[end])) ++end;
    throw Skip("unread-formula", {{"text", std::string(trim(source_.substr(begin, end - begin)))}});
  }

  [[nodiscard]] bool is_at(std::string_view word) const {
    return token_.type != Token::String && token_.text == word;
  }
  Token advance() { return std::exchange(token_, scanner_.next()); }
  bool take(std::string_view word) { return is_at(word) && (advance(), true); }
  void expect(std::string_view word) {
    if (!take(word)) fail();
  }

  /// "a: b, simp" is "a: ev(b, simp)".
  Code statement() {
    Code code = expression(0, 0);
    if (!is_at(",")) return code;
    Code& value = code.is_operator(":") ? code.args[1] : code;
    value = made_of(Code::Call, "ev", std::move(value));
    while (take(",")) value.args.push_back(expression(0, 0));
    return code;
  }

  Code items(Code code, std::string_view closer, int depth) {
    while (!take(closer)) {
      code.args.push_back(expression(0, depth));
      if (!is_at(closer)) expect(",");
    }
    return code;
  }

  Code conditional(int depth) {
    Code code = made_of(Code::If, "", expression(45, depth));
    expect("then");
    code.args.push_back(expression(0, depth));
    if (depth > deepest) throw Skip("nested-too-deeply");
    if (take("elseif")) {
      code.args.push_back(conditional(depth + 1));
    } else if (take("else")) {
      code.args.push_back(expression(0, depth));
    }
    return code;
  }

  Code loop(int depth) {
    Code code{Code::For, advance().text, {{Code::Sequence}}};
    if (take("in")) {
      code.args.push_back(expression(45, depth));
    } else {
      code.args.resize(4, {Code::Number, "1"});
      if (take(":") || take("from")) code.args[1] = expression(45, depth);
      if (take("step")) code.args[3] = expression(45, depth);
      expect("thru");
      code.args[2] = expression(45, depth);
      if (take("step")) code.args[3] = expression(45, depth);
    }
    expect("do");
    code.args[0] = expression(0, depth);
    return code;
  }

  Code operand(int depth) {
    if (take("(")) {
      Code inner = items({Code::Sequence}, ")", depth);
      return inner.args.size() == 1 ? Code(std::move(inner.args[0])) : std::move(inner);
    }
    if (take("[")) return items({Code::List}, "]", depth);
    if (take("{")) return items({Code::Set}, "}", depth);
    if (take("if")) return conditional(depth);
    if (take("for")) return loop(depth);
    if (is_at("while") || is_at("unless")) throw Skip("unknown-function", {{"name", token_.text}});
    if (take("+")) return expression(134, depth);
    for (const auto& [sign, strength] : {std::pair{"-", 134}, {"not", 70}, {"'", 190}}) {
      if (take(sign)) return made_of(Code::Operator, sign, expression(strength, depth));
    }
    if (token_.type == Token::Sign || token_.type == Token::End) fail();
    const Token token = advance();
    if (token.type != Token::Name)
      return {token.type == Token::Number ? Code::Number : Code::String, token.text};
    return !token_.starts_line && take("(") ? items({Code::Call, token.text}, ")", depth)
                                            : Code{Code::Name, token.text};
  }

  Code expression(int strength, int depth) {
    if (++depth > deepest) throw Skip("nested-too-deeply");
    Code left = operand(depth);
    for (int length = height_of(left);; ++length) {
      if (depth + length > deepest) throw Skip("nested-too-deeply");
      const auto* binding =
          std::ranges::find_if(bindings, [this](const Binding& each) { return is_at(each.sign); });
      if (!token_.starts_line && take("[")) {
        left = items(made_of(Code::Index, "", std::move(left)), "]", depth);
      } else if (take("!")) {
        left = made_of(Code::Call, "factorial", std::move(left));
      } else if (binding != bindings.end() && binding->left > strength) {
        left = made_of(Code::Operator, advance().text, std::move(left));
        left.args.push_back(expression(binding->right, depth));
      } else {
        return left;
      }
      length = std::max(length, height_of(left.args.back()));
    }
  }

  static int height_of(const Code& code) {
    int height = 0;
    for (const Code& arg : code.args) height = std::max(height, height_of(arg) + 1);
    return height;
  }

  std::string_view source_;
  Scanner scanner_;
  Token token_;
};

}  // namespace

Program parse_maxima(std::string_view source) {
  constexpr std::size_t longest = 100'000;
  if (source.size() > longest) throw Skip("too-long");
  return MaximaParser(source).program();
}

Code parse_expression(std::string_view source) {
  Program program = parse_maxima(source);
  if (program.statements.size() != 1) throw Skip("unread-formula", {{"text", std::string(source)}});
  return std::move(program.statements[0]);
}

}  // namespace misstep::importing
