#include "bank/markup.hpp"

#include "base/strings.hpp"

namespace misstep {
namespace {

std::size_t run_length(std::string_view text, std::size_t at) {
  return std::min(text.find_first_not_of(text[at], at), text.size()) - at;
}

/// Of the `code` that starts at `at`, or of its backticks alone if they are never closed.
std::size_t code_length(std::string_view markdown, std::size_t at) {
  const std::size_t ticks = run_length(markdown, at);
  for (std::size_t end = markdown.find('`', at + ticks); end != std::string_view::npos;
       end = markdown.find('`', end + run_length(markdown, end))) {
    if (run_length(markdown, end) == ticks) return end + ticks - at;
  }
  return ticks;
}

/// A character beside a run of asterisks, known by its first byte.
struct Neighbour {
  char lead = ' ';

  [[nodiscard]] bool is_among(std::string_view signs) const { return contains(signs, lead); }
  [[nodiscard]] bool is_space() const { return is_among(" \t\n"); }
  [[nodiscard]] bool is_hangul() const { return begins_hangul(lead); }
  /// Lead bytes CE and CF hold the Greek letters.
  [[nodiscard]] bool is_operand() const { return is_letter(lead) || is_digit(lead) || is_among("$\xCE\xCF"); }
};

/// Tells emphasis from arithmetic, run by run.
class Asterisks {
 public:
  explicit Asterisks(std::vector<Markup>& pieces) : pieces_(pieces) {}

  void add(std::string_view markdown, std::size_t at, std::size_t length) {
    std::size_t previous = at == 0 ? 0 : at - 1;
    while (previous > 0 && !starts_character(markdown[previous])) --previous;
    const Neighbour before{at == 0 ? ' ' : markdown[previous]};
    const Neighbour after{at + length < markdown.size() ? markdown[at + length] : ' '};
    const Markup::Type type = type_between(before, after, length);
    if (type == Markup::Opens) open_.insert(open_.end(), length, pieces_.size());
    if (type == Markup::Closes) open_.resize(open_.size() - length);
    pieces_.push_back({type, markdown.substr(at, length)});
  }

  /// What is still open was no emphasis.
  void end_paragraph() {
    for (const std::size_t piece : open_) pieces_[piece].type = Markup::Prose;
    open_.clear();
  }

 private:
  [[nodiscard]] Markup::Type type_between(Neighbour before, Neighbour after, std::size_t length) const {
    const bool awaited = length == 1 ? open_.size() % 2 == 1 : open_.size() >= length;
    // **M**ean and **bold**-faced end their emphasis; x**2 within bold type does not.
    const bool ends_bold = awaited && length > 1 && !is_digit(after.lead);
    const bool between_operands =
        (before.is_operand() || before.is_among(")]")) &&
        (after.is_operand() || after.is_among("([") || (after.lead == '-' && !awaited));
    if (between_operands && length <= 2 && !ends_bold) return Markup::Operator;
    if (awaited && !before.is_space() && !before.is_among("([")) return Markup::Closes;
    // A lone asterisk within Korean words multiplies, as in 가로*세로.
    if (length == 1 && (before.is_hangul() || before.is_operand())) return Markup::Operator;
    if (after.is_among(")],")) return Markup::Operator;
    return after.is_space() ? Markup::Prose : Markup::Opens;
  }

  std::vector<Markup>& pieces_;
  std::vector<std::size_t> open_;  ///< for each asterisk that awaits its partner, its piece
};

}  // namespace

std::optional<MathSpan> math_at(std::string_view markdown, std::size_t at) {
  if (markdown[at] != '$' || (at > 0 && markdown[at - 1] == '\\')) return std::nullopt;
  const std::string_view mark = markdown.substr(at).starts_with("$$") ? "$$" : "$";
  const std::size_t begin = at + mark.size();
  const std::size_t end = markdown.find(mark, begin);
  if (end == std::string_view::npos || end == begin) return std::nullopt;
  const std::string_view latex = markdown.substr(begin, end - begin);
  // "from $5 to $10" has prices in it, and no formula.
  const bool prices = trim(latex) != latex || (end + 1 < markdown.size() && is_digit(markdown[end + 1]));
  if (mark.size() == 1 && prices) return std::nullopt;
  return MathSpan{latex, latex.size() + 2 * mark.size(), mark.size() == 2};
}

std::vector<Markup> split_markup(std::string_view markdown) {
  std::vector<Markup> pieces;
  Asterisks asterisks(pieces);
  for (std::size_t at = 0; at < markdown.size(); at += pieces.back().text.size()) {
    const std::string_view rest = markdown.substr(at);
    if (rest.starts_with("\n\n")) asterisks.end_paragraph();
    if (const auto math = math_at(markdown, at)) {
      pieces.push_back({Markup::Math, rest.substr(0, math->length), *math});
    } else if (rest[0] == '`') {
      pieces.push_back({Markup::Code, rest.substr(0, code_length(markdown, at))});
    } else if (rest[0] == '*') {
      asterisks.add(markdown, at, run_length(markdown, at));
    } else {
      // A backslash takes the next character with it, so that \* and \` start nothing.
      pieces.push_back(
          {Markup::Prose, rest.substr(0, rest.find_first_of("$`*\\\n", rest[0] == '\\' ? 2 : 1))});
    }
  }
  asterisks.end_paragraph();
  return pieces;
}

}  // namespace misstep
