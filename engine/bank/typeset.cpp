#include "bank/typeset.hpp"

#include <fmt/format.h>

#include <array>

#include "answer/words.hpp"
#include "base/strings.hpp"
#include "math/expr.hpp"

namespace misstep {
namespace {

/// The name of the command that ends `latex`; empty if none does.
std::string_view last_command(std::string_view latex) {
  latex = trim(latex);
  std::size_t begin = latex.size();
  while (begin > 0 && is_letter(latex[begin - 1])) --begin;
  return begin > 0 && latex[begin - 1] == '\\' ? latex.substr(begin) : "";
}

/// What stands before the innermost brace that is still open; nothing if none is.
std::optional<std::string_view> before_open_group(std::string_view latex) {
  int depth = 0;
  for (std::size_t at = latex.size(); at-- > 0;) {
    depth += latex[at] == '}' ? 1 : latex[at] == '{' ? -1 : 0;
    if (depth < 0) return latex.substr(0, at);
  }
  return std::nullopt;
}

/// The command whose argument ends `latex`, as frac for \frac{1}.
std::string_view command_of_last_group(std::string_view latex) {
  if (!latex.ends_with('}')) return "";
  return last_command(before_open_group(latex.substr(0, latex.size() - 1)).value_or(""));
}

bool sets_words(std::string_view command) { return command.starts_with("text") || command == "mbox"; }
bool takes_two(std::string_view command) { return command.ends_with("frac") || command.ends_with("binom"); }

bool awaits_argument(std::string_view before) {
  static constexpr std::array takes_one{"sqrt",      "bar",   "hat",  "vec",        "overline",
                                        "underline", "boxed", "pmod", "boldsymbol", "cancel"};
  const std::string_view command = last_command(before);
  const bool has_degree =
      before.ends_with(']') && last_command(before.substr(0, before.rfind('['))) == "sqrt";
  return before.ends_with('^') || before.ends_with('_') || has_degree || contains(takes_one, command) ||
         takes_two(command) || sets_words(command) || command.starts_with("math") ||
         takes_two(command_of_last_group(before));
}

std::string_view without_spacing(std::string_view before) {
  while (!before.empty()) {
    const bool command = before.size() > 1 && before[before.size() - 2] == '\\' &&
                         contains(std::string_view(",;! "), before.back());
    if (!command && before.back() != ' ') break;
    before.remove_suffix(command ? 2 : 1);
  }
  return before;
}

/// The 2 of 2·6, but neither a limit or index, nor the 0.0 of a decimal that the blank completes.
bool ends_in_a_factor(std::string_view before) {
  const std::size_t begin = before.find_last_not_of("0123456789.") + 1;
  const std::string_view numeral = before.substr(begin);
  if (numeral.empty() || numeral.ends_with('.') || numeral.find_first_not_of("0.") == std::string_view::npos)
    return false;
  return !awaits_argument(before.substr(0, begin));
}

/// x, but not the m of a unit or the k of km.
bool starts_with_letter(std::string_view after) {
  if (after.starts_with('(')) after.remove_prefix(1);
  if (word_at(after, 0, {"\\sin", "\\cos", "\\tan", "\\ln", "\\sqrt", "\\pi", "\\lambda", "\\theta"}) > 0)
    return true;
  const std::string_view word(after.begin(), std::ranges::find_if_not(after, is_letter));
  return !word.empty() &&
         word.find_first_not_of(word.size() == 1 ? "abceiknpqrtuvwxyz" : "xyz") == std::string_view::npos;
}

/// Whether `before` ends in a sign between two terms, of which one has a letter.
bool joins_letters(std::string_view before, std::string_view after) {
  if (!before.ends_with('+') && !before.ends_with('-')) return false;
  std::string_view left = trim(before.substr(0, before.size() - 1));
  if (left.empty() || contains(std::string_view("=(,<>&{["), left.back()) || !last_command(left).empty())
    return false;
  if (word_at(after, 0, {"\\cdot", "\\times", "*", "×", "·", "^", "²", "³", "!"}) > 0) return false;
  for (const std::string_view power : {"²", "³"})
    left.remove_suffix(left.ends_with(power) ? power.size() : 0);
  if (const std::size_t caret = left.find_last_not_of("0123456789{}");
      caret != std::string_view::npos && left[caret] == '^')
    left = left.substr(0, caret);
  const bool lone_letter =
      !left.empty() && is_letter(left.back()) && (left.size() == 1 || !is_letter(left.end()[-2]));
  return lone_letter || starts_with_letter(after);
}

/// Turns the sign at the end of `out` around.
void flip_last_sign(std::string& out) {
  char& sign = out[out.find_last_of("+-")];
  sign = sign == '+' ? '-' : '+';
}

Setting in_formula(std::string_view before, std::string_view after) {
  before = without_spacing(before);
  if (awaits_argument(before)) return {.in_math = true, .argument = true};
  const std::string_view command = last_command(before);
  const std::string_view closed = command_of_last_group(before);
  const char last = before.empty() ? '\0' : before.back();
  const bool after_operand =
      command.empty()
          ? is_letter(last) || is_digit(last) || last == ')' || last == '\'' ||
                (last == '|' && std::ranges::count(before, '|') % 2 == 0) ||
                (last == '}' && !sets_words(closed) && closed != "begin" && !before.ends_with("\\}"))
          : find_function(command) != nullptr || !greek_letter(command).empty() || command == "pi";
  const bool after_operator = contains(std::string_view("+-*/"), last) || before.ends_with("×") ||
                              before.ends_with("·") || before.ends_with("−") ||
                              contains(std::array{"cdot", "times", "div", "pm", "mp", "ast"}, command);
  // Braces and spacing are not seen, so the power of {-6}^2 would reach the 6 alone.
  const bool grouped = last == '{' && !awaits_argument(before.substr(0, before.size() - 1));
  const bool styled = last == '{' && last_command(before.substr(0, before.size() - 1)).starts_with("math");
  if ((grouped || styled) && after.starts_with('}')) after.remove_prefix(1);
  while (word_at(after, 0, {"\\,", "\\;", "\\!", "\\ "}) > 0) after = trim(after.substr(2));
  const bool degrees = after.starts_with("^\\circ") || after.starts_with("^{\\circ");
  return {.in_math = true,
          .after_sign = after_operator || after_operand,
          .after_digit = ends_in_a_factor(before),
          .divisor = last == '/' || command == "div" || find_function(command) != nullptr,
          .base = (word_at(after, 0, {"^", "²", "³"}) > 0 && !degrees) ||
                  (after.starts_with('!') && !after.starts_with("!="))};
}

Setting in_prose(std::string_view before, std::string_view after) {
  Setting setting{.base = word_at(after, 0, {"^", "²", "³"}) > 0};
  before = trim(before);
  for (const std::string_view sign : {"+", "-", "−", "*", "×", "·", "/", "÷"}) {
    if (!before.ends_with(sign)) continue;
    // A dash in a sentence, or at the head of a list, has no operand before it.
    const std::string_view left =
        before.substr(0, before.find_last_not_of(' ', before.size() - sign.size() - 1) + 1);
    if (left.empty() || before.size() == sign.size()) break;
    const bool lone_letter =
        is_letter(left.back()) && (left.size() == 1 || !is_letter(left[left.size() - 2]));
    setting.after_sign = is_digit(left.back()) || left.back() == ')' || lone_letter;
    setting.divisor = setting.after_sign && (sign == "/" || sign == "÷");
  }
  return setting;
}

std::string raised(std::string_view exponent) {
  static constexpr std::array digits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string text;
  for (const char c : exponent) text += is_digit(c) ? digits.at(c - '0') : c == '-' ? "⁻" : "";
  return text;
}

}  // namespace

Setting setting_between(std::string_view before, std::string_view after, bool in_math) {
  const auto group = in_math ? before_open_group(before) : std::nullopt;
  if (group && sets_words(last_command(*group))) return in_prose(before.substr(group->size() + 1), after);
  Setting setting = in_math ? in_formula(before, trim(after)) : in_prose(before, after);
  if (in_math) after = trim(after);
  setting.coefficient =
      !setting.argument && !setting.after_digit && !setting.divisor && starts_with_letter(after);
  setting.joins_sign = setting.after_sign && joins_letters(trim(before), after);
  return setting;
}

std::string typeset_number(const std::string& number, const Setting& setting) {
  const std::size_t mark = number.find('e');
  const bool scientific = mark != std::string::npos;
  std::string text = number;
  if (scientific) {
    const std::string exponent = number.substr(mark + 1);
    text = number.substr(0, mark) +
           (setting.in_math ? fmt::format(" \\times 10^{{{}}}", exponent) : "×10" + raised(exponent));
  }
  if (setting.argument) return '{' + text + '}';
  const bool negative = number.starts_with('-');
  if ((negative && (setting.after_sign || setting.base)) || (scientific && (setting.base || setting.divisor)))
    return '(' + text + ')';
  return (setting.after_digit ? " \\cdot " : "") + text + (setting.before_digit ? " \\cdot " : "");
}

void append_number(std::string& out, std::string number, const Setting& setting) {
  if (setting.joins_sign && number.starts_with('-')) {
    flip_last_sign(out);
    number.erase(0, 1);
  }
  const bool unwritten = setting.coefficient && (number == "1" || (number == "-1" && !setting.after_sign));
  out += unwritten ? number.substr(0, number.size() - 1) : typeset_number(number, setting);
}

void append_latex(std::string& out, std::string latex, bool sum, const Setting& setting) {
  const bool after_plus = trim(out).ends_with('+');
  if (latex.starts_with('-') && setting.after_sign && (after_plus || (!sum && setting.joins_sign))) {
    flip_last_sign(out);
    latex.erase(0, 1);
  }
  const bool runs_into = (setting.after_sign && !after_plus) || setting.divisor || setting.coefficient;
  if ((setting.base && latex.size() > 1) || (runs_into && sum) ||
      (setting.after_sign && latex.starts_with('-')))
    latex = "\\left(" + latex + "\\right)";
  if (setting.in_math && out.ends_with(last_command(out)) && !last_command(out).empty()) out += ' ';
  out += !setting.in_math   ? '$' + std::string(trim(latex)) + '$'
         : setting.argument ? '{' + latex + '}'
                            : std::string(trim(latex)) + (is_letter(trim(latex).back()) ? "{}" : "");
}

}  // namespace misstep
