#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace misstep {

struct MathSpan {
  std::string_view latex;
  std::size_t length = 0;  ///< with its dollar signs
  bool displayed = false;
};

/// The $formula$ or $$formula$$ that starts at `at`, if one does.
std::optional<MathSpan> math_at(std::string_view markdown, std::size_t at);

/// A stretch of an author's Markdown. The page, the terminal and `check` all divide a text the same way.
struct Markup {
  enum Type : std::uint8_t {
    Prose,
    Code,
    Math,
    Operator,  ///< the asterisks of 2*a or x**2
    Opens,     ///< asterisks that start emphasis
    Closes,
  };
  Type type;
  std::string_view text;
  MathSpan math{};
};

/// Views of `markdown` that together make all of it.
std::vector<Markup> split_markup(std::string_view markdown);

}  // namespace misstep
