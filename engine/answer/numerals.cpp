#include "answer/numerals.hpp"

#include <fmt/format.h>

#include "answer/characters.hpp"
#include "answer/message.hpp"
#include "answer/words.hpp"
#include "base/strings.hpp"
#include "math/doubles.hpp"
#include "math/limits.hpp"

namespace misstep {
namespace {

/// A run of digits, and the mark that stands before it.
struct Group {
  char mark;
  std::string_view digits;
};
using Groups = std::span<const Group>;

/// 1,234,567 or the Indian 12,34,567: one mark throughout, and no leading zero.
bool well_grouped(Groups groups) {
  if (groups.size() == 1) return true;
  const std::string_view first = groups[0].digits;
  if (first.empty() || first.size() > 3 || first[0] == '0' || groups.back().digits.size() != 3) return false;
  const std::size_t width =
      groups[1].mark == ',' && groups[1].digits.size() == 2 && first.size() <= 2 ? 2 : 3;
  return std::ranges::all_of(groups.subspan(1), [&](const Group& group) {
    return group.mark == groups[1].mark && (&group == &groups.back() || group.digits.size() == width);
  });
}

std::string joined(Groups groups) {
  std::string digits;
  for (const Group& group : groups) digits += group.digits;
  return digits;
}

class NumeralReader {
 public:
  NumeralReader(std::string_view text, std::size_t& at, const NumeralContext& context)
      : text_(text), at_(at), begin_(at), context_(context) {}

  Expr read() {
    const std::string_view first = digits_at(at_);
    at_ += first.size();
    if (text_.substr(at_).starts_with(fraction_slash)) return fraction(first, fraction_slash.size());
    if (!first.empty() && !context_.single) {
      if (auto part = fraction_after_whole()) return node(Op::Add, whole(first), std::move(*part));
    }
    ask_about_raised_point(first);
    if (!separates(char_at(at_))) return scaled(std::string(first), 0);
    std::vector<Group> groups{{'\0', first}};
    while (continues(groups)) {
      groups.push_back({text_[at_], digits_at(at_ + 1)});
      at_ += 1 + groups.back().digits.size();
    }
    const std::size_t point = decimal_mark(groups);
    const Groups decimals = Groups(groups).subspan(point);
    const bool spaced_decimals =
        decimals.size() < 2 ||
        std::ranges::all_of(
            decimals.subspan(1), [](const Group& g) { return g.mark != '.' && g.mark != ','; });
    if (!well_grouped(Groups(groups).first(point)) || !spaced_decimals)
      refuse("bad-grouping", {{"number", typed()}});
    // The point of "5." belongs to the number, unless it marks repeating digits as in 13.(3).
    if (decimals.empty() && char_at(at_) == '.' && char_at(at_ + 1) != '(') ++at_;
    return scaled(joined(groups), -static_cast<int>(joined(decimals).size()));
  }

 private:
  [[nodiscard]] char char_at(std::size_t at) const { return at < text_.size() ? text_[at] : '\0'; }
  [[nodiscard]] std::string typed() const { return std::string(text_.substr(begin_, at_ - begin_)); }
  static Expr whole(std::string_view digits) { return literal(make_decimal(std::string(digits), 0)); }

  [[nodiscard]] std::string_view digits_at(std::size_t at) const {
    std::size_t end = at;
    while (is_digit(char_at(end))) ++end;
    return at < text_.size() ? text_.substr(at, end - at) : "";
  }

  [[nodiscard]] bool is_hangul_at(std::size_t at) const { return begins_hangul(char_at(at)); }

  [[nodiscard]] bool separates(char c) const {
    return c == '.' || c == ' ' || c == '\'' || c == '_' || (c == ',' && !context_.comma_separates);
  }

  [[nodiscard]] bool continues(const std::vector<Group>& groups) const {
    const char mark = char_at(at_);
    const std::size_t length = digits_at(at_ + 1).size();
    if (!separates(mark) || length == 0) return false;
    if (mark != ' ') return true;
    if (text_.substr(at_).starts_with(" 1/")) return false;
    // A space groups digits only in threes; otherwise it stands between two numbers.
    const bool in_decimals =
        std::ranges::any_of(groups, [](const Group& g) { return g.mark == '.' || g.mark == ','; });
    if (in_decimals)
      return groups.back().digits.size() == 3 && length <= 3 && char_at(at_ + 1 + length) != '.';
    return length == 3 && groups.back().digits.size() <= 3;
  }

  /// The index of the group that the decimal mark stands before, or the number of groups if there is none.
  [[nodiscard]] std::size_t decimal_mark(const std::vector<Group>& groups) const {
    std::size_t last = groups.size() - 1;
    while (last > 0 && groups[last].mark != '.' && groups[last].mark != ',') --last;
    if (last == 0 || std::ranges::count(groups, groups[last].mark, &Group::mark) > 1) return groups.size();
    if (groups[last].mark == ',' && groups.size() == 2 && well_grouped(groups)) {
      // Korean has no decimal comma.
      if (context_.count || is_hangul_at(at_) || (char_at(at_) == ' ' && is_hangul_at(at_ + 1)))
        return groups.size();
      refuse("ambiguous", {{"typed", typed()},
                           {"first", joined(groups)},
                           {"second", std::string(groups[0].digits) + '.' + std::string(groups[1].digits)}});
    }
    return last;
  }

  /// Older British print writes 0·25 for 0.25.
  void ask_about_raised_point(std::string_view first) {
    constexpr std::string_view dot = "·";
    if (first.empty() || !text_.substr(at_).starts_with(dot) || context_.single) return;
    const std::string second(digits_at(at_ + dot.size()));
    const char next = char_at(at_ + dot.size() + second.size());
    const bool in_a_product = contains(std::string_view("^.!"), next) ||
                              text_.substr(at_ + dot.size() + second.size()).starts_with(dot);
    if (second.empty() || (first != "0" && (context_.in_formula || in_a_product || begin_ > 1))) return;
    at_ += dot.size() + second.size();
    refuse("ambiguous", {{"typed", typed()},
                         {"first", std::string(first) + '.' + second},
                         {"second", std::string(first) + " × " + second}});
  }

  Expr fraction(std::string_view top, std::size_t slash_length) {
    const std::string_view bottom = digits_at(at_ + slash_length);
    at_ += slash_length + bottom.size();
    if (bottom.empty()) refuse("ends-early", {{"after", typed()}});
    return node(Op::Divide, whole(top), whole(bottom));
  }

  /// The 1/3 of 13 1/3.
  std::optional<Expr> fraction_after_whole() {
    std::size_t at = at_;
    while (char_at(at) == ' ') ++at;
    const std::string_view top = digits_at(at);
    if (top.empty()) return std::nullopt;
    at += top.size();
    const bool one_sign = text_.substr(at).starts_with(fraction_slash);
    const std::size_t slash_length = one_sign ? fraction_slash.size() : 1;
    const std::string_view bottom = digits_at(at + slash_length);
    if ((!one_sign && char_at(at) != '/') || bottom.empty()) return std::nullopt;
    const char next = char_at(at + slash_length + bottom.size());
    const bool proper = top[0] != '0' && whole(top).number.value < whole(bottom).number.value;
    if (!proper || next == '.' || next == '^') return std::nullopt;
    const std::string before = typed();
    at_ = at;
    Expr part = fraction(top, slash_length);
    const std::string written = std::string(top) + '/' + std::string(bottom);
    if (!one_sign && top.size() == 3) {
      refuse("ambiguous",
             {{"typed", typed()}, {"first", before + " + " + written}, {"second", before + written}});
    }
    return part;
  }

  /// 2e-2x is 0.02x to a program, and 2e - 2x on paper.
  void ask_about_e(std::size_t letter, std::string_view power) const {
    const std::string_view rest = trim(text_.substr(at_));
    const bool before_a_factor =
        !rest.empty() && (is_letter(rest[0]) || rest[0] == '(' || rest[0] == '\xCE' || rest[0] == '\xCF');
    if (!context_.in_formula || text_[letter] != 'e' || !before_a_factor) return;
    const std::string front(trim(text_.substr(begin_, letter - begin_)));
    const std::string sign(text_.substr(letter + 1, at_ - power.size() - letter - 1));
    refuse("ambiguous", {{"typed", typed()},
                         {"first", fmt::format("{}·10^({}{})", front, sign, power)},
                         {"second", fmt::format("{}·e {} {}", front, sign.empty() ? "·" : sign, power)}});
  }

  /// The power of ten of 4.2e4, 4.2 E+4 or 4.2d4.
  int written_exponent() {
    const std::size_t letter = at_ + (char_at(at_) == ' ' ? 1 : 0);
    const char mark = lower(char_at(letter));
    if (mark != 'e' && (char_at(letter) != 'D' || letter != at_)) return 0;
    const char sign = char_at(letter + 1);
    const std::size_t first = letter + (sign == '-' || sign == '+' ? 2 : 1);
    const std::string_view digits = digits_at(first);
    if (digits.empty()) return 0;
    at_ = first + digits.size();
    if (separates(char_at(at_)) && char_at(at_) != ' ' && is_digit(char_at(at_ + 1))) {
      refuse("bad-grouping", {{"number", std::string(text_.substr(begin_))}});
    }
    ask_about_e(letter, digits);
    const double size = whole(digits).number.value;
    if (size > max_power_of_ten) refuse("too-large");
    return static_cast<int>(sign == '-' ? -size : size);
  }

  /// The power of ten of "3 million" or "3천만".
  int spoken_exponent() {
    static const auto roles = roles_from("10^");
    const std::size_t at = at_ + (char_at(at_) == ' ' ? 1 : 0);
    if (is_ascii(char_at(at)) && !(is_letter(char_at(at)) && is_letter(char_at(at + 1)))) return 0;
    for (const std::string_view role : roles) {
      if (const std::size_t length = word_at(text_, at, words(role))) {
        at_ = at + length;
        return std::stoi(std::string(role.substr(role.find('^') + 1))) + spoken_exponent();
      }
    }
    return 0;
  }

  Expr scaled(std::string digits, int exponent) {
    exponent += written_exponent();
    const bool is_korean = is_hangul_at(at_);
    const int spoken = spoken_exponent();
    Expr number = literal(make_decimal(std::move(digits), exponent + spoken));
    // 5만 2500 is one number.
    std::size_t end = at_ + (char_at(at_) == ' ' ? 1 : 0);
    if (!is_korean || spoken == 0 || !is_digit(char_at(end))) return number;
    Expr rest = read_numeral(text_, end,
                             {.comma_separates = context_.comma_separates, .single = true, .count = true});
    if (evaluate(rest) >= std::pow(10.0, spoken)) return number;
    at_ = end;
    return node(Op::Add, std::move(number), std::move(rest));
  }

  std::string_view text_;
  std::size_t& at_;
  std::size_t begin_;
  const NumeralContext& context_;
};

}  // namespace

Expr read_numeral(std::string_view text, std::size_t& at, const NumeralContext& context) {
  return NumeralReader(text, at, context).read();
}

}  // namespace misstep
