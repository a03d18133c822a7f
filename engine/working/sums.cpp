#include "working/sums.hpp"

#include <utility>
#include "answer/brackets.hpp"
#include "answer/characters.hpp"
#include "answer/digits.hpp"
#include "answer/grammar.hpp"
#include "answer/latex.hpp"
#include "answer/message.hpp"
#include "answer/words.hpp"
#include "base/strings.hpp"
#include "math/doubles.hpp"
#include "math/units.hpp"
#include "working/line_text.hpp"
#include "working/rounding.hpp"

namespace misstep {
namespace {

using Pieces = std::vector<std::string_view>;

constexpr std::string_view operators = "+-*/^";

/// With a space around each run of Hangul, which is written onto numbers, but for the 만 of 3만.
std::string spaced(std::string_view line) {
  const auto is_hangul = [&](std::size_t at) { return at < line.size() && begins_hangul(line[at]); };
  std::string text;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool after_hangul = at >= 3 && is_hangul(at - 3);
    const bool multiplies =
        at > 0 && is_digit(line[at - 1]) && word_at(line, at, {"만", "천", "백", "억", "조"}) > 0;
    if (starts_character(line[at]) && is_hangul(at) != after_hangul && !multiplies && line[at] != ' ')
      text += ' ';
    text += line[at];
  }
  return text;
}

std::optional<Side> side_of(std::string_view text) {
  try {
    std::vector<Variable> none;
    Expr typed = parse_value(text, {}, none);
    Expr bare = without_units(typed);
    const double value = evaluate(bare);
    return std::isfinite(value) && has_digit(text)
               ? std::optional(Side{std::move(typed), std::move(bare), value})
               : std::nullopt;
  } catch (const Unreadable&) {
    return std::nullopt;
  }
}

/// A side, and the words that it spans.
struct Run {
  Side side;
  std::size_t begin, end;
};

/// The longest readable runs of words, from the left.
std::vector<Run> runs_in(const Pieces& words) {
  constexpr std::size_t longest = 40;
  std::vector<Run> runs;
  for (std::size_t begin = 0; begin < words.size(); ++begin) {
    if (!has_digit(words[begin]) && !contains(words[begin], '(') && !contains(operators, words[begin][0]) &&
        word_at(words[begin], 0, {"sqrt", "√", "ln", "log", "sin", "cos", "tan", "π", "pi"}) == 0)
      continue;
    for (std::size_t end = std::min(words.size(), begin + longest); end > begin; --end) {
      std::optional<Side> side =
          side_of(without_trailing({words[begin].begin(), words[end - 1].end()}, {}, ",;."));
      if (!side) continue;
      runs.push_back({std::move(*side), begin, end});
      begin = end - 1;
      break;
    }
  }
  return runs;
}

bool is_harmless(std::string_view word) {
  return word.ends_with(':') || word.ends_with(',') || word.ends_with(';') ||
         word_at(word, 0, words("then")) == word.size() || word_at(word, 0, {"은", "는"}) == word.size();
}

/// What stands between two equals signs. Its first run may end one sum, and its last begin another.
void add_piece(std::string_view piece, bool after_sign, SumsLine& line) {
  Pieces words = split_outside_brackets(piece, " ");
  std::erase(words, "");
  const auto is_symbols = [&](std::size_t at, bool at_its_end) {
    return at < words.size() && (contains(operators, at_its_end ? words[at].back() : words[at][0]) ||
                                 (at_its_end ? words[at].ends_with("÷") : words[at].starts_with("÷")) ||
                                 words[at] == "·" || words[at] == "x");
  };
  std::size_t covered = 0;
  bool ends_in_run = false;
  for (Run& run : runs_in(words)) {
    const bool signed_after_word =
        run.begin > 0 && contains(operators, words[run.begin][0]) && !is_harmless(words[run.begin - 1]);
    // The 3 of x + 3 is no number on its own.
    if (signed_after_word || (run.begin > 0 && is_symbols(run.begin - 1, true)) || is_symbols(run.end, false))
      continue;
    covered += std::ranges::count_if(std::span(words).subspan(run.begin, run.end - run.begin), has_digit);
    const bool has_more_digits =
        run.end < words.size() && std::ranges::any_of(std::span(words).subspan(run.end), has_digit);
    run.side.among_words =
        (run.begin > 0 && !is_harmless(words[run.begin - 1]) &&
         (!run.side.is_calculation() || find_word(piece, {"of", "의"}) ||
          find_word(piece, misstep::words("alters")))) ||
        (has_more_digits && !is_harmless(words[run.end - 1]) && !is_harmless(words[run.end]));
    if (!after_sign || run.begin > 0 || line.sums.empty()) line.sums.emplace_back();
    line.sums.back().push_back(std::move(run.side));
    ends_in_run = run.end == words.size();
  }
  const auto is_value = [](std::string_view word) {
    return has_digit(word) && (!is_letter(word[0]) && is_ascii(word[0]) && !word.ends_with(':'));
  };
  line.has_unread = line.has_unread || std::cmp_less(covered, std::ranges::count_if(words, is_value));
  // A name in symbols breaks no sum that it merely stands in, but it must not join two.
  if (!ends_in_run) line.sums.emplace_back();
}

/// The first number of 10 + 5.
const Expr& first_operand(const Expr& calculation) {
  return calculation.args.size() == 2 ? first_operand(calculation.args[0]) : calculation;
}

/// Whether people write this in more than one sense: a bullet, 2 ÷ 3/20, log 8×10^-4, 1,250 or "car 2
/// 100/20".
bool is_doubtful(std::string_view typed) {
  for (std::size_t at = 1; at + 1 < typed.size(); ++at) {
    if (is_digit(typed[at - 1]) && is_digit(typed[at + 1]) && contains(std::string_view(" ,:"), typed[at]))
      return true;
  }
  const auto has = [typed](std::string_view piece) { return typed.find(piece) != std::string_view::npos; };
  return typed.starts_with("- ") || (has("÷") && has("/")) || has("log ") || has("ln ");
}

}  // namespace

Expr without_units(Expr formula) {
  for_each_node(formula, [](Expr& part) {
    if (part.op == Op::Name) part = named(Op::Name, "");
    if (part.args.size() != 2) return;
    if (part.args[0].op == Op::Name && (part.op == Op::Power || part.args[1].op == Op::Name))
      part = named(Op::Name, "");
    if (is_product(part) && part.args[1].op == Op::Name) part = Expr(part.args[0]);
  });
  return formula;
}

Expr as_on_a_calculator(Expr formula) {
  const Expr degree = node(Op::Divide, node(Op::Pi), literal(180));
  for_each_node(formula, [&](Expr& part) {
    if (is_trigonometric(part.op)) part.args[0] = node(Op::Multiply, part.args[0], degree);
    if (is_inverse_trigonometric(part.op)) part = node(Op::Divide, part, degree);
    if (part.op == Op::Ln) part.op = Op::Log10;
  });
  return formula;
}

bool Side::is_calculation() const { return !written_number(bare); }

SumsLine read_sums(std::string_view line) {
  SumsLine read;
  try {
    std::string text =
        spaced(latex_to_line(plain_characters(without_grouping(without_numbering(trim(line))))));
    for (const std::string_view sign : currency_signs) replace_all(text, sign, "");
    for (const auto& [typed, plain] :
         {std::pair{"=>", ", "}, {"->", ", "}, {"⇒", ", "}, {":", ": "}, {"~", "="}, {"% of ", "% * "}})
      replace_all(text, typed, plain);
    const auto compares = [&](std::string_view sign) {
      return split_outside_brackets(text, sign).size() > 1;
    };
    if (std::ranges::any_of(std::array{"<", ">", "≤", "≥", "≠", "!="}, compares))
      return {{}, has_digit(text)};
    const Pieces pieces = split_outside_brackets(text, "=");
    for (const std::string_view& piece : pieces) add_piece(piece, &piece != pieces.data(), read);
  } catch (const Unreadable&) {
    return {{}, true};
  }
  std::erase_if(read.sums, [](const Reckoning& sum) { return sum.empty(); });
  for (Reckoning& sum : read.sums) {
    for (Side& side : sum) side.among_words = side.among_words || is_doubtful(trim(line));
  }
  return read;
}

bool is_written_as(double value, const Expr& written) {
  const double typed = evaluate(written);
  const std::optional<Decimal> digits = written_number(written);
  if (nearly_equal(value, typed) || !digits) return nearly_equal(value, typed);
  const Precision precision = precision_of(written, 1);
  const double gap = std::abs(value - typed);
  const double place = precision.last_place * std::pow(10.0, precision.doubtful_zeros);
  // Only a count is rounded up past the nearest.
  const bool is_cut =
      std::abs(typed) < std::abs(value) || precision.last_place >= 1 || gap <= precision.last_place * 0.501;
  return (is_cut && gap < precision.last_place * (1 - 1e-9) && (typed != 0 || gap < 0.05)) ||
         (gap <= place / 2 && gap <= 0.05 * std::abs(value));
}

Equality equality_of(const Side& left, const Side& right,
                     const std::function<bool(const Expr&)>& is_rounded) {
  const double play =
      play_of(left.bare, is_rounded) / 2 + (right.is_calculation() ? play_of(right.bare, is_rounded) : 0);
  const auto comes_to = [&](double value) {
    return is_written_as(value + std::clamp(right.value - value, -play, play), right.bare);
  };
  if (comes_to(left.value) || comes_to(evaluate(as_on_a_calculator(left.bare)))) return Equality::Holds;
  Expr with_school_pi = left.bare;
  for_each_node(with_school_pi, [](Expr& part) { part = part.op == Op::Pi ? literal(3.14) : part; });
  if (comes_to(evaluate(with_school_pi))) return Equality::Holds;
  if (has_unit(left.typed) || has_unit(right.typed)) {
    const auto measured = in_base_units(left.typed);
    const auto result = in_base_units(right.typed);
    if (!measured || !result) return Equality::Unknown;
    // 0.2 × 60 = 12 min is plain, but 1.5 + 0.5 = 120 min has changed its unit on the way.
    const double size = evaluate(result->size) / right.value;
    if (comes_to(evaluate(measured->size) / size) || comes_to(evaluate(measured->size)))
      return Equality::Holds;
    const double ratio = std::abs(std::log10(std::abs(right.value / left.value)));
    const bool is_converted =
        has_unit(right.typed) &&
        std::ranges::any_of(std::array{10.0, 100.0, 1e3, 1e6, 60.0, 3600.0, 3.6},
                            [&](double factor) { return std::abs(ratio - std::log10(factor)) < 0.003; });
    if (is_converted || (has_unit(left.typed) && !left.is_calculation()) || measured->zero != result->zero ||
        (has_unit(left.typed) && !has_unit(right.typed)))
      return Equality::Unknown;
  }
  if (right.is_calculation() && is_written_as(left.value, first_operand(right.bare))) return Equality::RunsOn;
  return left.among_words || right.among_words || (!left.is_calculation() && !right.is_calculation())
             ? Equality::Unknown
             : Equality::Fails;
}

}  // namespace misstep
