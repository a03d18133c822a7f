#include "base/strings.hpp"

#include <numeric>

namespace misstep {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t replaced = diagonal + (lower(letter) == lower(b[j]) ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = std::min({replaced, row[j] + 1, diagonal + 1});
    }
  }
  return row.back();
}

std::string lower(std::string_view text) {
  std::string lowered(text);
  for (char& c : lowered) c = lower(c);
  return lowered;
}

std::string_view trim(std::string_view text) {
  const auto blank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
  while (!text.empty() && blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && blank(text.back())) text.remove_suffix(1);
  return text;
}

void replace_all(std::string& text, std::string_view old_piece, std::string_view new_piece) {
  for (std::size_t at = text.find(old_piece); at != std::string::npos;
       at = text.find(old_piece, at + new_piece.size())) {
    text.replace(at, old_piece.size(), new_piece);
  }
}

void respell(std::string& text,
             std::initializer_list<std::pair<std::string_view, std::string_view>> respellings) {
  for (const auto& [old_piece, new_piece] : respellings) replace_all(text, old_piece, new_piece);
}

std::size_t count_characters(std::string_view text) { return std::ranges::count_if(text, starts_character); }

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t begin = 0; !text.empty() && begin <= text.size();) {
    const std::size_t end = std::min(text.find(separator, begin), text.size());
    pieces.push_back(trim(text.substr(begin, end - begin)));
    begin = end + 1;
  }
  return pieces;
}

std::vector<std::string> near_names(std::string_view typed, const std::vector<std::string>& known) {
  typed = typed.substr(0, 100);
  std::vector<std::pair<std::size_t, std::string>> ranked;
  for (const std::string& name : known) {
    const std::size_t distance = edit_distance(typed, name);
    const bool abbreviated = typed.size() >= 3 && name.find(typed) != std::string::npos;
    if (abbreviated || distance <= (typed.size() + 2) / 3) ranked.emplace_back(distance, name);
  }
  std::ranges::sort(ranked);
  std::vector<std::string> names;
  for (const auto& [distance, name] : ranked) {
    if (names.size() < 3 && distance <= ranked.front().first + 1) names.push_back(name);
  }
  return names;
}

}  // namespace misstep
