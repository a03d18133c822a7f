#include "grading/giveaway.hpp"

#include "base/strings.hpp"
#include "grading/key.hpp"
#include "grading/replay.hpp"

namespace misstep {
namespace {

/// The values of the blanks, and the numerals but for such as 2, 0.5 and 100, which any text may hold.
std::vector<double> numbers_printed(const Text& text, const Variant& variant) {
  std::vector<double> numbers;
  for (const auto& pieces : text.versions) {
    for (const Text::Piece& piece : pieces) {
      if (piece.type == Text::Piece::Value) numbers.push_back(evaluate(piece.formula, variant.scope()));
      for (const double number : numbers_in(piece.words)) {
        if (std::isnormal(number) && !nearly_equal(number, round_to_digits(number, 1), 1e-12))
          numbers.push_back(number);
      }
    }
  }
  return numbers;
}

/// Whether each component of the answer is among the numbers, closely enough to be accepted.
bool has_answer_among(const std::vector<double>& numbers, const Question& part, const Variant& variant) {
  const Values right = Replay(variant.scope(), part).values();
  for (std::size_t component = 0; component < right.size(); ++component) {
    const auto passes = [&](double number) {
      Values copied = right;
      copied[component] = number;
      return within(copied, right, part, part.marking.tolerance);
    };
    if (std::ranges::none_of(numbers, passes)) return false;
  }
  return true;
}

std::string without_gaps(std::string formula) {
  replace_all(formula, "\\cdot", "");
  std::erase_if(formula, [](char c) { return contains(std::string_view(" *{}"), c); });
  return formula;
}

/// Only as the whole right side of an equation: a formula on its own is often what is to be rewritten.
bool has_formula(const Text& text, const Question& part, const Variant& variant) {
  if (!can_write_answer(variant, part)) return false;
  const std::string side = '=' + without_gaps(show_answer(variant, part).in(Lang::En).substr(1));
  return std::ranges::any_of(fill(text, variant.scope()).versions, [&](const std::string& words) {
    return without_gaps(words).find(side) != std::string::npos;
  });
}

}  // namespace

std::vector<double> numbers_in(const std::string& text) {
  const auto end_of_digits = [&](std::size_t at) {
    return std::min(text.find_first_not_of("0123456789", at), text.size());
  };
  std::vector<double> numbers;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_digit(text[at])) continue;
    std::size_t end = end_of_digits(at);
    if (text[end] == '.' && is_digit(text[end + 1])) end = end_of_digits(end + 1);
    numbers.push_back(std::strtod(text.substr(at, end - at).c_str(), nullptr));
    at = end;
  }
  return numbers;
}

bool prints_answer(const Text& text, const Question& part, std::span<const Variant> variants) {
  // What is to be rewritten has the value of its answer, and a matrix or a chemical formula has small numbers
  // that any text may hold.
  const bool is_rewritten = part.form.amount_rules().written_as != WrittenAs::Anything &&
                            part.form.amount_rules().written_as != WrittenAs::Exact;
  if (part.form.is_picked() || text.empty() || is_rewritten || !part.form.takes("unit")) return false;
  if (part.form.is_formula())
    return std::ranges::all_of(variants,
                               [&](const Variant& variant) { return has_formula(text, part, variant); });
  const auto is_printed = [&](const Variant& variant) {
    return has_answer_among(numbers_printed(text, variant), part, variant);
  };
  const auto is_given = [&](const Variant& variant) {
    return has_answer_among(variant.given, part, variant);
  };
  return std::ranges::all_of(variants, is_printed) && !std::ranges::all_of(variants, is_given);
}

}  // namespace misstep
