#include "authoring/stated_numbers.hpp"

#include <regex>

#include "answer/words.hpp"
#include "authoring/asked_rounding.hpp"
#include "base/strings.hpp"
#include "math/doubles.hpp"
#include "math/expr.hpp"
#include "math/formula_parser.hpp"
#include "math/units.hpp"

namespace misstep {
namespace {

constexpr std::size_t words_in_a_name = 3;

std::vector<std::string> telling_words(std::string_view text) {
  std::string letters = lower(text);
  std::ranges::replace_if(letters, [](char c) { return !is_letter(c) && !is_digit(c); }, ' ');
  std::vector<std::string> found;
  for (const std::string_view word : split(letters, ' ')) {
    if (!word.empty() && !contains(words("filler"), word)) found.emplace_back(word);
  }
  return found;
}

bool is_part_of_a_word(std::string_view question, std::size_t begin, std::size_t end) {
  const std::string_view before = question.substr(0, begin);
  const std::string_view rest = question.substr(end);
  const bool is_script = std::ranges::any_of(std::array{"^", "_", "^{", "_{", "^-", "^{-"},
                                             [&](const char* mark) { return before.ends_with(mark); });
  const bool is_ordinal = word_at(rest, 0, {"st", "nd", "rd", "th", "번째"}) > 0;
  const bool numbers_a_line =
      (before.empty() || before.ends_with('\n')) && (rest.starts_with(". ") || rest.starts_with(") "));
  const bool follows_a_letter = !before.empty() && is_letter(before.back()) &&
                                !(before.ends_with('x') && begin > 1 && is_digit(question[begin - 2]));
  const bool is_a_half = question.substr(begin).starts_with("1}{2}") ||
                         (before.ends_with("{1}{") && question.substr(begin).starts_with("2}"));
  const bool is_base_ten = question.substr(begin).starts_with("10^");
  const bool is_pi =
      question.substr(begin).starts_with("22/7") || (before.ends_with("22/") && question[begin] == '7');
  const bool is_a_name = end - begin < 3 && std::ranges::any_of(
                                                std::array{"Year ", "Grade ", "Room "},
                                                [&](const char* word) { return before.ends_with(word); });
  return is_pi || is_a_name || word_at(rest, 0, {"학년"}) > 0 || is_script || is_base_ten || is_a_half ||
         is_ordinal || numbers_a_line || follows_a_letter;
}

/// Of 1,250.5 or 2,5.
Decimal decimal_of(const std::cmatch& found) {
  std::string digits = found[1];
  std::erase(digits, ',');
  const std::string fraction = found[2].matched ? found[2] : found[3];
  return make_decimal(digits + fraction, -static_cast<int>(fraction.size()));
}

/// The last two telling words of the clause before it, or else the one after it.
std::string words_around(std::string_view before, const std::string& after) {
  const std::size_t clause = std::max(before.find_last_of(".,;?!\n") + 1, before.rfind(" and ") + 1);
  const std::vector<std::string> found = telling_words(before.substr(clause));
  if (found.empty()) return after;
  return found.size() == 1 ? found[0] + ' ' + (after.size() > 2 ? after : "")
                           : found[found.size() - 2] + ' ' + found.back();
}

/// The 2.54 of "one inch is 2.54 cm", but not the 3 of "one pen is $3".
bool converts_a_unit(std::string_view before, const std::string& after) {
  static const std::regex lead(
      R"((?:^|\W)(?:[Oo]ne |1 ?)([a-zA-Z]{1,12}) ?(?:is|=|≈|equals|은|는)(?: about| 약)?$)");
  std::cmatch found;
  if (!std::regex_search(before.end() - std::min<std::size_t>(before.size(), 40), before.end(), found, lead))
    return false;
  const auto [from, to] = std::pair(find_unit(found.str(1)), find_unit(after));
  return from && to && from->dimension == to->dimension;
}

bool is_seldom_varied(std::string_view question, const StatedNumber& stated) {
  const std::string_view before = trim(question.substr(0, stated.begin));
  const std::string_view rest = trim(question.substr(stated.end));
  const bool is_bracketed = before.rfind('(') + 1 > before.rfind(')') + 1;
  const auto is_numeral = [](std::string_view text, bool at_end) {
    return !text.empty() && is_digit(at_end ? text.back() : text.front());
  };
  const bool is_in_ratio =
      (rest.starts_with(':') && is_numeral(trim(rest.substr(1)), false)) ||
      (before.ends_with(':') && is_numeral(trim(before.substr(0, before.size() - 1)), true));
  const bool is_in_fraction =
      (rest.starts_with('/') && is_numeral(rest.substr(1), false)) ||
      (before.ends_with('/') && is_numeral(before.substr(0, before.size() - 1), true));
  const bool is_in_a_name =
      stated.begin > 1 && question[stated.begin - 1] == '-' && is_letter(question[stated.begin - 2]);
  const bool is_said_of = before.ends_with('=') || before.ends_with("은") || before.ends_with("는");
  static const std::regex light(R"(^(×|x|\*|\\times) ?10(\^\{?8\}?|⁸)\$? ?m)");
  const bool is_pi = find_word(before.substr(before.size() - std::min<std::size_t>(before.size(), 12)),
                               {"π", "pi", "원주율"}) &&
                     stated.number.value >= 3 && stated.number.value < 3.2;
  const bool is_of_sound =
      find_word(question, {"sound", "소리"}) && stated.number.value >= 330 && stated.number.value <= 345;
  // A face of a die, or a bank note.
  const bool is_one_kind = (without_trailing(before, {"a", "an"}) != before && stated.after.empty()) ||
                           word_at(rest, 0, {"note", "bill", "coin", "원짜리 지폐"}) > 0;
  const bool is_rough_constant =
      is_pi || is_of_sound || before.ends_with(" g =") ||
      (stated.number.value == 3 && std::regex_search(rest.begin(), rest.end(), light));
  return (is_bracketed && is_said_of) || is_in_ratio || is_in_fraction || is_in_a_name || is_one_kind ||
         is_rough_constant || converts_a_unit(before, stated.after) ||
         is_constant_of_nature(stated.number.value) || (stated.number.value == 100 && rest.starts_with("°C"));
}

/// The 5 of "5 scores" counts the list that follows, and 75% and 25% make a whole.
void keep_dependent_numbers(std::vector<StatedNumber>& numbers) {
  double percents = 0;
  for (const StatedNumber& each : numbers) percents += each.is_percent ? each.number.value : 0;
  for (StatedNumber& each : numbers) {
    const auto is_counted = [&](const StatedNumber& other) {
      return other.list != each.list && each.number.value > 2 &&
             static_cast<double>(std::ranges::count(numbers, other.list, &StatedNumber::list)) ==
                 each.number.value;
    };
    each.stays = each.stays || std::ranges::any_of(numbers, is_counted) ||
                 (each.is_percent && nearly_equal(percents, 100));
  }
}

}  // namespace

bool is_constant_of_nature(double value) {
  return contains(std::array<double, 17>{9.8, 9.81, 3.14, 8.31, 8.314, 6.02, 6.022, 6.67, 6.63, 4.18, 4.184,
                                         4180, 4186, 4200, 22.4, 273, 273.15},
                  value);
}

std::string formula_name_for(std::string_view words, const std::string& fallback,
                             const std::vector<std::string>& taken) {
  std::string stem;
  std::vector<std::string> found = telling_words(words);
  while (!found.empty() && is_digit(found[0][0])) found.erase(found.begin());
  for (const std::string& word : std::span(found).first(std::min(found.size(), words_in_a_name)))
    stem += (stem.empty() ? "" : "_") + word;
  if (!is_formula_name(stem)) stem = fallback;
  if (find_function(stem) != nullptr ||
      contains(std::array{"e", "i", "pi", "inf", "dne", "if", "answer", "yours"}, stem))
    stem += "_value";
  std::string name = stem;
  for (int number = 2; contains(taken, name); ++number) name = stem + '_' + std::to_string(number);
  return name;
}

std::vector<StatedNumber> numbers_stated_in(std::string_view question) {
  static const std::regex numeral(
      R"((\d{1,3}(?:,\d{3}(?!\d)){1,5}|\d{1,18})(?:\.(\d{1,18})|,(\d{1,2})(?![\d,]))?)");
  std::vector<StatedNumber> numbers;
  std::vector<std::string> names;
  std::size_t last_end = 0;
  const std::optional<AskedRounding> rounding = rounding_asked_in(question);
  for (std::cregex_iterator found(question.begin(), question.end(), numeral), none; found != none; ++found) {
    const auto begin = static_cast<std::size_t>(found->position());
    const std::size_t end = begin + found->length();
    if (is_part_of_a_word(question, begin, end) ||
        (rounding && begin >= rounding->begin && end <= rounding->end))
      continue;
    const std::string_view rest = trim(question.substr(end));
    const std::string after(rest.substr(0, rest.find_first_of(" .,;?!\n")));
    // What follows the last number at once is its unit, and says nothing of this one.
    std::string_view before = trim(question.substr(last_end, begin - last_end));
    if (!numbers.empty() && numbers.back().after != "and")
      before = trim(before.substr(std::min(before.size(), numbers.back().after.size())));
    const bool is_percent = word_at(rest, 0, {"%", "\\%", "percent", "per cent", "퍼센트"}) > 0;
    names.push_back(formula_name_for(words_around(before, is_percent ? "percent" : after),
                                     'n' + std::to_string(numbers.size() + 1), names));
    const bool goes_on = !numbers.empty() && contains(std::array{",", "and", ", and"}, before);
    numbers.push_back({begin, end, decimal_of(*found), names.back(), after, is_percent,
                       goes_on ? numbers.back().list : numbers.size()});
    numbers.back().is_minutes_past =
        numbers.size() > 1 && before.empty() &&
        word_at(numbers.end()[-2].after, 0, {"h", "hr", "hour", "hours", "시간"}) > 0;
    numbers.back().stays = is_seldom_varied(question, numbers.back());
    last_end = end;
  }
  keep_dependent_numbers(numbers);
  return numbers;
}

}  // namespace misstep
