#include "answer/respelling.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/strings.hpp"
#include "math/units.hpp"

namespace misstep {
namespace {

constexpr std::size_t longest_amount = 100;
constexpr std::size_t longest_symbol = 4;
constexpr std::size_t most_symbols_in_a_word = 3;
constexpr std::size_t most_respellings = 200;

using Symbols = std::vector<std::string_view>;

void add_splits(std::string_view rest, Symbols& front, std::vector<Symbols>& splits) {
  if (rest.empty() && front.size() > 1) splits.push_back(front);
  if (front.size() == most_symbols_in_a_word) return;
  for (std::size_t length = 1; length <= std::min(rest.size(), longest_symbol); ++length) {
    if (!find_unit(rest.substr(0, length))) continue;
    front.push_back(rest.substr(0, length));
    add_splits(rest.substr(length), front, splits);
    front.pop_back();
  }
}

/// Nobody writes m·m² or m·L⁻¹, so mm² and mL⁻¹ stay whole.
bool is_plausible(const Symbols& symbols) {
  return std::ranges::count_if(symbols, [](std::string_view symbol) {
           return find_unit(symbol).value().dimension.without(Base::Length).none();
         }) < 2;
}

/// One spelling of each other unit that has these letters.
std::vector<std::string> in_other_cases(std::string_view word) {
  std::vector<std::string> spellings;
  std::vector<Measure> seen;
  if (const auto typed = find_unit(word)) seen.push_back(*typed);
  for (unsigned capitals = 0; word.size() <= longest_symbol && capitals < 1U << word.size(); ++capitals) {
    std::string spelling = lower(word);
    for (std::size_t i = 0; i < spelling.size(); ++i) {
      if ((capitals >> i & 1U) != 0) spelling[i] += 'A' - 'a';
    }
    const auto unit = find_unit(spelling);
    const auto is_same = [&](const Measure& other) {
      return other.dimension == unit->dimension && same_form(other.size, unit->size);
    };
    if (!unit || std::ranges::any_of(seen, is_same)) continue;
    seen.push_back(*unit);
    spellings.push_back(std::move(spelling));
  }
  return spellings;
}

/// The word itself comes first.
std::vector<Respelling> spellings_of(std::string_view word, bool has_power) {
  const bool unknown = !find_unit(word);
  std::vector<Respelling> spellings{{std::string(word)}};
  for (std::string& spelling : in_other_cases(word)) spellings.push_back({std::move(spelling), unknown});
  if (std::string scale = fmt::format("°{}", word); find_unit(scale))
    spellings.push_back({std::move(scale), unknown});
  std::vector<Symbols> splits;
  if (Symbols front; unknown || has_power) add_splits(word, front, splits);
  for (const Symbols& symbols : splits) {
    if (is_plausible(symbols)) spellings.push_back({fmt::format("{}", fmt::join(symbols, " "))});
  }
  return spellings;
}

}  // namespace

std::vector<Respelling> respell_units(std::string_view amount) {
  if (amount.size() > longest_amount) return {};
  std::vector<Respelling> lines{{}};
  while (!amount.empty()) {
    const std::string_view word(amount.begin(), std::ranges::find_if_not(amount, is_letter));
    if (word.empty()) {
      for (Respelling& start : lines) start.line += amount.front();
      amount.remove_prefix(1);
      continue;
    }
    amount.remove_prefix(word.size());
    const bool has_power = !amount.empty() && contains(std::string_view("^-234"), amount.front());
    const std::vector<Respelling> spellings = spellings_of(word, has_power);
    if (lines.size() * spellings.size() > most_respellings) return {};
    for (const Respelling& start : std::exchange(lines, {})) {
      for (const Respelling& next : spellings)
        lines.push_back({start.line + next.line, start.sure && next.sure});
    }
  }
  lines.erase(lines.begin());
  return lines;
}

}  // namespace misstep
