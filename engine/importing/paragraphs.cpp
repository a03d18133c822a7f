#include "importing/paragraphs.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

#include "base/strings.hpp"
#include "importing/latex.hpp"
#include "importing/skip.hpp"

namespace misstep::importing {
namespace {

constexpr std::string_view insert_opens = "\uE010";
constexpr std::string_view blank_opens = "\uE012";
constexpr std::string_view blank_closes = "\uE013";
constexpr std::string_view no_break_space = "\u00A0";

bool is_word_character(char c) { return is_letter(c) || is_digit(c); }

std::string with_braces(std::string text) {
  replace_all(text, blank_opens, "{{");
  replace_all(text, blank_closes, "}}");
  return text;
}

/// The author's own double braces must not open a blank.
std::string with_blanks(std::string text) {
  while (text.find("{{") != std::string::npos) replace_all(text, "{{", "{ {");
  return with_braces(std::move(text));
}

std::string between_dollars(const std::string& latex, bool displayed) {
  const std::string mark = displayed ? "$$" : "$";
  return mark + with_blanks(latex) + mark;
}

}  // namespace

std::string insert_mark(std::size_t index) { return fmt::format("{}{}{}", insert_opens, index, mark_closes); }
std::string box_mark(std::size_t box) { return fmt::format("{}{}{}", box_opens, box, mark_closes); }
std::string blank_for(std::string_view formula) {
  return fmt::format("{}{}{}", blank_opens, formula, blank_closes);
}

std::string Paragraphs::with_inserts(std::string_view text, bool in_formula) const {
  std::string whole;
  for (std::size_t at = text.find(insert_opens); at != std::string_view::npos; at = text.find(insert_opens)) {
    whole += text.substr(0, at);
    text.remove_prefix(at + insert_opens.size());
    std::size_t index = inserts_.size();
    std::from_chars(text.data(), text.data() + text.size(), index);
    if (index >= inserts_.size() || text.find(mark_closes) == std::string_view::npos) continue;
    text.remove_prefix(text.find(mark_closes) + mark_closes.size());
    const Insert& insert = inserts_[index];
    whole += !insert.is_latex ? insert.text
             : in_formula     ? '{' + insert.text + '}'
                              : between_dollars(insert.text, false);
  }
  return whole.append(text);
}

void Paragraphs::add_words(std::string_view words) {
  while (!words.empty()) words.remove_prefix(in_formula() ? add_to_formula(words) : add_piece(words));
}

std::size_t Paragraphs::open_formula(std::string_view rest) {
  for (const auto& [opener, closer] :
       {std::pair{"\\(", "\\)"}, {"\\[", "\\]"}, {"$$", "$$"}, {"[tex]", "[/tex]"}}) {
    if (!rest.starts_with(opener)) continue;
    std::tie(opener_, closer_) = std::tie(opener, closer);
    return opener_.size();
  }
  constexpr std::string_view begin = "\\begin";
  if (!rest.starts_with("\\begin{") || !contains(rest, '}')) return 0;
  opener_.clear();
  latex_ = rest.substr(0, rest.find('}') + 1);
  closer_ = "\\end" + latex_.substr(begin.size());
  return latex_.size();
}

std::size_t Paragraphs::add_to_formula(std::string_view rest) {
  if (!rest.starts_with(closer_)) {
    const std::string_view piece = rest.substr(0, rest[0] == '\\' ? 2 : 1);
    latex_ += piece;
    return piece.size();
  }
  const std::string closer = std::exchange(closer_, "");
  const bool starts_line = trim(line_).empty();
  add_formula(std::exchange(latex_, "") + (opener_.empty() ? closer : ""),
              opener_.empty() || opener_ == "\\[");
  if (opener_ == "$$" && starts_line) displayed_if_alone_ = trim(line_);
  return closer.size();
}

std::size_t Paragraphs::add_piece(std::string_view rest) {
  if (const std::size_t opened = open_formula(rest)) return opened;
  if (const std::size_t end =
          rest.starts_with(insert_opens) ? rest.find(mark_closes) : std::string_view::npos;
      end != std::string_view::npos) {
    add_markup(with_braces(with_inserts(rest.substr(0, end + mark_closes.size()), false)));
    return end + mark_closes.size();
  }
  const char c = rest[0];
  if (rest.starts_with(no_break_space) || (is_ascii(c) && c <= ' ')) {
    if (!line_.empty() && !line_.ends_with(' ')) line_ += ' ';
    return is_ascii(c) ? 1 : no_break_space.size();
  }
  const char last = line_.empty() ? ' ' : line_.back();
  const bool is_markup =
      contains(std::string_view("\\*`$"), c) || (c == '(' && last == ']') || (c == '{' && last == '{') ||
      (c == '_' && !(is_word_character(last) && rest.size() > 1 && is_word_character(rest[1]))) ||
      (line_.empty() && contains(std::string_view("#>+-~"), c));
  add_markup(is_markup ? std::string{'\\', c} : std::string{c});
  return 1;
}

void Paragraphs::add_markup(std::string_view markdown) {
  if (markdown.empty() || in_formula()) return;
  // What follows a formula at once would make a price, or a displayed formula, of it.
  if (line_.ends_with('$') && !line_.ends_with("\\$") &&
      (markdown[0] == '$' || markdown[0] == '{' || is_digit(markdown[0])))
    line_ += ' ';
  line_ += markdown;
}

void Paragraphs::add_formula(const std::string& latex, bool displayed) {
  if (latex.find(box_opens) != std::string::npos) throw Skip("box-in-formula");
  const std::string formula = with_inserts(for_katex(latex), true);
  if (formula.empty()) return;
  displayed ? add_block(between_dollars(formula, true)) : add_markup(between_dollars(formula, false));
}

void Paragraphs::add_code(std::string_view code, bool as_block) {
  std::string text = with_blanks(with_inserts(code, false));
  replace_all(text, no_break_space, " ");
  std::erase(text, '\r');
  if (trim(text).empty()) return add_words(text);
  std::string ticks(as_block ? 3 : 1, '`');
  while (text.find(ticks) != std::string::npos) ticks += '`';
  if (as_block)
    return add_block(
        fmt::format("{0}\n{1}\n{0}", ticks,
                    text.substr(0, text.find_last_not_of(" \t\n") + 1).substr(text.find_first_not_of('\n'))));
  std::ranges::replace(text, '\n', ' ');
  add_markup(fmt::format("{0}{1}{2}{1}{0}", ticks, ticks.size() > 1 ? " " : "", trim(text)));
}

void Paragraphs::add_block(std::string markdown) {
  if (!label_.empty() && trim(line_).empty() && markdown.starts_with("$$")) return add_markup(markdown);
  end_paragraph();
  blocks_.push_back(std::move(markdown));
}

void Paragraphs::add_label(const std::string& label) {
  end_paragraph();
  label_ += label;
}

void Paragraphs::end_paragraph() {
  if (in_formula()) {
    latex_ += ' ';
    return;
  }
  if (!displayed_if_alone_.empty() && trim(line_) == displayed_if_alone_)
    line_ = '$' + displayed_if_alone_ + '$';
  displayed_if_alone_.clear();
  if (!trim(line_).empty()) blocks_.push_back(std::exchange(label_, "") + std::string(trim(line_)));
  line_.clear();
}

void Paragraphs::enclose(Position start, std::string_view before, std::string_view after) {
  if (start.block != blocks_.size() || start.offset >= line_.size() || in_formula()) return;
  const std::size_t first = line_.find_first_not_of(' ', start.offset);
  if (first == std::string::npos) return;
  const bool is_emphasis = before.starts_with('*');
  // Asterisks within a word, or beside others, would show as they are.
  if (is_emphasis && (line_[first] == '*' ||
                      (first > 0 && (is_word_character(line_[first - 1]) || line_[first - 1] == '*'))))
    return;
  line_.insert(line_.find_last_not_of(' ') + 1, after);
  line_.insert(first, before);
}

Blocks Paragraphs::finish() {
  // A formula that never closes was words.
  for (int left = max_nesting; in_formula(); --left) {
    if (left == 0) throw Skip("nested-too-deeply");
    closer_.clear();
    const std::string words = opener_ + std::exchange(latex_, "");
    add_markup(std::string{'\\', words[0]});
    add_words(std::string_view(words).substr(1));
  }
  end_paragraph();
  return std::move(blocks_);
}

}  // namespace misstep::importing
