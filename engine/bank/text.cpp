#include "bank/text.hpp"

#include <fmt/format.h>
#include "answer/kinds/components.hpp"
#include "answer/latex.hpp"
#include "answer/message.hpp"
#include "answer/unbounded.hpp"
#include "answer/words.hpp"
#include "bank/markup.hpp"
#include "base/strings.hpp"
#include "math/arrays.hpp"
#include "math/doubles.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"

namespace misstep {
namespace {

/// A Korean particle changes with the sound before it, and an author cannot know how a number will end.
std::string with_fitting_particle(std::string_view before, const std::string& all) {
  // Closing brackets and the end of a formula are not read aloud.
  const std::size_t silent = std::min(all.find_first_not_of(")}$"), all.size());
  const std::string text = all.substr(silent);
  before = before.substr(0, before.find_last_not_of(")}") + 1);
  if (before.empty() || !is_digit(before.back())) return all;
  for (const std::string_view pair : words("particle")) {
    const auto forms = split(pair, ' ');
    for (const std::string_view form : forms) {
      if (!text.starts_with(form) || !is_ascii(text[form.size()])) continue;
      // 일, 칠 and 팔 end in ㄹ, after which 으로 loses its 으.
      const std::string_view closed_digits = forms[1] == "로" ? "036" : "013678";
      return all.substr(0, silent) + std::string(forms[contains(closed_digits, before.back()) ? 0 : 1]) +
             text.substr(form.size());
    }
  }
  return all;
}

std::string number_in(const Text::Piece& blank, double value, int digits) {
  if (blank.figures) return with_figures(value, *blank.figures);
  const double scale = std::pow(10.0, blank.decimals.value_or(blank.least_decimals));
  const double rounded = Doubles::apply(Op::Floor, std::abs(value) * scale + 0.5) / scale;
  if (!blank.decimals && (blank.least_decimals == 0 || !nearly_equal(rounded, std::abs(value), 1e-12)))
    return shown(value, std::max(digits, blank.least_digits));
  return fmt::format("{}{:.{}f}", value < 0 && rounded > 0 ? "-" : "", rounded,
                     blank.decimals.value_or(blank.least_decimals));
}

/// What is no plain number: a formula, a list, a matrix, a complex number or ∞.
void append_formula(std::string& out, const Text::Piece& blank, const Scope& scope, int digits) {
  Expr formula = unbounded_for(stand_in_for({blank.formula, scope}).value_or(0))
                     .value_or(written_out(blank.formula, scope));
  if (has_op(formula, Op::Name)) {
    out += '?';
    return;
  }
  const bool is_row = is_list(formula) && !is_matrix(formula);
  for (const Expr& item : is_row ? std::span(formula.args) : std::span(&formula, 1)) {
    if (is_row && &item != formula.args.data()) out += blank.setting.in_math ? ",\\ " : ", ";
    if (const double value = evaluate(item); is_row && !blank.as_formula && std::isfinite(value)) {
      out += typeset_number(number_in(blank, value, digits), {.in_math = blank.setting.in_math});
    } else {
      append_latex(out, to_latex(item), is_sum(item),
                   is_row ? Setting{.in_math = blank.setting.in_math} : blank.setting);
    }
  }
}

void append_value(std::string& out, const Text::Piece& blank, double value, const Scope& scope, int digits) {
  if (!blank.cells.empty()) {
    out += value >= 1 && value <= static_cast<double>(blank.cells.size())
               ? blank.cells[static_cast<std::size_t>(value) - 1]
               : "?";
  } else if (blank.as_formula || !std::isfinite(value)) {
    append_formula(out, blank, scope, digits);
  } else {
    append_number(out, number_in(blank, value, digits), blank.setting);
  }
}

std::string formula_for_terminal(std::string_view latex) {
  try {
    std::string line = latex_for_reading(latex);
    for (std::size_t at = line.find("^2"); at != std::string::npos; at = line.find("^2", at + 1)) {
      if (!is_digit(line[at + 2])) line.replace(at, 2, "²");
    }
    replace_all(line, "*", "×");
    replace_all(line, "⁄", "/");
    replace_all(line, "  ", " ");
    return std::string(trim(line));
  } catch (const Unreadable&) {
    return std::string(latex);
  }
}

}  // namespace

std::size_t find_blank(std::string_view text, std::size_t from) {
  std::size_t open = text.find("{{", from);
  // The outer braces of \frac{{{a}}}{2}, and those of {{\rm x}}, are LaTeX's.
  while (open != std::string_view::npos &&
         (text.substr(open).starts_with("{{{") || text.substr(open).starts_with("{{\\")))
    open = text.find("{{", open + 1);
  return open;
}

void set_blanks(std::vector<Text::Piece>& pieces) {
  // The text with a number in each blank. In braces, it counts as one argument of a command.
  std::string sketch;
  std::vector<std::size_t> places;
  for (const Text::Piece& piece : pieces) {
    places.push_back(sketch.size());
    sketch += piece.type == Text::Piece::Words ? piece.words : "7";
  }
  std::string_view formula;
  std::size_t read = 0;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (pieces[i].type == Text::Piece::Words) continue;
    for (; read <= places[i]; ++read) {
      const auto math = math_at(sketch, read);
      formula = math ? math->latex : "";
      if (math) read += math->length - 1;
    }
    const std::string_view around = formula.empty() ? sketch : formula;
    const std::size_t at = places[i] - (formula.empty() ? 0 : formula.data() - sketch.data());
    std::string before(around.substr(0, at));
    const bool second_argument =
        i >= 2 && pieces[i - 2].setting.argument && trim(pieces[i - 1].words).empty();
    if (second_argument && contains(before, '7')) before.replace(before.rfind('7'), 1, "{7}");
    pieces[i].setting = setting_between(before, around.substr(at + 1), !formula.empty());
    // Zeros after a blank are meant to lengthen its number.
    const std::string_view next = i + 1 < pieces.size() ? std::string_view(pieces[i + 1].words) : "";
    pieces[i].setting.before_digit = !formula.empty() && !next.empty() && next[0] > '0' && next[0] <= '9';
  }
}

std::string shown(double value, int digits) {
  const bool even = std::isfinite(value) && nearly_equal(value, round_to_digits(value, 9), 1e-14);
  return format_number(value, even ? std::max(digits, 9) : digits);
}

Wording fill(const Text& text, const Scope& scope, std::string_view answer, int digits) {
  Evaluator<Doubles> right({scope.steps, scope.given, {}});
  Evaluator<Doubles> mistaken(scope);
  Wording wording;
  for (std::size_t lang = 0; lang < languages.size(); ++lang) {
    for (const Text::Piece& piece : text.versions[lang]) {
      std::string& out = wording.versions[lang];
      switch (piece.type) {
        case Text::Piece::Words: out += with_fitting_particle(out, piece.words); break;
        case Text::Piece::Value:
          append_value(out, piece, right(piece.formula), {scope.steps, scope.given, {}}, digits);
          break;
        case Text::Piece::Mistaken: append_value(out, piece, mistaken(piece.formula), scope, digits); break;
        case Text::Piece::Answer: out += answer; break;
      }
    }
  }
  return wording;
}

std::string for_terminal(std::string_view markdown) {
  std::string plain;
  for (const Markup& piece : split_markup(markdown)) {
    std::string text(piece.text);
    if (piece.type == Markup::Prose) replace_all(text, "\\$", "$");
    // A terminal has no bold type, and single asterisks read well as they are.
    if (piece.type == Markup::Opens || piece.type == Markup::Closes) text.resize(text.size() % 2);
    plain += piece.type == Markup::Math ? formula_for_terminal(piece.math.latex) : text;
  }
  return plain;
}

}  // namespace misstep
