#include "authoring/asked_rounding.hpp"

#include <regex>

#include "base/strings.hpp"
#include "math/doubles.hpp"

namespace misstep {
namespace {

struct Phrase {
  std::regex pattern;  ///< whose group is the count
  bool is_significant = false;
  int shift = 0;
};

int count_in(const std::string& word) {
  static constexpr std::array<std::string_view, 5> names{"whole integer 자연수 정수", "one tenth 첫 한",
                                                         "two hundredth 둘 두", "three thousandth 셋 세",
                                                         "four 넷 네"};
  const auto* name = std::ranges::find_if(
      names, [&](std::string_view list) { return contains(split(list, ' '), lower(word)); });
  return name != names.end() ? static_cast<int>(name - names.begin()) : std::stoi(word);
}

}  // namespace

double AskedRounding::applied_to(double value) const {
  const double scale = std::pow(10.0, digits);
  return is_significant ? round_to_digits(value, digits) : std::round(value * scale) / scale;
}

std::optional<AskedRounding> rounding_asked_in(std::string_view question) {
  const auto pattern = [](const std::string& text) { return std::regex(text, std::regex::icase); };
  const std::string count = R"(\b([1-9]|one|two|three|four) ?)";
  const std::string place =
      R"(소수(?:점)? ?(?:아래|이하)? ?([1-9]|첫|둘|셋|넷|두|세|네) ?(?:째|번째)? ?자리)";
  static const std::array phrases{
      Phrase{pattern(count + R"((?:decimal places?|decimals?|d\.? ?p)\b)")},
      Phrase{pattern(count + R"((?:significant (?:figures?|digits?)|sig\.? ?figs?|s\.? ?f)\b)"), true},
      Phrase{pattern(R"(nearest (whole|integer|tenth|hundredth|thousandth)\b)")},
      Phrase{pattern(place + "까지")},
      Phrase{pattern(place + "에서 반올림"), false, -1},
      Phrase{pattern("반올림하여 (자연수|정수)로")},
      Phrase{pattern("유효 ?숫자 ?([1-9]|한|두|세|네) ?(?:자리|개)"), true}};
  for (const Phrase& phrase : phrases) {
    std::cmatch found;
    if (!std::regex_search(question.begin(), question.end(), found, phrase.pattern)) continue;
    const auto begin = static_cast<std::size_t>(found.position());
    return AskedRounding{begin, begin + found.length(), count_in(found[1]) + phrase.shift,
                         phrase.is_significant};
  }
  return std::nullopt;
}

}  // namespace misstep
