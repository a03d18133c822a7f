#include "base/unicode.hpp"

#include <utf8proc.h>
#include <cstdlib>
#include <memory>

#include "base/strings.hpp"

namespace misstep {
namespace {

std::string normalised(std::string_view text, int options) {
  utf8proc_uint8_t* mapped = nullptr;
  const auto length =
      utf8proc_map(bytes_of(text), std::ssize(text), &mapped,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  return length < 0 ? std::string(text) : std::string(reinterpret_cast<const char*>(mapped), length);
}

}  // namespace

bool is_utf8(std::string_view text) {
  return utf8proc_decompose(bytes_of(text), std::ssize(text), nullptr, 0, utf8proc_option_t{}) >= 0;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    utf8proc_int32_t c = 0;
    const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &c);
    width += length > 0 ? utf8proc_charwidth(c) : 1;
    text.remove_prefix(length > 0 ? length : 1);
  }
  return width;
}

std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words(1);
  while (!text.empty()) {
    utf8proc_int32_t c = 0;
    const auto length = std::max<utf8proc_ssize_t>(utf8proc_iterate(bytes_of(text), std::ssize(text), &c), 1);
    const char category = *utf8proc_category_string(c);
    if (category == 'L' || category == 'M' || category == 'N')
      words.back() += text.substr(0, length);
    else
      words.emplace_back();
    text.remove_prefix(length);
  }
  std::erase(words, "");
  return words;
}

std::string on_one_line(std::string_view text, std::size_t most_characters) {
  std::string line;
  for (std::size_t count = 0; const char c : trim(text)) {
    if (starts_character(c) && ++count > most_characters) break;
    line += is_ascii(c) && (c < ' ' || c == '\x7F') ? ' ' : c;
  }
  return composed(trim(line));
}

std::string composed(std::string_view text) { return normalised(text, 0); }
std::string compatible(std::string_view text) { return normalised(text, UTF8PROC_COMPAT); }
std::string in_lower_case(std::string_view text) { return normalised(text, UTF8PROC_CASEFOLD); }

}  // namespace misstep
