#include "answer/lexer.hpp"

#include <fmt/format.h>

#include <array>

#include "answer/message.hpp"
#include "answer/numerals.hpp"
#include "answer/words.hpp"
#include "base/strings.hpp"
#include "math/budget.hpp"

namespace misstep {
namespace {

/// A word with a fixed meaning.
struct Keyword {
  std::string_view spelling;
  Token::Type type;
  Op op = Op::Number;
  std::string_view letter{};  ///< of a Greek variable
  bool whole_word = false;
};

/// Keywords by their first byte, longest first.
const std::vector<Keyword>& keywords_from(char first) {
  static const auto index = [] {
    std::vector<Keyword> all{{"e", Token::Constant, Op::E},
                             {"√", Token::Function, Op::Sqrt},
                             {"∛", Token::Function, Op::Cbrt},
                             {"phi", Token::Function, Op::Phi},
                             {"·", Token::Dot}};
    for (const Function& function : functions()) {
      if (function.op != Op::If && !is_calculus(function.op))
        all.push_back({function.name, Token::Function, function.op});
    }
    const std::initializer_list<std::pair<const char*, Token::Type>> spoken{
        {"+", Token::Plus},   {"-", Token::Minus},       {"*", Token::Times},
        {"/", Token::Slash},  {"÷", Token::Obelus},      {"^2", Token::Squared},
        {"^3", Token::Cubed}, {"square", Token::Square}, {"cubic", Token::Cubic}};
    for (const auto& [role, type] : spoken) {
      for (const auto word : words(role)) all.push_back({word, type, Op::Number, {}, true});
    }
    for (const auto word : words("sqrt")) all.push_back({word, Token::Function, Op::Sqrt});
    for (const auto word : words("pi")) all.push_back({word, Token::Constant, Op::Pi});
    for (const auto pair : words("letter")) {
      const auto halves = split(pair, ' ');
      all.push_back({halves[0], Token::Variable, Op::Local, halves[1]});
    }
    std::ranges::stable_sort(all, std::greater{},
                             [](const Keyword& keyword) { return keyword.spelling.size(); });
    std::array<std::vector<Keyword>, 256> by_first;
    for (const Keyword& keyword : all)
      by_first[static_cast<unsigned char>(keyword.spelling[0])].push_back(keyword);
    return by_first;
  }();
  return index[static_cast<unsigned char>(lower(first))];
}

/// x1, x_1 and x₁ are one name, and so are theta and θ.
std::vector<std::string> spellings_of(const std::string& name) {
  const std::size_t stem_end = std::min(name.find_first_of("_0123456789", 1), name.size());
  const std::string stem = name.substr(0, stem_end);
  const std::string index = name.substr(stem_end + (name[stem_end] == '_' ? 1 : 0));
  std::vector<std::string> stems{stem};
  for (const auto pair : words("letter")) {
    const auto halves = split(pair, ' ');
    if (contains(halves, stem)) stems.assign(halves.begin(), halves.end());
  }
  std::vector<std::string> spellings;
  for (const std::string& written : stems) {
    spellings.push_back(written + index);
    if (!index.empty()) spellings.push_back(fmt::format("{}_{}", written, index));
  }
  return spellings;
}

class Lexer {
 public:
  Lexer(std::string_view line, Dialect dialect, std::vector<Variable>& variables)
      : line_(line), dialect_(dialect), variables_(variables) {
    for (std::size_t slot = 0; slot < variables.size(); ++slot) {
      const std::string& name = variables[slot].name;
      if (name.size() == 1) {
        if (!dialect.any_letter) spellings_.emplace_back(name, slot);
        continue;
      }
      for (std::string& spelling : spellings_of(name)) spellings_.emplace_back(std::move(spelling), slot);
    }
  }

  std::vector<Token> run() {
    Budget::spend(500 + 100 * std::ssize(line_));
    tokens_.reserve(line_.size() + 1);
    for (; at_ < line_.size();) {
      if (line_[at_] == ' ' || is_at_maxima_constant()) {
        ++at_;
      } else if (is_digit(line_[at_]) || (line_[at_] == '.' && is_digit(char_at(at_ + 1)))) {
        numeral();
      } else if (!sign() && !word()) {
        refuse_here();
      }
    }
    push(Token::End, 0);
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] char char_at(std::size_t at) const { return at < line_.size() ? line_[at] : '\0'; }
  [[nodiscard]] Token::Type previous() const { return tokens_.empty() ? Token::End : tokens_.back().type; }
  [[nodiscard]] bool in_formula() const { return dialect_.formula; }

  /// STACK's questions tell students to type %pi, %e and %i.
  [[nodiscard]] bool is_at_maxima_constant() const {
    return line_[at_] == '%' && word_at(line_, at_ + 1, {"pi", "e", "i"}) > 0;
  }

  [[nodiscard]] std::size_t past_spaces(std::size_t at) const {
    return std::min(line_.find_first_not_of(' ', at), line_.size());
  }

  [[nodiscard]] std::size_t character_end(std::size_t at) const {
    for (++at; at < line_.size() && !starts_character(line_[at]);) ++at;
    return at;
  }

  void push(Token::Type type, std::size_t length, Expr leaf = {}) {
    const Span span{static_cast<int>(at_), static_cast<int>(at_ + length)};
    leaf.span = span;
    tokens_.push_back({type, at_ > 0 && line_[at_ - 1] == ' ', span, std::move(leaf)});
    at_ += length;
  }

  void numeral() {
    const bool single =
        previous() == Token::Caret || previous() == Token::Slash || previous() == Token::Underscore;
    std::size_t end = at_;
    Expr number = read_numeral(line_, end,
                               {!in_list_.empty() && in_list_.back(), single, dialect_.count, in_formula()});
    // 5C2, as calculators have it.
    if (char_at(end) == 'C' && is_digit(char_at(end + 1)) && !dialect_.any_letter) {
      ++end;
      number = node(Op::Choose, std::move(number),
                    read_numeral(line_, end, {.comma_separates = true, .single = true}));
    }
    push(Token::Number, end - at_, std::move(number));
  }

  bool sign() {
    static constexpr std::string_view signs = "+-*/^!_,|()[]";
    static constexpr std::array types{
        Token::Plus,  Token::Minus, Token::Times, Token::Slash, Token::Caret, Token::Bang, Token::Underscore,
        Token::Comma, Token::Bar,   Token::Open,  Token::Close, Token::Open,  Token::Close};
    const std::size_t which = signs.find(line_[at_]);
    if (which == std::string_view::npos) return false;
    if (types[which] == Token::Open) {
      // Calculators give log, round and arctan a second argument, and (2,5) on its own is a pair.
      using enum Op;
      const Op op = previous() == Token::Function ? tokens_.back().leaf.op : Number;
      const bool whole_line = at_ == 0 && line_.find_first_not_of("0123456789,-", 1) == line_.size() - 1;
      in_list_.push_back(whole_line || contains(std::array{Min, Max, Mod, Power, Round, Atan, Choose}, op) ||
                         (op == Ln && !spelled_at(line_, tokens_.back().span.begin, "ln")) ||
                         (op == Sqrt && spelled_at(line_, tokens_.back().span.begin, "root")));
    }
    if (types[which] == Token::Close && !in_list_.empty()) in_list_.pop_back();
    const bool stars = line_.substr(at_).starts_with("**");
    push(stars ? Token::Caret : types[which], stars ? 2 : 1);
    return true;
  }

  [[nodiscard]] const Keyword* keyword() const {
    for (const Keyword& keyword : keywords_from(line_[at_])) {
      if (!spelled_at(line_, at_, keyword.spelling)) continue;
      const std::size_t end = at_ + keyword.spelling.size();
      if (keyword.whole_word && word_at(line_, at_, {keyword.spelling}) == 0) continue;
      if (keyword.type == Token::Variable && !dialect_.any_letter) continue;
      if (keyword.op == Op::Phi && (char_at(end) != '(' || (in_formula() && line_[at_] == 'p'))) continue;
      if (keyword.op == Op::E && (line_[at_] != 'e' || (!in_formula() && is_letter(char_at(end))))) continue;
      // "log2(8)" and "log2 8" name a base, but "log2" and "log25" are logarithms of 2 and of 25.
      const char next = char_at(past_spaces(end));
      const bool has_argument = next == '(' || is_letter(next) || (is_digit(next) && char_at(end) == ' ');
      if (is_digit(keyword.spelling.back()) && !has_argument) continue;
      return &keyword;
    }
    return nullptr;
  }

  bool word() {
    // In most typefaces a capital I looks like the l of ln.
    if (line_.substr(at_).starts_with("In(") && std::ranges::count(variables_, "I", &Variable::name) == 0) {
      push(Token::Function, 2, node(Op::Ln));
      return true;
    }
    if (line_.substr(at_).starts_with("C(") && line_.find(',', at_) < line_.find(')', at_)) {
      push(Token::Function, 1, node(Op::Choose));
      return true;
    }
    const Keyword* fixed = keyword();
    const std::size_t fixed_length = fixed != nullptr ? fixed->spelling.size() : 0;
    if (in_formula() ? declared_variable(fixed_length) : unit(fixed_length)) return true;
    if (fixed != nullptr && fixed->type == Token::Variable) return new_variable(fixed->letter, fixed_length);
    if (fixed != nullptr) {
      const bool common =
          dialect_.common_log && fixed->spelling == "log" && char_at(at_ + fixed_length) != '_';
      push(fixed->type, fixed_length, node(common ? Op::Log10 : fixed->op));
      return true;
    }
    if (dialect_.complex && (line_[at_] == 'i' || line_[at_] == 'j')) {
      push(Token::Constant, 1, node(Op::I));
      return true;
    }
    const std::string_view character = line_.substr(at_, character_end(at_) - at_);
    const bool greek = character[0] == '\xCE' || character[0] == '\xCF';
    if (dialect_.any_letter && (is_letter(character[0]) || greek))
      return new_variable(character, character.size());
    // The x of 32x32x3 and of 4.2 x 10^4.
    const bool after_value = previous() == Token::Number || previous() == Token::Close;
    const char next = char_at(past_spaces(at_ + 1));
    if (lower(character[0]) != 'x' || !after_value || (!is_digit(next) && (next != '(' || in_formula())))
      return false;
    push(Token::Times, 1);
    return true;
  }

  bool declared_variable(std::size_t at_least) {
    const std::pair<std::string, std::size_t>* best = nullptr;
    // A phone capitalises on its own, so T is t unless both are variables.
    const auto rank = [this](const std::string& spelling) {
      return 2 * spelling.size() + (line_.substr(at_).starts_with(spelling) ? 1 : 0);
    };
    for (const auto& entry : spellings_) {
      if (entry.first.size() < at_least || !spelled_at(line_, at_, entry.first)) continue;
      if (best == nullptr || rank(entry.first) > rank(best->first)) best = &entry;
    }
    if (best == nullptr ||
        (rank(best->first) % 2 == 0 && (dialect_.any_letter || best->first.size() == at_least)))
      return false;
    push(Token::Variable, best->first.size(),
         named(Op::Local, variables_[best->second].name, static_cast<int>(best->second)));
    return true;
  }

  bool new_variable(std::string_view letter, std::size_t length) {
    std::string name(letter);
    const auto indexes = [this](std::size_t at) { return is_digit(char_at(at)) || is_letter(char_at(at)); };
    if (char_at(at_ + length) == '_' && indexes(at_ + length + 1)) {
      const bool numbered = is_digit(line_[at_ + length + 1]);
      name += line_[at_ + length++];
      while (indexes(at_ + length) && is_digit(line_[at_ + length]) == numbered)
        name += line_[at_ + length++];
    }
    const auto slot = std::ranges::find(variables_, name, &Variable::name) - variables_.begin();
    if (slot == std::ssize(variables_)) variables_.push_back({name});
    push(Token::Variable, length, named(Op::Local, std::move(name), static_cast<int>(slot)));
    return true;
  }

  /// The longest unit here: up to three words, and never the front of a longer English word.
  bool unit(std::size_t keyword_length) {
    constexpr std::size_t longest_name = 32;
    std::vector<std::size_t> ends;
    for (std::size_t end = at_; end < line_.size() && end - at_ < longest_name;) {
      const char c = line_[end];
      if (is_ascii(c) && !is_letter(c) && !contains(std::string_view(" _%$"), c)) break;
      end = character_end(end);
      if (c != ' ' && !(is_letter(c) && is_letter(char_at(end)))) ends.push_back(end);
    }
    for (auto end = ends.rbegin(); end != ends.rend() && *end - at_ >= keyword_length; ++end) {
      const std::string_view name = line_.substr(at_, *end - at_);
      const bool is_call = name.size() == keyword_length && char_at(*end) == '(';  // min(…), sec(…)
      if (is_call || !find_unit(name)) continue;
      push(Token::Unit, name.size(), named(Op::Name, std::string(name)));
      unit_power();
      return true;
    }
    return false;
  }

  /// The bare power of m2 and of s-1.
  void unit_power() {
    const bool negative = char_at(at_) == '-';
    const std::size_t digit = at_ + (negative ? 1 : 0);
    const char power = char_at(digit);
    if (power < (negative ? '1' : '2') || power > '4' || !is_letter(line_[at_ - 1])) return;
    if (digit + 1 < line_.size() && !contains(std::string_view(" /*)\xC2"), line_[digit + 1])) return;
    push(Token::Caret, 0);
    push(Token::Number, digit + 1 - at_, literal((negative ? -1 : 1) * (power - '0')));
  }

  [[noreturn]] void refuse_here() const {
    const auto in_word = [this](std::size_t at) { return is_letter(char_at(at)) || !is_ascii(char_at(at)); };
    std::size_t begin = at_;
    std::size_t end = character_end(at_);
    if (in_word(at_) || line_[at_] == '\\') {
      while (begin > 0 && is_letter(line_[begin - 1])) --begin;
      while (in_word(end)) ++end;
    }
    const std::string typed(line_.substr(begin, end - begin));
    if (!is_letter(line_[at_])) refuse("unknown-sign", {{"typed", typed}, {"line", std::string(line_)}});
    if (!in_formula() || variables_.empty()) refuse("unknown-word", {{"typed", typed}});
    std::vector<std::string_view> names;
    for (const Variable& variable : variables_) names.push_back(variable.name);
    refuse("unknown-variable", {{"typed", typed}, {"variables", fmt::format("{}", fmt::join(names, ", "))}});
  }

  std::string_view line_;
  Dialect dialect_;
  std::vector<Variable>& variables_;
  std::vector<std::pair<std::string, std::size_t>> spellings_;
  std::vector<Token> tokens_;
  std::vector<bool> in_list_;  ///< for each open bracket, whether commas separate arguments in it
  std::size_t at_ = 0;
};

}  // namespace

std::vector<Token> tokenize(std::string_view line, Dialect dialect, std::vector<Variable>& variables) {
  return Lexer(line, dialect, variables).run();
}

}  // namespace misstep
