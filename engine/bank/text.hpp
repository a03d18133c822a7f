#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "bank/typeset.hpp"
#include "base/wording.hpp"
#include "math/steps.hpp"

namespace misstep {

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
    bool as_formula = false;  ///< it has letters, or is asked for as {{exact(formula)}}
    std::optional<int> decimals{}, figures{};
    int least_digits = 0;
    int least_decimals = 0;            ///< of a given that was written as 3.00
    std::vector<std::string> cells{};  ///< of a column of words; the formula is the row
  };
  std::array<std::vector<Piece>, languages.size()> versions{};

  [[nodiscard]] bool empty() const { return versions[0].empty(); }
};

/// Where the next {{blank}} opens; npos if none does.
std::size_t find_blank(std::string_view text, std::size_t from);

/// Notes what stands around each blank.
void set_blanks(std::vector<Text::Piece>& pieces);

inline constexpr int usual_digits = 4;

/// A value as a text shows it: whole if it is given or comes out even, and else to so many digits.
std::string shown(double value, int digits = usual_digits);

/// What goes into a text's blanks. `scope` holds the student's mistakes, if any.
Wording fill(const Text& text, const Scope& scope, std::string_view answer = "", int digits = usual_digits);

/// Markdown with $LaTeX$, as a terminal can show it.
std::string for_terminal(std::string_view markdown);

}  // namespace misstep
