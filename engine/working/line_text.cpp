#include "working/line_text.hpp"

#include <fmt/format.h>

#include <regex>

#include "answer/brackets.hpp"
#include "answer/labels.hpp"
#include "answer/message.hpp"
#include "answer/relation_line.hpp"
#include "answer/words.hpp"
#include "base/strings.hpp"
#include "math/expr.hpp"

namespace misstep {
namespace {

/// Without what is there for the reader: a line's number, words before it, or a note after it.
std::string_view without_remarks(std::string_view text) {
  text = trim(text.substr(0, std::min(text.find(" //"), text.find(" #"))));
  if (std::ranges::count(text, '|') == 1 && !contains(text, '{')) text = text.substr(0, text.rfind(" |"));
  static const std::regex margin(
      R"((?:\\q?quad|\\[ ,;]| ) ?(?:\||\\mid|\\vert) ?(?:[-+:*]|\\(?:cdot|div|times|sqrt))[^|=<>]{0,40}$)");
  const bool has_lone_bar = std::ranges::count(text, '|') == 1 || find_word(text, {"\\mid", "\\vert"});
  if (std::cmatch note; has_lone_bar && std::regex_search(text.begin(), text.end(), note, margin))
    text = text.substr(0, note.position());
  text = without_trailing(without_numbering(text), {"✓", "✔"});
  static const Words circled{"①", "②", "③", "④", "㉠", "㉡", "㉢", "㉣"};
  text = text.substr(0, text.find("\\tag{"));
  if (word_at(text, 0, circled) > 0 && !find_word(text, circled, 1)) text = without_leading(text, circled);
  if (const WordPlace mark = find_word(text, circled); mark && mark.end() == text.size() && has_sign(text))
    text = without_trailing(text.substr(0, mark.at), {"…", "⋯"}, ".-");
  // A label, as in "(1) + 2(2): 5x = 20".
  if (const std::size_t colon = text.find(": "); colon != std::string_view::npos && colon > 0 &&
                                                 text[colon - 1] != ' ' && !has_sign(text.substr(0, colon)) &&
                                                 has_sign(text.substr(colon)) && !contains(text, '{'))
    text.remove_prefix(colon + 2);
  if (const std::size_t open = text.rfind(" (");
      open != std::string_view::npos && text.ends_with(')') && !contains(text, '\\') &&
      has_sign(text.substr(0, open)) && !text.substr(open).ends_with("inf)") && has_prose(text.substr(open)))
    text = text.substr(0, open);
  const std::size_t sign = text.find_first_of("=<>");
  for (std::size_t at = sign != std::string_view::npos ? sign : 0; at-- > 0;) {
    if (begins_hangul(text[at])) return at + 4 < sign ? text.substr(at + 3) : text;
  }
  return text;
}

/// 6 : 2 divides.
std::string with_colons_dividing(std::string text) {
  const auto is_ratio = [](std::string_view side) {
    return std::ranges::count(side, ':') == 1 && !has_prose(side);
  };
  const bool is_proportion = contains(text, '=') && std::ranges::all_of(split(text, '='), is_ratio);
  for (std::size_t at = text.find(':'); at != std::string::npos; at = text.find(':', at + 1)) {
    const std::string_view before = trim(std::string_view(text).substr(0, at));
    const bool is_tight = at + 1 < text.size() && is_digit(text[at + 1]) && !before.empty();
    const bool ends_a_case =
        has_sign(before) && before.size() == at && has_sign(std::string_view(text).substr(at));
    if (!contains(before, '{') && (!ends_a_case || is_tight) &&
        (is_tight || is_proportion ||
         (has_digit(before) && !is_label(before) && (has_sign(before) || !has_prose(before)))))
      text.replace(at, 1, "÷");
  }
  return text;
}

/// x + 1 : 3 = 2 : 1 may be a proportion of whole terms.
std::string with_ratios_bracketed(const std::string& text) {
  std::vector<std::string> sides;
  for (const std::string_view side : split(text, '=')) {
    const std::vector<std::string_view> terms = split_outside_brackets(side, "÷");
    if (terms.size() != 2) return text;
    sides.push_back(fmt::format("({})/({})", terms[0], terms[1]));
  }
  return sides.size() == 2 ? sides[0] + " = " + sides[1] : text;
}

/// 0.1(6), 0.1666… and LaTeX's bar or dot over the 6, as (15/90).
std::string with_repeats_as_fractions(std::string text) {
  static const std::regex repeating(
      R"((\d{1,6})[.,](\d{0,6}?)(?:\((\d{1,6})\)|\\(?:overline|bar|dot)\{(\d{1,6})\}|(\d{1,3}?)\5{1,9}(?:\.\.\.|…|\\l?dots)))");
  replace_all(text, "}\\dot{", "");
  const bool may_repeat = text.find_first_of("(\\") != std::string::npos ||
                          text.find("...") != std::string::npos || text.find("…") != std::string::npos;
  for (std::smatch found; may_repeat && std::regex_search(text, found, repeating);) {
    const std::string front = found.str(1) + found.str(2);
    const std::string unit = found.str(3) + found.str(4) + found.str(5);
    text =
        fmt::format("{}({}/{}{}){}", found.prefix().str(), std::stoll(front + unit) - std::stoll(front),
                    std::string(unit.size(), '9'), std::string(found.length(2), '0'), found.suffix().str());
  }
  return text;
}

std::string with_decimal_points(std::string text) {
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    if (text[at] == ',' && is_digit(text[at - 1]) && is_digit(text[at + 1])) text[at] = '.';
  }
  return text;
}

/// (x, y) = (3, 1) is x = 3, y = 1; and so is (3, 1) alone, among equations in the letters of `tuple`.
std::string with_pairs_unpacked(std::string text, std::string_view tuple) {
  const auto items_of = [](std::string_view group) {
    return last_group(group) == 0 && group[0] == '('
               ? split_outside_brackets(group.substr(1, group.size() - 2), ",")
               : std::vector<std::string_view>{};
  };
  std::string list = text;
  if (!contains(list, '(')) return text;
  if (const WordPlace verb = find_word(list, words("is")); verb && !has_digit(list.substr(0, verb.at)))
    list.erase(0, verb.end());
  respell(list, {{"∪", ","}, {"∧", ","}});
  std::vector<std::string> solutions;
  for (const std::string_view piece : split_outside_brackets(list, ",")) {
    const std::vector<std::string_view> sides = split_outside_brackets(piece, "=");
    if (sides.size() == 2) tuple = sides[0];
    const auto [letters, values] = std::pair(items_of(tuple), items_of(sides.back()));
    if (sides.size() > 2 || letters.size() != values.size() || letters.size() < 2 || has_digit(tuple) ||
        has_sign(sides.back()))
      return text;
    std::vector<std::string> equations;
    for (const std::string_view letter : letters)
      equations.push_back(fmt::format("{} = {}", letter, values[equations.size()]));
    solutions.push_back(fmt::to_string(fmt::join(equations, " ∧ ")));
  }
  return fmt::to_string(fmt::join(solutions, " ∪ "));
}

std::string plain_text(std::string_view typed, LineSetting setting) {
  std::string text = with_colons_dividing(std::string(without_remarks(typed)));
  for (const std::string bracket : {"(", "[", "{"}) replace_all(text, " in " + bracket, " ∈ " + bracket);
  replace_all(text, "&=", "=");
  // An editor's brace before a system.
  static const std::regex braced(R"(\\left\\\{ ?\\begin\{(?:array\}\{\w{1,3}|matrix|aligned)\})");
  static const std::regex closed(R"(\\end\{\w{1,9}\} ?\\right\.)");
  if (text.find("\\right.") != std::string::npos)
    text = std::regex_replace(std::regex_replace(text, braced, "\\begin{cases}"), closed, "\\end{cases}");
  if (text.starts_with("=>")) text.erase(0, 2);
  if (text.ends_with("\\\\")) text.resize(text.size() - 2);
  respell(text, {{"discriminant =", "D ="}, {"Discriminant =", "D ="}, {"판별식 =", "D ="}});
  text = with_pairs_unpacked(relation_line(text), setting.tuple);
  const auto has = [&](const char* piece) { return text.find(piece) != std::string::npos; };
  static const std::regex angle(R"((\d{1,3}(?:\.\d{1,9})?) ?°)");
  if (has("°") && std::ranges::any_of(std::array{"sin", "cos", "tan"}, has)) {
    text = std::regex_replace(text, angle, "($1π/180)");
  } else if (!setting.has_angles && !has("π")) {
    replace_all(text, "°", "");
  }
  // L = {2, 3} names the set of solutions.
  if (const std::size_t brace = text.find(brace_mark);
      brace < 6 && contains(text.substr(0, brace), '=') && (text[0] == 'L' || text[0] == 'S'))
    text.erase(0, brace - 1);
  if (!setting.has_one_letter) return text;
  for (const std::string_view both : {"x_1,2", "x_1, 2", "x_1/2", "x_1,_2", "x_1;2", "x1,2", "x1/2"}) {
    if (text.starts_with(both)) text.replace(0, both.size(), "x");
  }
  for (const std::string_view index : {"x_1 ", "x_2 ", "x_1", "x_2", "x1 =", "x2 =", "x1=", "x2="})
    replace_all(text, index, index.ends_with('=') ? "x =" : "x");
  return text;
}

/// With a comma between equations that only a gap parts, as in "x = 4 y = 1", or a stroke, a v or an &.
std::string with_equations_parted(const std::string& text) {
  for (std::size_t gap = text.find("  "); gap != std::string::npos && gap > 0;
       gap = text.find("  ", gap + 1)) {
    const std::string_view rest = trim(std::string_view(text).substr(gap));
    const bool begins = !rest.empty() && (is_letter(rest[0]) || is_digit(rest[0]) || rest[0] == '-');
    if (begins && is_digit(text[gap - 1]) && has_sign(text.substr(0, gap)) && has_sign(rest) &&
        !rest.starts_with("v "))
      return fmt::format("{}, {}", text.substr(0, gap), rest);
  }
  std::vector<std::string> sides;
  for (const std::string_view side : split_outside_brackets(text, "=")) sides.emplace_back(side);
  if (sides.size() < 3 || sides[0].empty() || find_word(text, {"∪", "∧"})) return text;
  for (std::string& side : std::span(sides).subspan(1, sides.size() - 2)) {
    for (std::size_t at = side.find(' '); at != std::string::npos; at = side.find(' ', at + 1)) {
      const std::string_view rest = without_leading(std::string_view(side).substr(at), {"v"}, "/&");
      if (rest.empty() || !is_letter(rest[0]) || (!is_digit(side[at - 1]) && side[at - 1] != ')')) continue;
      side = fmt::format("{}, {}", side.substr(0, at), rest);
      return fmt::to_string(fmt::join(sides, " = "));
    }
  }
  return text;
}

/// Without the (2), [2] or (ii) that may number it, at either end.
std::string without_label(const std::string& text) {
  static const std::regex label(
      R"(^\([\da-d]\) +(?=[\w-])|([\w)]) *(?:[ .]|--)[-. ]{0,20}[(\[](?:[\dA-D]|[iI]{1,3})[)\]]$)");
  const bool may_have_one = text.starts_with('(') || text.ends_with(')') || text.ends_with(']');
  const std::string rest = may_have_one ? std::regex_replace(text, label, "$1") : text;
  return has_sign(rest) ? rest : text;
}

/// Without what may be a note of what is done: (-5), [-5], /÷3, or ÷3 after a gap.
std::string without_note(const std::string& text) {
  static const std::regex note(
      R"((\d) +(?:[(\[][^()]{1,6}[)\]]|/ ?[^\w (][^=]{1,6}| (?:[-+*/]|÷|·)[^=]{1,6})$)");
  const std::size_t tail = text.size() - std::min<std::size_t>(text.size(), 40);
  std::smatch found;
  if (!std::regex_search(text.begin() + static_cast<std::ptrdiff_t>(tail), text.end(), found, note))
    return text;
  const std::string rest(text.begin(), found[1].second);
  return has_sign(rest) ? rest : text;
}

void add_spellings(std::string_view typed, LineSetting setting, std::vector<std::string>& all) {
  std::string text;
  try {
    text = plain_text(typed, setting);
  } catch (const Unreadable&) {
    return;
  }
  const auto add = [&](std::string spelling) {
    if (!contains(all, spelling)) all.push_back(std::move(spelling));
  };
  const std::string unlabelled = without_label(text);
  add(with_equations_parted(without_grouping(unlabelled)));
  add(without_grouping(text));
  add(text);
  add(without_note(unlabelled));
  add(with_decimal_points(text));
  static const std::regex over_product(R"(/(\d{1,3}[a-z])$)");
  if (text.find("±") != std::string::npos) add(std::regex_replace(text, over_product, "/($1)"));
  if (contains(typed, ':')) add(with_ratios_bracketed(text));
  respell(text, {{"+-", "+ -"}, {" x ", " * "}});
  add(text);
}

}  // namespace

std::vector<std::string> spellings_of_line(std::string_view typed, LineSetting setting) {
  std::vector<std::string> all;
  add_spellings(typed, setting, all);
  if (all.empty()) return all;
  if (const std::string exact = with_repeats_as_fractions(std::string(typed)); exact != typed)
    add_spellings(exact, setting, all);
  return all;
}

std::string without_grouping(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view group = text.substr(at + 1, 3);
    if (text[at] != ',' || at == 0 || !is_digit(text[at - 1]) ||
        (text[at - 1] == '0' && (at == 1 || !is_digit(text[at - 2]))) ||
        std::ranges::count_if(group, is_digit) < 3)
      plain += text[at];
  }
  return plain;
}

std::string_view without_numbering(std::string_view text) {
  const std::size_t end = text.find_first_not_of("0123456789");
  const bool is_numbered =
      end > 0 && end < 3 && (text.substr(end).starts_with(") ") || text.substr(end).starts_with(". "));
  return is_numbered ? text.substr(end + 2) : text;
}

bool has_sign(std::string_view text) {
  return text.find_first_of("=<>") != std::string_view::npos ||
         find_word(text, {"≤", "≥", "≠", "∈", "∅", "ℝ"});
}

bool is_move_on_both_sides(std::string_view text) {
  static const std::regex twice(R"(((?:[-+*/]|÷|×) ?[\w.]{1,8}) {1,40}\1)");
  text = trim(text);
  return !has_sign(text) && text.size() < 70 && std::regex_match(text.begin(), text.end(), twice);
}

bool is_mere_note(std::string_view text) {
  const std::string_view right = text.substr(text.rfind('=') + 1);
  const bool is_rule = contains(right, '\'') && std::ranges::count_if(text, is_digit) == 1;
  return !has_digit(text) || is_rule || is_move_on_both_sides(text);
}

bool has_prose(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view word(text.begin() + at,
                                std::find_if_not(text.begin() + at, text.end(), is_letter));
    const auto is_in_word = [&](const Function& function) {
      return lower(word).find(function.name) != std::string::npos;
    };
    if (word.size() > 3 && greek_letter(word).empty() && std::ranges::none_of(functions(), is_in_word))
      return true;
    at += word.size();
  }
  return false;
}

}  // namespace misstep
