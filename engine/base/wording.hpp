#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include "base/shape.hpp"

namespace misstep {

enum class Lang : std::uint8_t { En, Ko };

inline constexpr std::array<Lang, 2> languages{Lang::En, Lang::Ko};
constexpr const char* code_of(Lang lang) { return lang == Lang::En ? "en" : "ko"; }
std::optional<Lang> find_language(std::string_view code);

/// Finished words in every language. What a student was told is kept so, and can be shown in either.
struct Wording {
  std::array<std::string, languages.size()> versions{};

  [[nodiscard]] const std::string& in(Lang lang) const { return versions[lang == Lang::En ? 0 : 1]; }
  std::string& in(Lang lang) { return versions[lang == Lang::En ? 0 : 1]; }
  [[nodiscard]] bool empty() const { return versions[0].empty(); }
  bool operator==(const Wording&) const = default;
};

inline Wording everywhere(const std::string& text) { return {{text, text}}; }

inline ByName<std::string> by_language(const Wording& words) {
  return {{code_of(Lang::En), words.in(Lang::En)}, {code_of(Lang::Ko), words.in(Lang::Ko)}};
}

/// The two, one after the other; an empty one adds nothing.
Wording join(const Wording& first, const Wording& second, std::string_view gap = " ");

}  // namespace misstep
