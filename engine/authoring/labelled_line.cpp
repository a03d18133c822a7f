#include "authoring/labelled_line.hpp"

#include <regex>

#include "answer/words.hpp"
#include "authoring/asked_rounding.hpp"
#include "base/strings.hpp"
#include "math/units.hpp"
#include "working/line_text.hpp"

namespace misstep {

LabelledLine labelled(std::size_t number, const std::string& text) {
  static const std::regex lead(R"(^(?:[-*] |•|∴|(?:step|단계) ?\d{1,2}[:.)]?|\d{1,2} ?단계[:.]?)\s*)",
                               std::regex::icase);
  // Korean textbooks bracket both the name and the unit: (농도) = 20 / 250 × 100 = 8(%).
  static const std::regex bracketed_name(R"(^\(([^()=\d*/+:-]{1,90})\)\s*=)");
  static const std::regex bracketed_unit(R"((=\s*-?[\d.,]{1,30})\s?\(([^()=\d ]{1,15}(?:\^\d)?)\)[\s.]*$)");
  std::string line = std::regex_replace(std::string(without_numbering(trim(text))), lead, "");
  line = std::regex_replace(std::regex_replace(line, bracketed_name, "$1:"), bracketed_unit, "$1 $2");
  if (const auto note = rounding_asked_in(line); note && line.rfind('(', note->begin) != std::string::npos &&
                                                 line.rfind('(', note->begin) > line.rfind('='))
    line.erase(line.rfind('(', note->begin));
  const std::size_t colon = line.find(':');
  const bool has_label = colon < line.find('=') && colon > 0 && colon + 1 < line.size() &&
                         !(is_digit(line[colon - 1]) && is_digit(line[colon + 1]));
  std::size_t end = has_label ? colon : line.find('=');
  if (!has_label) {
    for (std::size_t at = 0; at < std::min(end, line.size()); ++at) {
      if ((is_digit(line[at]) || line[at] == '(') && (at == 0 || line[at - 1] == ' ')) end = at;
    }
  }
  std::string label(trim(line.substr(0, end == std::string::npos ? 0 : end)));
  if (label.find_first_of("*/+^$(") != std::string::npos || label.ends_with('-') ||
      (word_at(label, 0, words("then")) == label.size() &&
       !(has_label && word_at(label, 0, words("total")) > 0)))
    label.clear();
  const std::string rest = has_label ? line.substr(colon + 1) : line;
  return {number, std::string(trim(text)), label, rest, read_sums(rest)};
}

std::string unit_after(const std::string& line) {
  static const std::regex result(
      R"((?:^|[=≈ ])\s*-?(\$|€|£|₩)?\d[\d,]{0,30}(?:\.\d{1,30})?\s?([^=\d]{0,40}(?:\^?\d)?)[\s.]*$)");
  std::smatch found;
  if (!std::regex_search(line, found, result)) return "";
  std::string unit(without_trailing(found.str(found[1].matched ? 1 : 2), {"✓", "✔"}));
  // The rest of 5/8.
  if (unit.starts_with('/') && has_digit(unit)) return "";
  // The 만 of 600만 원 is part of the number.
  for (const std::string_view role : roles_from("10^"))
    unit = std::string(without_leading(unit, words(role)));
  for (const char* end : {",", ";", "(", "입니다", "이다", "예요", "이에요"})
    unit = unit.substr(0, unit.find(end));
  while (unit.ends_with('.') || unit.ends_with(' ')) unit.pop_back();
  // "N m" and "km per hour" are units, and "apples left" has only its first word for one.
  const std::vector<std::string_view> pieces = split(unit, ' ');
  const bool is_whole =
      std::ranges::all_of(pieces, [](std::string_view piece) { return piece == "per" || find_unit(piece); });
  return std::string(trim(is_whole ? unit : pieces.front()));
}

bool states_a_law(const std::string& line) {
  static const std::regex other_number(R"([5-90]|\d\d)");
  const std::size_t sign = line.rfind('=');
  return sign != std::string::npos && std::ranges::count_if(line.substr(sign), is_letter) > 1 &&
         !std::regex_search(line, other_number);
}

bool is_a_check(std::string_view line) {
  const std::string_view rest = without_leading(line, words("check"), "([");
  return rest.size() < without_leading(line, {}, "([").size() && !rest.empty() &&
         (is_digit(rest[0]) || contains(std::string_view(":)]"), rest[0]));
}

bool ends_unread(const LabelledLine& line) {
  const std::string end = line.sums_text.substr(line.sums_text.rfind('=') + 1);
  return line.read.has_unread && has_digit(end) && read_sums(end).sums.empty();
}

}  // namespace misstep
