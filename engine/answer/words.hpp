#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace misstep {

using Words = std::vector<std::string_view>;

/// The words of one role in data/words.txt, longest first.
const Words& words(std::string_view role);

/// The roles that begin with `prefix`, such as "per h" and "per min".
std::vector<std::string_view> roles_from(std::string_view prefix);

/// Whether `word` stands at `at`, in any letter case.
bool spelled_at(std::string_view text, std::size_t at, std::string_view word);

/// The length of the first of `list` that stands at `at` as a word of its own, or 0. Korean needs no spaces.
std::size_t word_at(std::string_view text, std::size_t at, const Words& list);

struct WordPlace {
  std::size_t at = std::string_view::npos;
  std::size_t length = 0;
  explicit operator bool() const { return length > 0; }
  [[nodiscard]] std::size_t end() const { return at + length; }
};

WordPlace find_word(std::string_view text, const Words& list, std::size_t from = 0);

/// `text` without any run of these words and marks at its front, or at its end.
std::string_view without_leading(std::string_view text, const Words& list, std::string_view marks = "");
std::string_view without_trailing(std::string_view text, const Words& list, std::string_view marks = "");

/// θ for "theta"; empty for a word that names no letter.
std::string_view greek_letter(std::string_view name);

}  // namespace misstep
