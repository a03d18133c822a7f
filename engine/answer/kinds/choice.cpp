#include "answer/kinds/choice.hpp"

#include <fmt/format.h>
#include <set>

#include "answer/characters.hpp"
#include "answer/words.hpp"
#include "answer/wrapping.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "math/doubles.hpp"

namespace misstep {

namespace {

std::string folded(std::string_view text) { return lower(trim(plain_characters(text))); }

/// Without what does not make it another word: articles, spaces, hyphens and closing marks.
std::string bare_word(std::string_view text) {
  std::string word(without_trailing(without_leading(folded(text), {"the", "an", "a", "it is", "it's"}, "\"'"),
                                    {}, ".!?\"'"));
  std::erase_if(word, [](char c) { return c == ' ' || c == '-'; });
  return word.empty() ? folded(text) : word;
}

/// In the pattern, * stands for anything, and \* for an asterisk.
bool fits_pattern(std::string_view text, std::string_view pattern) {
  std::vector<std::string> pieces(1);
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '*') {
      pieces.emplace_back();
    } else {
      pieces.back() += pattern[pattern.substr(at).starts_with("\\*") ? ++at : at];
    }
  }
  if (pieces.size() == 1 || !text.starts_with(pieces.front())) return text == pieces.front();
  for (const std::string& piece : std::span(pieces).first(pieces.size() - 1)) {
    const std::size_t at = text.find(piece);
    if (at == std::string_view::npos) return false;
    text.remove_prefix(at + piece.size());
  }
  return text.ends_with(pieces.back());
}

}  // namespace

void ChoiceKind::fit(std::string_view expected) {
  options = {{folded(expected), {}}};
  open = true;
}

Answer ChoiceKind::read(std::string_view typed) const {
  const std::string picked = folded(typed);
  if (picked.empty()) refuse("empty");
  if (open) return {.read_as = std::string(trim(typed)), .picked = {picked}};
  for (const Option& option : options) {
    if (option.id == trim(typed)) return {.read_as = option.id, .picked = {option.id}};
  }
  std::vector<std::string_view> ids;
  for (const Option& option : options) {
    const auto matches = [&](const std::string& wording) { return folded(wording) == picked; };
    if (matches(option.id) || std::ranges::any_of(option.wordings, matches))
      return {.read_as = option.id, .picked = {option.id}};
    ids.push_back(option.id);
  }
  refuse("unknown-option", {{"typed", picked}, {"options", fmt::format("{}", fmt::join(ids, ", "))}});
}

std::vector<const ChoiceKind::Option*> ChoiceKind::right_options(const Reference& reference) const {
  Evaluator<Doubles> evaluator(reference.scope);
  std::vector<const Option*> right;
  for (std::size_t i = 0; i < options.size() && (ticks || right.empty()); ++i) {
    if (open || evaluator(reference.components[i]) == 1) right.push_back(&options[i]);
  }
  return right;
}

Comparison ChoiceKind::compare(const Answer& answer, const Reference& reference,
                               const Tolerance& /*tolerance*/) const {
  const std::vector<const Option*> right = right_options(reference);
  if (right.empty()) return {Agreement::NoReferenceValue};
  const auto hits =
      std::ranges::count_if(right, [&](const Option* option) { return contains(answer.picked, option->id); });
  const auto misses = std::ssize(answer.picked) - hits;
  if (misses == 0 && hits == std::ssize(right)) return {};
  const auto count = static_cast<double>(right.size());
  double earned = static_cast<double>(hits - misses) / count;
  for (const Option& option : options) {
    if (option.credit && contains(answer.picked, option.id))
      earned += *option.credit - (contains(right, &option) ? 1 : -1) / count;
  }
  // Three thirds, as people write them, make a whole.
  if (earned > 0.999) return {};
  Comparison comparison{Agreement::Different};
  if (ticks) comparison = differs(misses == 0 ? "tick-missing" : "tick-too-many");
  comparison.credit = all_or_nothing ? 0 : std::max(0.0, std::round(earned * 1e12) / 1e12);
  return comparison;
}

double ChoiceKind::distance(const Values& values, const Values& right, const Tolerance& /*tolerance*/) {
  return values == right ? 0 : HUGE_VAL;
}

std::string ChoiceKind::write(const Reference& reference, const Tolerance& /*tolerance*/) const {
  std::string ids;
  for (const Option* option : right_options(reference)) ids += (ids.empty() ? "" : ", ") + option->id;
  return ids;
}

std::string ChoiceKind::show(const Reference& reference, const Tolerance& tolerance) const {
  return write(reference, tolerance);
}

void SeveralKind::fit(std::string_view expected) {
  for (const std::string_view id : split(expected, ',')) options.push_back({folded(id), {}});
  open = true;
}

Answer SeveralKind::read(std::string_view typed) const {
  if (folded(typed).empty()) refuse("empty");
  std::set<std::string> ids;
  for (const std::string_view each : split(typed, ',')) ids.insert(ChoiceKind::read(each).picked.front());
  return {.read_as = fmt::to_string(fmt::join(ids, ", ")), .picked = {ids.begin(), ids.end()}};
}

void TextKind::fit(std::string_view expected) {
  options = {{"right", {std::string(expected)}}};
  open = true;
}

Answer TextKind::read_spelling(std::string_view typed) const {
  const auto plain = [this](std::string_view text) {
    return match == Match::Spelling ? in_lower_case(text) : composed(text);
  };
  const auto fits = [&](const std::string& wording) { return fits_pattern(plain(typed), plain(wording)); };
  for (const Option& option : options) {
    if (std::ranges::any_of(option.wordings, fits))
      return {.read_as = std::string(typed), .picked = {option.id}};
  }
  return {.read_as = std::string(typed)};
}

Answer TextKind::read(std::string_view typed) const {
  const std::string plain(trim(plain_characters(typed)));
  if (plain.empty()) refuse("empty");
  if (match != Match::Word) return read_spelling(trim(typed));
  Answer answer{.read_as = plain};
  // An ending is dropped only if need be, since a word may itself end in 다 or 요.
  for (std::size_t length = plain.size(); length > 0 && answer.picked.empty(); --length) {
    if (!without_trailing(std::string_view(plain).substr(length), words("after"), ".!?").empty() ||
        !starts_character(plain[length]))
      continue;
    const std::string word = bare_word(plain.substr(0, length));
    const auto says = [&](const Option& option) {
      return std::ranges::count(option.wordings, word, bare_word) > 0;
    };
    if (const auto found = std::ranges::find_if(options, says); found != options.end())
      answer.picked = {found->id};
  }
  if (answer.picked.empty() && asks_for_help(plain)) refuse("asks-for-help");
  return answer;
}

Comparison TextKind::compare(const Answer& answer, const Reference& reference,
                             const Tolerance& tolerance) const {
  Comparison comparison = ChoiceKind::compare(answer, reference, tolerance);
  if (comparison.agreement != Agreement::Different || !answer.picked.empty()) return comparison;
  const std::string word = bare_word(answer.read_as);
  const auto is_near = [&](const std::string& right) {
    return edit_distance(word, bare_word(right)) <= count_characters(right) / 5;
  };
  return differs(std::ranges::any_of(right_options(reference).front()->wordings, is_near) ? "spelling"
                                                                                          : "other-word");
}

std::string TextKind::write(const Reference& reference, const Tolerance& /*tolerance*/) const {
  const std::vector<const Option*> right = right_options(reference);
  std::string word = right.empty() || right[0]->wordings.empty() ? "" : right[0]->wordings.front();
  if (match != Match::Word) replace_all(word, "\\*", "*");
  return word;
}

}  // namespace misstep
