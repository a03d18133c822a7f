#include "answer/characters.hpp"

#include <utf8proc.h>

#include <array>

#include "answer/message.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace misstep {
namespace {

/// Look-alikes that NFKC leaves alone or spoils.
std::string_view look_alike(char32_t c) {
  static constexpr auto table = std::to_array<std::pair<std::u32string_view, std::string_view>>({
      {U"−‐‑‒–—―﹣ー➖ㅡ", "-"},
      {U"×✕✖⨯∗⁎\u2062", "*"},
      {U"⋅∙•ㆍ・", "·"},
      {U"∕", "/"},
      {U"➗", "÷"},
      {U"➕", "+"},
      {U"º˚", "°"},
      {U"∼〜", "~"},
      {U"≈≒≃≅≓≐", "="},
      {U"→⇒⟹∴", implies_sign},
      {U"’‘ʼ′", "'"},
      {U"″", "''"},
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
    const std::string_view character = text.substr(at, utf8proc_iterate(bytes_of(text.substr(at)), -1, &c));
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
  std::string plain = compatible(marked);
  // NFKC has signs of its own for the minus of 10⁻² and the slash of ㎧.
  replace_all(plain, "−", "-");
  replace_all(plain, "∕", "/");
  return plain;
}

}  // namespace misstep
