#pragma once

#include <string>
#include <vector>

namespace misstep {

/// What the line above says about how to take this one.
struct LineSetting {
  bool has_one_letter;     ///< so x₁ and x₂ are its values
  bool has_angles;         ///< so 30° is not 30
  std::string_view tuple;  ///< such as (x, y), so that (4, 1) is a solution and no interval
};

/// A line as it is written on paper, to each text that it may mean, the likeliest first.
std::vector<std::string> spellings_of_line(std::string_view typed, LineSetting setting);

/// Without the "1)" before a line, and the commas of 1,000.
std::string_view without_numbering(std::string_view text);
std::string without_grouping(std::string_view text);

/// Whether it has =, < or the like.
bool has_sign(std::string_view text);

/// Whether it says what is done to both sides, as "-4  -4" does under an equation.
bool is_move_on_both_sides(std::string_view text);

/// Whether it is no step: words with no number, a move on both sides, or a rule such as (u'v - uv')/v².
bool is_mere_note(std::string_view text);

/// Three letters in a row that name no function are a word, which no product of letters should pass for.
bool has_prose(std::string_view text);

}  // namespace misstep
