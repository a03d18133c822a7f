#include "answer/characters.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>

#include "answer/message.hpp"
#include "math/strings.hpp"

namespace misstep {
namespace {

const utf8proc_uint8_t* bytes(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string normalised(std::string_view text, int options) {
  utf8proc_uint8_t* mapped = nullptr;
  const auto length =
      utf8proc_map(bytes(text), std::ssize(text), &mapped,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  return length < 0 ? std::string(text) : std::string(reinterpret_cast<const char*>(mapped), length);
}

/// Look-alikes that NFKC leaves alone or spoils.
std::string_view look_alike(char32_t c) {
  static constexpr auto table = std::to_array<std::pair<std::u32string_view, std::string_view>>({
      {U"−‐‑‒–—―﹣ー➖ㅡ", "-"},
      {U"×✕✖⨯∗⁎\u2062", "*"},
      {U"⋅∙•ㆍ・", "·"},
      {U"÷∕➗", "/"},
      {U"➕", "+"},
      {U"º˚", "°"},
      {U"∼〜", "~"},
      {U"≈≒≃≅≓≐", "="},
      {U"→⇒⟹∴", implies_sign},
      {U"’‘ʼ′", "'"},
      {U"“”", "\""},
      {U"、", ","},
      {U"。", "."},
      {U"∣│", "|"},
      {U"ˆ∧", "^"},
      {U"∆", "Δ"},
      {U"⏨ᴇ", "e"},
      {U"⟨〈〈", "("},
      {U"⟩〉〉", ")"},
  });
  for (const auto& [characters, plain] : table) {
    if (contains(characters, c)) return plain;
  }
  return {};
}

}  // namespace

bool is_utf8(std::string_view text) {
  return utf8proc_decompose(bytes(text), std::ssize(text), nullptr, 0, utf8proc_option_t{}) >= 0;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    utf8proc_int32_t c = 0;
    const auto length = utf8proc_iterate(bytes(text), std::ssize(text), &c);
    width += length > 0 ? utf8proc_charwidth(c) : 1;
    text.remove_prefix(length > 0 ? length : 1);
  }
  return width;
}

std::string composed(std::string_view text) { return normalised(text, 0); }

std::string plain_characters(std::string_view text) {
  if (text.size() > 4 * max_answer_characters || count_characters(text) > max_answer_characters) {
    refuse("too-long", {{"limit", std::to_string(max_answer_characters)}});
  }
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(text);
  if (!is_utf8(text)) refuse("not-text");
  // NFKC alone would turn 10² into 102 and 1½ into 11⁄2, so such characters are marked first.
  std::string marked;
  int script = 0;
  for (std::size_t at = 0; at < text.size();) {
    utf8proc_int32_t c = 0;
    const std::string_view character = text.substr(at, utf8proc_iterate(bytes(text.substr(at)), -1, &c));
    at += character.size();
    const utf8proc_property_t& property = *utf8proc_get_property(c);
    const std::string_view alike = look_alike(c);
    if (alike.empty() && (property.ignorable != 0 || property.category == UTF8PROC_CATEGORY_CF)) continue;
    const int kind = alike.empty() ? property.decomp_type : 0;
    if (script == UTF8PROC_DECOMP_TYPE_SUPER && kind != script) marked += ')';
    if (kind == UTF8PROC_DECOMP_TYPE_SUPER && kind != script) marked += "^(";
    if (kind == UTF8PROC_DECOMP_TYPE_SUB && kind != script) marked += '_';
    if (kind == UTF8PROC_DECOMP_TYPE_FRACTION ||
        (script == UTF8PROC_DECOMP_TYPE_SUB && is_digit(character[0])))
      marked += ' ';
    script = kind;
    const bool blank = property.category >= UTF8PROC_CATEGORY_ZS && property.category <= UTF8PROC_CATEGORY_CC;
    marked += blank ? " " : alike.empty() ? character : alike;
    if (kind == UTF8PROC_DECOMP_TYPE_FRACTION) marked += ' ';
  }
  if (script == UTF8PROC_DECOMP_TYPE_SUPER) marked += ')';
  std::string plain = normalised(marked, UTF8PROC_COMPAT);
  // NFKC has signs of its own for the minus of 10⁻² and the slash of ㎧.
  replace_all(plain, "−", "-");
  replace_all(plain, "∕", "/");
  return plain;
}

}  // namespace misstep
