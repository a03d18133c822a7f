#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bank/typeset.hpp"
#include "math/steps.hpp"

namespace misstep {

enum class Lang : std::uint8_t { En, Ko };

inline constexpr std::array<Lang, 2> languages{Lang::En, Lang::Ko};
constexpr const char* code_of(Lang lang) { return lang == Lang::En ? "en" : "ko"; }
std::optional<Lang> find_language(std::string_view code);

/// Finished words in every language. What a student was told is kept so, and can be shown in either.
struct Wording {
  std::array<std::string, languages.size()> versions{};

  [[nodiscard]] const std::string& in(Lang lang) const { return versions[static_cast<std::size_t>(lang)]; }
  std::string& in(Lang lang) { return versions[static_cast<std::size_t>(lang)]; }
  [[nodiscard]] bool empty() const { return versions[0].empty(); }
  bool operator==(const Wording&) const = default;
};

inline Wording everywhere(const std::string& text) { return {{text, text}}; }

/// The two, one after the other; an empty one adds nothing.
Wording join(const Wording& first, const Wording& second, std::string_view gap = " ");

/// An author's words, with blanks for a variant's numbers.
struct Text {
  struct Piece {
    enum Type : std::uint8_t {
      Words,
      Value,     ///< {{formula}}
      Mistaken,  ///< {{mistaken(formula)}}, on the steps as the student took them
      Answer,    ///< {{answer}}
    };
    Type type = Words;
    std::string words{};
    Expr formula{};
    Setting setting{};
  };
  std::array<std::vector<Piece>, languages.size()> versions{};

  [[nodiscard]] bool empty() const { return versions[0].empty(); }
};

/// Notes what stands around each blank.
void set_blanks(std::vector<Text::Piece>& pieces);

inline constexpr int usual_digits = 4;

/// A value as a text shows it: whole if it is given or comes out even, and else to so many digits.
std::string shown(double value, int digits = usual_digits);

/// What goes into a text's blanks. `scope` holds the student's mistakes, if any.
Wording fill(const Text& text, const Scope& scope, std::string_view answer = "", int digits = usual_digits);

struct MathSpan {
  std::string_view latex;
  std::size_t length;  ///< with its dollar signs
  bool displayed;
};

/// The $formula$ or $$formula$$ that starts at `at`, if one does.
std::optional<MathSpan> math_at(std::string_view markdown, std::size_t at);

/// Markdown with $LaTeX$, as a terminal can show it.
std::string for_terminal(std::string_view markdown);

}  // namespace misstep
