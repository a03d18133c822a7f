#include "answer/relation_line.hpp"

#include <fmt/format.h>

#include "answer/characters.hpp"
#include "answer/latex.hpp"
#include "answer/message.hpp"
#include "answer/words.hpp"
#include "answer/wrapping.hpp"
#include "base/strings.hpp"

namespace misstep {
namespace {

void replace_words(std::string& text, const Words& list, std::string_view sign) {
  while (const WordPlace word = find_word(text, list)) text.replace(word.at, word.length, sign);
}

/// A brace opens a set where a set can begin, or where it holds a list.
std::string with_braces_marked(std::string_view text) {
  std::string marked;
  for (std::size_t at = 0; at < text.size(); ++at) {
    marked += text[at];
    if (text[at] != '{') continue;
    const std::string_view before = trim(text.substr(0, at));
    const std::string_view inside = text.substr(at + 1, text.find('}', at) - at - 1);
    const bool can_begin =
        before.empty() ||
        std::ranges::any_of(Words{"∪", "∩", "∈", "∖", "\\cup", "\\in", "\\setminus", " U", "R -", "R-", ":"},
                            [&](auto end) { return before.ends_with(end); });
    const bool is_escaped = at > 0 && text[at - 1] == '\\';
    if (is_escaped || can_begin || (inside != "," && contains(inside, ',') && before.ends_with('=')) ||
        (before.ends_with('=') && trim(inside).empty()))
      marked += brace_mark;
  }
  return marked;
}

/// ]a, b[ is (a, b), and a U between two intervals is their union.
void plain_intervals(std::string& line) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view before = trim(std::string_view(line).substr(0, at));
    const std::string_view after = trim(std::string_view(line).substr(at + 1));
    const auto is_bracket = [](char c) { return contains(std::string_view("()[]"), c); };
    if (lower(line[at]) == 'u' && !before.empty() && !after.empty() && is_bracket(before.back()) &&
        is_bracket(after.front()) && before.find_first_of(",;") != std::string_view::npos)
      line.replace(at, 1, "∪");
  }
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view before = trim(std::string_view(line).substr(0, at));
    const std::string_view after = trim(std::string_view(line).substr(at + 1));
    if (line[at] == ']' &&
        (before.empty() || before.ends_with("∪") || before.ends_with("∈") || before.ends_with('=')))
      line[at] = '(';
    if (line[at] == '[' && (after.empty() || after.starts_with("∪"))) line[at] = ')';
  }
}

/// "All real numbers except 2", "2가 아닌 모든 실수" and "x ≠ 2인 모든 실수".
std::string with_whole_line_as_sign(const std::string& line) {
  const WordPlace all = find_word(line, words("all real"));
  if (!all) return line;
  const std::string_view before = trim(std::string_view(line).substr(0, all.at));
  const std::string_view after =
      without_leading(std::string_view(line).substr(all.end()), {"such that", "where", "with", "for"}, ",");
  const auto without = [](std::string_view values) {
    const bool in_braces = values.find(brace_mark) != std::string_view::npos;
    return fmt::format("ℝ∖{}{}{}", in_braces ? "" : "(⦃", values.substr(values.rfind('=') + 1),
                       in_braces ? "" : ")");
  };
  if (const WordPlace but = find_word(after, words("except"))) return without(after.substr(but.end()));
  if (const WordPlace other = find_word(before, {"아닌", "제외한"}))
    return without(without_trailing(before.substr(0, other.at), {"가", "이", "을", "를"}));
  if (has_digit(before)) return std::string(without_trailing(before, {"인"}));
  return has_digit(after) ? std::string(after) : "ℝ";
}

}  // namespace

std::string relation_line(std::string_view typed) {
  std::string text(typed);
  respell(text, {{"∧", " and "}, {"∨", " or "}, {"⇔", "⇒"}, {"⟺", "⇒"}});
  text = plain_characters(text);
  if (asks_for_help(trim(text))) refuse("asks-for-help");
  std::erase(text, '$');
  respell(text, {{"\\left\\{", "\\{"}, {"R \\ ", "R∖"}, {"R\\{", "R∖{"}, {"R \\{", "R∖{"}, {"R\\ {", "R∖{"}});
  std::string line = latex_to_line(with_braces_marked(trim(text)));
  respell(line, {{"<=>", "⇒"},
                 {"=/=", "≠"},
                 {"!=", "≠"},
                 {"<>", "≠"},
                 {"<=", "≤"},
                 {"=<", "≤"},
                 {">=", "≥"},
                 {"≦", "≤"},
                 {"≧", "≥"},
                 {"⩽", "≤"},
                 {"⩾", "≥"},
                 {"==", "="},
                 {"+/-", "±"},
                 {"Ø", "∅"},
                 {"ø", "∅"},
                 {"⌀", "∅"},
                 {"&&", "∧"},
                 {"R-(⦃", "R∖(⦃"},
                 {"R - (⦃", "R∖(⦃"}});
  if (!has_digit(line) && find_word(line, words("no real"))) return "∅";
  line = without_trailing(without_leading(line, words("before"), "~"), words("after"), ".?,;");
  if (line.empty()) refuse(trim(text).empty() ? "empty" : "no-value");
  line = with_whole_line_as_sign(line);
  replace_words(line, {"either"}, "");
  replace_words(line, words("or"), "∪");
  replace_words(line, {"union"}, "∪");
  replace_words(line, words("and"), "∧");
  respell(line, {{",∪", "∪"}, {", ∪", "∪"}, {",∧", "∧"}, {", ∧", "∧"}});
  plain_intervals(line);
  return line;
}

}  // namespace misstep
