#include "answer/words.hpp"

#include <map>

#include "base/data_files.hpp"
#include "base/strings.hpp"

namespace misstep {
namespace {

const std::map<std::string_view, Words>& vocabulary() {
  static const auto by_role = [] {
    std::map<std::string_view, Words> table;
    for (const auto& row : data_table("words.txt")) {
      Words& list = table[row[0]];
      for (const auto word : split(row.at(1), ',')) list.push_back(word);
      std::ranges::stable_sort(list, std::greater{}, &std::string_view::size);
    }
    return table;
  }();
  return by_role;
}

bool stands_alone(std::string_view text, std::size_t at, std::string_view word) {
  const std::size_t end = at + word.size();
  return spelled_at(text, at, word) && !(is_letter(word.front()) && at > 0 && is_letter(text[at - 1])) &&
         !(is_letter(word.back()) && end < text.size() && is_letter(text[end]));
}

}  // namespace

const Words& words(std::string_view role) { return vocabulary().at(role); }

std::vector<std::string_view> roles_from(std::string_view prefix) {
  std::vector<std::string_view> roles;
  for (auto it = vocabulary().lower_bound(prefix); it != vocabulary().end() && it->first.starts_with(prefix);
       ++it) {
    roles.push_back(it->first);
  }
  return roles;
}

bool spelled_at(std::string_view text, std::size_t at, std::string_view word) {
  if (at + word.size() > text.size()) return false;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (lower(text[at + i]) != lower(word[i])) return false;
  }
  return true;
}

std::size_t word_at(std::string_view text, std::size_t at, const Words& list) {
  if (at >= text.size()) return 0;
  const char first = lower(text[at]);
  for (const std::string_view word : list) {
    if (word[0] == first && stands_alone(text, at, word)) return word.size();
  }
  return 0;
}

WordPlace find_word(std::string_view text, const Words& list, std::size_t from) {
  for (std::size_t at = from; at < text.size(); ++at) {
    if (text[at] == ' ' || is_digit(text[at])) continue;
    if (const std::size_t length = word_at(text, at, list)) return {at, length};
  }
  return {};
}

std::string_view without_leading(std::string_view text, const Words& list, std::string_view marks) {
  for (text = trim(text); !text.empty();) {
    const std::size_t length = contains(marks, text.front()) ? 1 : word_at(text, 0, list);
    if (length == 0) break;
    text = trim(text.substr(length));
  }
  return text;
}

std::string_view without_trailing(std::string_view text, const Words& list, std::string_view marks) {
  for (text = trim(text); !text.empty();) {
    const auto ends_text = [text](std::string_view word) {
      return word.back() == lower(text.back()) && word.size() <= text.size() &&
             stands_alone(text, text.size() - word.size(), word);
    };
    const auto word = std::ranges::find_if(list, ends_text);
    if (word == list.end() && !contains(marks, text.back())) break;
    text = trim(text.substr(0, text.size() - (word == list.end() ? 1 : word->size())));
  }
  return text;
}

std::string_view greek_letter(std::string_view name) {
  for (const std::string_view pair : words("letter")) {
    const std::size_t space = pair.find(' ');
    if (pair.substr(0, space) == name) return pair.substr(space + 1);
  }
  return {};
}

}  // namespace misstep
