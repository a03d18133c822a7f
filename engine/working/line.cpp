#include "working/line.hpp"

#include <fmt/format.h>

#include "answer/brackets.hpp"
#include "answer/grammar.hpp"
#include "answer/labels.hpp"
#include "answer/message.hpp"
#include "answer/relation_line.hpp"
#include "answer/relations.hpp"
#include "answer/words.hpp"
#include "base/strings.hpp"
#include "math/derivative.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"

namespace misstep {
namespace {

bool has_sign(std::string_view text) {
  return text.find_first_of("=<>") != std::string_view::npos ||
         find_word(text, {"≤", "≥", "≠", "∈", "∅", "ℝ"});
}

/// Three letters in a row that name no function are a word, which no product of letters should pass for.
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

/// Without what is there for the reader: a line's number, words before it, or a note after it.
std::string_view without_remarks(std::string_view text) {
  text = trim(text.substr(0, std::min(text.find(" //"), text.find(" #"))));
  if (std::ranges::count(text, '|') == 1 && !contains(text, '{')) text = text.substr(0, text.rfind(" |"));
  text = without_numbering(text);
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
  const std::size_t hangul =
      sign != std::string_view::npos ? text.find_last_of("\xEA\xEB\xEC\xED", sign) : sign;
  return hangul != std::string_view::npos && hangul + 4 < sign ? text.substr(hangul + 3) : text;
}

/// 6 : 2 divides.
std::string with_colons_dividing(std::string text) {
  for (std::size_t at = text.find(':'); at != std::string::npos; at = text.find(':', at + 1)) {
    const std::string_view before = trim(std::string_view(text).substr(0, at));
    const bool is_tight = at + 1 < text.size() && is_digit(text[at + 1]) && !before.empty();
    if (!contains(before, '{') &&
        (is_tight || (has_digit(before) && !is_label(before) && (has_sign(before) || !has_prose(before)))))
      text[at] = '/';
  }
  return text;
}

std::size_t end_of_group(std::string_view text, std::size_t open) {
  std::size_t end = open + 1;
  while (end <= text.size() && last_group(text.substr(open, end - open)) != 0) ++end;
  return std::min(end, text.size());
}

}  // namespace

Expr LineReader::read_side(std::string_view side) {
  if (has_prose(side)) refuse("no-value");
  std::string text(side);
  // A phone capitalises on its own.
  const auto is_known = [&](char letter) {
    return std::ranges::count(variables, std::string(1, letter), &Variable::name) > 0;
  };
  for (char& c : text) c = is_letter(c) && !is_known(c) && is_known(lower(c)) ? lower(c) : c;
  return parse_value(text, {.formula = true, .any_letter = true}, variables);
}

std::string LineReader::with_derivatives_done(std::string text, bool& found) {
  for (std::size_t at = text.rfind("d/"); at != std::string::npos;
       at = at > 0 ? text.rfind("d/", at - 1) : std::string::npos) {
    // LaTeX's fraction has become (d/(dx)).
    const bool in_brackets = text.compare(at + 2, 2, "(d") == 0;
    const std::size_t letter = at + (in_brackets ? 4 : 3);
    if (letter >= text.size() || text[letter - 1] != 'd' || !is_letter(text[letter])) continue;
    std::size_t begin = at;
    std::size_t after = letter + (in_brackets ? 2 : 1);
    if (at > 0 && text[at - 1] == '(' && after < text.size() && text[after] == ')') {
      --begin;
      ++after;
    }
    after = std::min(text.find_first_not_of(' ', after), text.size());
    const std::string_view rest = std::string_view(text).substr(after);
    std::size_t length = std::min(split_outside_brackets(rest, " + ")[0].size(),
                                  split_outside_brackets(rest, " - ")[0].size());
    if (const std::size_t group = rest.starts_with('(') || rest.starts_with('[') ? end_of_group(rest, 0) : 0;
        group > 0 && !rest.substr(group).starts_with('^'))
      length = group;
    length = std::min(length, rest.find('='));
    const int slot = read_side(text.substr(letter, 1)).slot;
    const std::optional<Expr> rate = derivative_of(read_side(rest.substr(0, length)), slot);
    if (!rate) refuse("uncertain");
    text.replace(begin, after + length - begin, '(' + to_text(written_out(*rate, {})) + ')');
    found = true;
  }
  return text;
}

Line LineReader::read_expressions(std::string_view text) {
  Line line;
  std::vector<std::string_view> sides = split_outside_brackets(text, "=");
  if (const std::string_view name = sides[0];
      sides.size() > 1 && (name.empty() || (is_label(name, variables) && count_characters(name) > 1))) {
    line.is_derived = contains(name, '\'') || contains(name, '/');
    sides.erase(sides.begin());
  }
  std::erase(sides, "");
  if (sides.empty()) refuse("no-value");
  for (const std::string_view side : sides) line.earlier.push_back(read_side(side));
  line.formula = std::move(line.earlier.back());
  line.earlier.pop_back();
  return line;
}

Line LineReader::read(const std::string& text, const Line* above) {
  bool has_derivative = false;
  const std::string done = with_derivatives_done(text, has_derivative);
  const std::string_view plain =
      without_leading(done, {"⇒", "then", "therefore", "thus", "hence", "따라서", "그러므로", "즉"}, ",");
  const std::string_view bare = without_trailing(without_leading(plain, words("let")), words("let"), ",");
  const std::string_view name = split_outside_brackets(plain, "=")[0];
  const bool is_named = name.size() < plain.size() && (name.empty() || contains(name, '\'') ||
                                                       (count_characters(name) > 1 && is_label(name) &&
                                                        contains(name, name[0] == 'd' ? '/' : '(') &&
                                                        is_letter(name[0]) && name[0] != 'x'));
  const bool among_expressions =
      above != nullptr ? above->type == Line::Expression : !has_sign(plain) || has_derivative;
  if (bare.size() == plain.size() && (is_named || among_expressions) &&
      !(name.empty() && above != nullptr && above->type == Line::Condition)) {
    // Among expressions, a new letter on the left names what stands on the right.
    const bool names =
        above != nullptr && name.size() == 1 && is_letter(name[0]) && name.size() < plain.size() &&
        !any_node(above->formula, [&](const Expr& part) { return part.name == name; }) && name != "e";
    Line line = read_expressions(names ? trim(plain.substr(1)) : plain);
    if (names) line.name = read_side(name);
    line.has_derivative = has_derivative;
    return line;
  }
  RelationDialect dialect{[this](auto side) { return read_side(side); }};
  // After 2x = 10, both "5" and "= 5" speak of x.
  const std::vector<int> letters = above != nullptr ? letters_of(above->formula) : std::vector<int>{};
  const std::string_view values = bare.starts_with('=') ? trim(bare.substr(1)) : bare;
  if (bare.starts_with('=') && above != nullptr && above->formula.op == Op::Equal && !has_sign(values) &&
      !is_solved(above->formula))
    return {Line::Condition, node(Op::Equal, above->formula.args[0], read_side(values))};
  if (!letters.empty() && !has_sign(values) &&
      (letters.size() == 1 || (is_solved(above->formula) && above->formula.op != Op::And)))
    dialect.subject = named(Op::Local, variables[letters[0]].name, letters[0]);
  if (bare.starts_with('=') && (above == nullptr || !is_solved(above->formula))) refuse("side-missing");
  const std::size_t known = variables.size();
  Line line{Line::Condition, read_relations(values, dialect)};
  if (dialect.subject && !is_solved(line.formula)) refuse("not-solved");
  line.is_bare = dialect.subject.has_value();
  const Expr& formula = line.formula;
  const bool names_a_letter = formula.op == Op::Equal && formula.args[0].op == Op::Local &&
                              has_op(formula.args[1], Op::Local) &&
                              !uses(formula.args[1], formula.args[0].slot);
  const bool is_new = names_a_letter && above != nullptr && variables.size() == known + 1 &&
                      formula.args[0].slot == static_cast<int>(known);
  if (names_a_letter && (is_new || bare.size() < plain.size())) line.type = Line::Definition;
  return line;
}

void LineReader::add_readings(const std::string& text, const Line* above, int doubts,
                              std::vector<Line>& found) {
  constexpr int most_doubts = 4;
  const std::size_t known = variables.size();
  try {
    found.push_back(read(text, above));
  } catch (const Unreadable& unreadable) {
    variables.resize(known);
    const Message::Values& values = unreadable.why.values;
    const std::size_t at =
        unreadable.why.key == "answer.ambiguous" ? text.find(values[0].second) : std::string::npos;
    for (std::size_t sense = 1; sense <= 2 && at != std::string::npos && doubts < most_doubts; ++sense) {
      std::string meant = values[sense].second;
      for (const char* quote : {"“", "”"}) replace_all(meant, quote, "");
      add_readings(std::string(text).replace(at, values[0].second.size(), meant), above, doubts + 1, found);
    }
  }
}

std::vector<Line> LineReader::readings(std::string_view typed, const Line* above) {
  std::string text;
  try {
    text = with_colons_dividing(std::string(without_remarks(typed)));
    for (const std::string bracket : {"(", "[", "{"}) replace_all(text, " in " + bracket, " ∈ " + bracket);
    replace_all(text, "&=", "=");
    if (text.starts_with("=>")) text.erase(0, 2);
    if (text.ends_with("\\\\")) text.resize(text.size() - 2);
    text = relation_line(text);
  } catch (const Unreadable&) {
    return {};
  }
  for (const char* index : {"x_1 ", "x_2 ", "x_1", "x_2", "x1 =", "x2 =", "x1=", "x2="}) {
    if (above != nullptr && letters_of(above->formula).size() == 1)
      replace_all(text, index, std::string_view(index).ends_with('=') ? "x =" : "x");
  }
  // L = {2, 3} names the set of solutions.
  if (const std::size_t brace = text.find(brace_mark); above != nullptr && brace < 6 &&
                                                       contains(text.substr(0, brace), '=') &&
                                                       (text[0] == 'L' || text[0] == 'S'))
    text.erase(0, brace - 1);
  std::vector<Line> found;
  if (const std::string plain = without_grouping(text); plain != text) add_readings(plain, above, 0, found);
  add_readings(text, above, 0, found);
  const std::string with_both_signs = text;
  replace_all(text, "+-", "+ -");
  if (text != with_both_signs) add_readings(text, above, 0, found);
  // The (2) of "x - y = 3 (2)" may be the line's number, or a note of what was done.
  if (const std::size_t open = text.rfind(" ("); open != std::string::npos && text.ends_with(')') &&
                                                 open > 0 && is_digit(text[open - 1]) &&
                                                 has_sign(text.substr(0, open)) && text.size() - open < 8)
    add_readings(text.substr(0, open), above, 0, found);
  for (Line& line : found)
    line.is_rough = !has_decimal(line.formula) && find_word(typed, {"≈", "\\approx", "≒"});
  return found;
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

bool is_solved(const Expr& condition) {
  if (!is_comparison(condition.op))
    return is_condition(condition.op) ? std::ranges::all_of(condition.args, is_solved) : true;
  const auto stands_alone = [&](std::size_t side) {
    return condition.args[side].op == Op::Local && !uses(condition.args[1 - side], condition.args[side].slot);
  };
  return stands_alone(0) || stands_alone(1);
}

std::vector<int> letters_of(const Expr& formula) {
  std::vector<int> slots;
  for_each_node(formula, [&](const Expr& part) {
    if (part.op == Op::Local && !contains(slots, part.slot)) slots.push_back(part.slot);
  });
  return slots;
}

}  // namespace misstep
