#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace misstep {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool begins_hangul(char c) { return c >= '\xEA' && c <= '\xED'; }
/// Whether a byte of UTF-8 is the first of its character.
constexpr bool starts_character(char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80; }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

template <class Range, class Item>
bool contains(const Range& range, const Item& item) {
  return std::find(range.begin(), range.end(), item) != range.end();
}

inline bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }

std::string lower(std::string_view text);
std::string_view trim(std::string_view text);
void replace_all(std::string& text, std::string_view old_piece, std::string_view new_piece);

/// Each piece in turn is replaced by the one beside it.
void respell(std::string& text,
             std::initializer_list<std::pair<std::string_view, std::string_view>> respellings);
std::size_t count_characters(std::string_view text);

/// The trimmed pieces between separators. Empty text has none.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The fewest letters to add, drop or change to make one from the other, letter case aside.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// Up to three of `known` that `typed` could be a slip of the fingers for, nearest first.
std::vector<std::string> near_names(std::string_view typed, const std::vector<std::string>& known);

}  // namespace misstep
