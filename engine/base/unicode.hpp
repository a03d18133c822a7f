#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace misstep {

/// Whether the bytes are well-formed UTF-8.
bool is_utf8(std::string_view text);

/// The columns that text takes in a terminal, where Hangul takes two.
std::size_t display_width(std::string_view text);

/// UTF-8 text in composed form, so that Hangul from any system compares equal.
std::string composed(std::string_view text);

/// The same, with one form for characters that differ only in width or style.
std::string compatible(std::string_view text);

/// The same, with one form for a capital and its small letter, in any script.
std::string in_lower_case(std::string_view text);

/// Trimmed, composed and cut short, with a space for each control character.
std::string on_one_line(std::string_view text, std::size_t most_characters);

/// The runs of letters and digits, in any script.
std::vector<std::string> words_in(std::string_view text);

inline const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

}  // namespace misstep
