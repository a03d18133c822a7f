#include "importing/sketch.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "importing/skip.hpp"
#include "math/steps.hpp"

namespace misstep::importing {

void Sketch::take_credits(std::string_view comment) {
  constexpr std::size_t longest = 400;
  constexpr std::size_t most = 6;
  for (const std::string_view line : split(comment, '\n')) {
    const auto has = [words = lower(line)](std::string_view word) {
      return words.find(word) != std::string::npos;
    };
    const bool is_credit = std::ranges::any_of(
        std::array{"©", "copyright", "licen", "lizenz", "creative commons", "creativecommons", "cc by",
                   "cc-by", "author:", "authors:", "author(s)", "created by", "written by", "저작", "출처"},
        has);
    if (is_credit && line.size() <= longest && credits.size() < most && !contains(credits, line))
      credits.emplace_back(line);
  }
}

std::string Sketch::add_mistake(MistakeSketch mistake, const Wording& feedback) {
  if (mistake.id.empty())
    mistake.id = fmt::format("{}-wrong-{}", mistake.part,
                             std::ranges::count(mistakes, mistake.part, &MistakeSketch::part) + 1);
  mistake.hints = {feedback.empty() ? say({"import.partly-right"}) : feedback};
  return mistakes.emplace_back(std::move(mistake)).id;
}

void Sketch::add_range(std::string name, double least, double most, double decimals) {
  const int places = static_cast<int>(std::clamp(decimals, 0.0, 9.0));
  const double scale = std::pow(10, places);
  const auto [from, to] = std::minmax({std::round(least * scale) / scale, std::round(most * scale) / scale});
  // Like ranges start on different numbers.
  const double share = std::fmod(0.6 + 0.618 * static_cast<double>(givens.size()), 1);
  const double middle = std::round((from + share * (to - from)) * scale) / scale;
  givens.push_back({.name = std::move(name),
                    .value = {middle},
                    .from = from,
                    .to = to,
                    .by = from < to ? 1 / scale : 0,
                    .decimals = places});
}

std::string option_id(std::size_t index) {
  constexpr std::size_t letters = 26;
  std::string id(index / letters + 1, static_cast<char>('a' + index % letters));
  return id;
}

std::string numeral(double value) {
  const bool is_plain = value == 0 || (std::abs(value) >= 1e-4 && std::abs(value) < 1e15);
  return is_plain ? fmt::format("{}", value + 0.0)
                  : (value < 0 ? "-" : "") + to_text(shortest_decimal(value));
}

double number_in(std::string_view text) {
  std::string digits(trim(text));
  if (digits.starts_with('+')) digits.erase(0, 1);
  std::ranges::replace(digits, ',', '.');
  double value = NAN;
  const char* const end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, value).ptr != end || !std::isfinite(value))
    throw Skip("no-number", {{"text", std::string(trim(text))}});
  return value;
}

std::string free_name(std::string_view wanted, std::set<std::string>& taken) {
  std::string stem;
  for (const char c : wanted) stem += is_letter(c) || is_digit(c) ? c : '_';
  if (stem.empty() || !is_letter(stem[0])) stem.insert(0, "v");
  const bool in_texts =
      contains(split("answer yours exact decimals figures mistaken and or null", ' '), lower(stem));
  std::string name = in_texts || is_built_in(stem) ? stem + "_1" : stem;
  for (int count = 2; !taken.insert(name).second; ++count) name = fmt::format("{}_{}", stem, count);
  return name;
}

}  // namespace misstep::importing
