#include "answer/labels.hpp"

#include "answer/brackets.hpp"
#include "answer/words.hpp"
#include "base/strings.hpp"

namespace misstep {
namespace {

bool is_name_byte(char c) { return is_letter(c) || !is_ascii(c); }

bool is_variable(std::string_view name, std::span<const Variable> variables) {
  return std::ranges::any_of(variables, [name](const Variable& variable) {
    return variable.name == name || greek_letter(variable.name) == name ||
           greek_letter(name) == variable.name;
  });
}

bool has_any(std::string_view text, std::string_view marks) {
  return text.find_first_of(marks) != std::string_view::npos;
}

/// dy/dx, d/dx (…), ∇log p and ∫…dx: an operator, and whatever it acts on.
bool is_operator(std::string_view text) {
  std::string flat(text);
  std::erase_if(flat, [](char c) { return contains(std::string_view("() "), c); });
  const std::size_t slash = flat.find('/');
  const auto is_differential = [](std::string_view part) {
    return part.starts_with('d') || part.starts_with("∂");
  };
  const bool derivative = slash != std::string::npos && is_differential(flat) &&
                          is_differential(flat.substr(slash + 1)) && !has_any(flat.substr(0, slash), "+-*") &&
                          flat.size() > slash + 2;
  if (!derivative && word_at(flat, 0, {"∇", "∂", "∫"}) == 0 && word_at(text, 0, {"lim"}) == 0) return false;
  return std::ranges::all_of(std::array{"+", "-", "*", "·"}, [text](const char* sign) {
    return split_outside_brackets(text, sign).size() == 1;
  });
}

/// What stands in the brackets of x(t), P(X > 3), [H+] or "speed (m/s)".
bool fits_in_brackets(std::string_view head, char opener, std::string_view inside,
                      std::span<const Variable> variables) {
  if (head.empty()) return opener == '[' && !inside.empty() && inside[0] >= 'A' && inside[0] <= 'Z';
  if (contains(words("statistic"), lower(head))) return true;
  if (find_function(lower(head)) != nullptr || is_variable(head, variables)) return false;
  if (has_any(inside, "+*^(") || inside.find('-', 1) != std::string_view::npos) return false;
  const auto is_plain = [](char c) { return is_name_byte(c) || contains(std::string_view(" ,;|_"), c); };
  return variables.empty() || std::ranges::all_of(split(inside, ','), [&](std::string_view argument) {
           return is_variable(argument, variables) ||
                  (std::ranges::all_of(argument, is_plain) && count_characters(argument) == 1);
         });
}

/// sin, lny and the like, though not "max speed" or "cost".
bool names_a_function(std::string_view word) {
  if (word.size() > 2 && has_any(word.substr(word.size() - 1), "xy")) word.remove_suffix(1);
  const Function* function = find_function(lower(word));
  return function != nullptr &&
         !contains(std::array{Op::Min, Op::Max, Op::Mod, Op::Round, Op::Floor, Op::Sign, Op::If},
                   function->op) &&
         !is_calculus(function->op);
}

/// Words and symbols with no arithmetic between them.
bool is_name(std::string_view text, std::span<const Variable> variables) {
  for (const char* role : {"+", "-", "*", "^2", "^3", "sqrt", "alters"}) {
    if (find_word(text, words(role))) return false;
  }
  if (find_word(text, {"√", "∛", "·", "÷", "±", "≤", "≥", "≠"}) ||
      (has_digit(text) && (find_word(text, words("/")) || find_word(text, words("÷")))))
    return false;
  bool in_prose = false;
  bool has_variable = false;
  for (std::size_t at = 0, end = 0; at < text.size(); at = std::max(end, at + 1)) {
    for (end = at; end < text.size() && is_name_byte(text[end]);) ++end;
    const std::string_view word = text.substr(at, end - at);
    if (word.empty()) {
      // The hyphen of "e-midpoint" is no minus.
      const bool hyphen = text[at] == '-' && at > 0 && is_name_byte(text[at - 1]) && at + 3 < text.size() &&
                          std::ranges::all_of(text.substr(at + 1, 3), is_name_byte);
      if (!hyphen && !is_digit(text[at]) && !contains(std::string_view(" _'.,?\"\\%#"), text[at]))
        return false;
    } else if (at == 0 || text[at - 1] != '_') {
      if (names_a_function(word)) return false;
      const bool two_letters = word.size() == 2 && is_letter(word[0]);
      in_prose = in_prose || (word.size() > 2 && !is_variable(word, variables));
      has_variable = has_variable ||
                     (is_variable(word, variables) && !has_any(text.substr(end, 1), "_0123456789")) ||
                     (two_letters &&
                      (is_variable(word.substr(0, 1), variables) || is_variable(word.substr(1), variables)));
    }
  }
  return in_prose || !has_variable;
}

}  // namespace

bool is_label(std::string_view text, std::span<const Variable> variables) {
  text = trim(text);
  if (text.empty() || is_digit(text[0]) || text[0] == '.') return false;
  if (is_operator(text) || contains(words("symbol"), text)) return true;
  const std::size_t open = last_group(text);
  if (open == std::string_view::npos) return is_name(text, variables);
  std::string_view head = trim(text.substr(0, open));
  for (const std::string_view inverse : {"^-1", "^(-1)"}) {
    if (head.ends_with(inverse)) head.remove_suffix(inverse.size());
  }
  return is_name(head, variables) &&
         fits_in_brackets(head, text[open], trim(text.substr(open + 1, text.size() - open - 2)), variables);
}

}  // namespace misstep
