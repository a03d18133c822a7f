#include "answer/wrapping.hpp"

#include <fmt/format.h>

#include "answer/brackets.hpp"
#include "answer/characters.hpp"
#include "answer/labels.hpp"
#include "answer/latex.hpp"
#include "answer/message.hpp"
#include "answer/words.hpp"
#include "base/strings.hpp"
#include "math/units.hpp"

namespace misstep {
namespace {

/// Every word of data/words.txt that may stand inside an answer has a space beside it or is not ASCII.
bool may_have_words(std::string_view text) {
  return std::ranges::any_of(text, [](char c) { return c == ' ' || !is_ascii(c); });
}

std::string_view without_enclosing_marks(std::string_view text) {
  while (text.size() >= 2 && text.front() == text.back() &&
         contains(std::string_view("$\"'`"), text.front())) {
    text = trim(text.substr(1, text.size() - 2));
  }
  return text;
}

/// 5! is a factorial; 13.3! and "13 km!" are exclamations.
std::string_view without_exclamation(std::string_view text) {
  const std::string_view calm = text.substr(0, text.find_last_not_of('!') + 1);
  if (calm.size() == text.size() || calm.empty()) return text;
  const std::size_t last_mark = calm.find_last_not_of("0123456789");
  const bool decimal = last_mark != std::string_view::npos && calm[last_mark] == '.';
  return decimal || !is_ascii(calm.back()) ||
                 (is_letter(calm.back()) && contains(calm, ' ') && is_digit(calm[0]))
             ? calm
             : text;
}

/// The end of a label such as "speed:", "the speed is" or "연비는", or 0.
std::size_t label_end(std::string_view line, std::span<const Variable> variables) {
  if (const std::size_t colon = line.find(':');
      colon != std::string_view::npos && is_label(line.substr(0, colon), variables))
    return colon + 1;
  const WordPlace verb = may_have_words(line) ? find_word(line, words("is")) : WordPlace{};
  return verb && is_label(line.substr(0, verb.at), variables) ? verb.end() : 0;
}

bool is_bare_name(std::string_view text) {
  return !text.empty() && !has_digit(text) && text != "e" && word_at(text, 0, words("pi")) == 0 &&
         text.find_first_of("+-*/^(") == std::string_view::npos;
}

}  // namespace

bool asks_for_help(std::string_view line) {
  static const Words& stuck = words("stuck");
  return !has_digit(line) && word_at(line, 0, stuck) > 0;
}

std::string plain_line(std::string_view typed) {
  static const Words& after = words("after");
  constexpr std::string_view closing_marks = ".?,;~";
  const std::string characters = plain_characters(typed);
  if (asks_for_help(trim(characters))) refuse("asks-for-help");
  std::string marked(
      without_enclosing_marks(without_trailing(without_exclamation(trim(characters)), after, closing_marks)));
  // Dollar signs in pairs mark mathematics, wherever they stand, unless each prices a number: $5 + $3.
  const std::size_t last_dollar = marked.rfind('$');
  if (std::ranges::count(marked, '$') == 2 && !is_digit(marked[last_dollar + 1]) &&
      !is_digit(marked[marked.find('$') - (marked[0] == '$' ? 0 : 1)])) {
    std::erase(marked, '$');
  }
  std::string rewritten = latex_to_line(marked);
  // 2x = 6 ⇒ x = 3 ends in a statement of its own, but in 200/15 ⇒ 13.3 the arrow is an equals sign.
  const std::size_t arrow = rewritten.rfind(implies_sign);
  if (arrow != std::string::npos && rewritten.find('=', arrow) != std::string::npos &&
      split_outside_brackets(rewritten, implies_sign).size() > 1)
    rewritten.erase(0, arrow + implies_sign.size());
  replace_all(rewritten, implies_sign, "=");
  std::string line(without_trailing(rewritten, after, closing_marks));
  if (line.empty()) refuse(trim(characters).empty() ? "empty" : "no-value");
  if (may_have_words(line) && find_word(line, words("or"))) refuse("several", {{"typed", line}});
  return line;
}

Working read_working(std::string_view line, std::span<const Variable> variables) {
  static const Words& before = words("before");
  Working working;
  std::vector<std::string_view>& values = working.earlier;
  const std::vector<std::string_view> sides =
      contains(line, '=') ? split_outside_brackets(line, "=") : std::vector{line};
  for (std::size_t i = 0; i < sides.size(); ++i) {
    std::string_view side = sides[i];
    const bool last = i + 1 == sides.size();
    if (!last && (side.ends_with('<') || side.ends_with('>') || side.ends_with('!'))) {
      refuse("unknown-sign", {{"typed", std::string{side.back(), '='}}, {"line", std::string(line)}});
    }
    // In "x = 15, x = 13.3" two answers hide as one chain.
    if (i > 0 && !last &&
        (contains(side, ';') ||
         (!trim(side).empty() && is_digit(side[0]) && is_letter(side.back()) && find_word(side, {"and"})) ||
         (contains(side, ',') && is_bare_name(trim(side.substr(side.rfind(',') + 1)))))) {
      refuse("several", {{"typed", std::string(line)}});
    }
    side = without_leading(side.substr(label_end(side, variables)), before, i > 0 ? "~>" : "~");
    if (i == 0 && !last && is_label(side, variables)) {
      working.labelled = true;
    } else if (!side.empty() || last) {
      values.push_back(side);
    }
  }
  if (values.empty() || values.back().empty()) refuse("ends-early", {{"after", std::string(line)}});
  if (values.size() > 1 && is_bare_name(values.back()) && is_label(values.back(), variables) &&
      is_digit(values[values.size() - 2][0]))
    values.pop_back();
  working.answer = values.back();
  values.pop_back();
  return working;
}

void require_agreeing(const Working& working, const std::function<bool(std::string_view)>& agrees) {
  for (const std::string_view& side : working.earlier) {
    bool same = true;
    try {
      same = agrees(side);
    } catch (const Unreadable&) {
      // A side with no letter is a calculation, and one that fails is no name for anything.
      const bool symbolic = std::ranges::any_of(side, [](char c) { return is_letter(c) || !is_ascii(c); });
      if (!working.labelled || !symbolic) refuse("not-a-name", {{"typed", std::string(side)}});
    }
    if (!same)
      refuse("working-differs", {{"working", std::string(side)}, {"typed", std::string(working.answer)}});
  }
}

std::string in_formula_order(std::string_view value) {
  for (const std::string_view currency : currency_signs) {
    const std::size_t at = value.starts_with('-') ? 1 : 0;
    if (!value.substr(at).starts_with(currency) || value.find(currency, at + 1) != std::string_view::npos)
      continue;
    const std::string_view rest = trim(value.substr(at + currency.size()));
    // The sign goes after the amount and before any divisor: $5/kg is 5 $/kg, and $40/3 is 40 $/3.
    const std::size_t end = std::min(
        {rest.find('/'), find_word(rest, words("/")).at, find_word(rest, words("÷")).at, rest.size()});
    if (end > 0)
      return fmt::format("{}{} {} {}", value.substr(0, at), rest.substr(0, end), currency, rest.substr(end));
  }
  if (std::ranges::all_of(value, is_ascii)) return std::string(value);
  for (const std::string_view kind : {"per ", "in "}) {
    for (const std::string_view role : roles_from(kind)) {
      const std::size_t length = word_at(value, 0, words(role));
      if (length == 0) continue;
      const std::string_view rest = trim(value.substr(length));
      const std::string_view unit = role.substr(kind.size());
      if (kind == "in ") return fmt::format("{} {}", without_trailing(rest, {"도", "°"}), unit);
      // 시속 60 km/h says the divisor twice.
      return rest.ends_with(fmt::format("/{}", unit)) ? std::string(rest)
                                                      : fmt::format("({})/{}", rest, unit);
    }
  }
  const WordPlace under = find_word(value, words("under"));
  if (!under || under.at == 0) return std::string(value);
  const std::string_view top = trim(value.substr(under.end()));
  const std::string_view bottom = trim(value.substr(0, under.at));
  if (top.ends_with(fmt::format("/{}", bottom))) return std::string(top);
  return fmt::format("({})/({})", top, bottom);
}

}  // namespace misstep
