#pragma once

#include <span>
#include <string>

#include "answer/answer.hpp"

namespace misstep {

/// One way to read a line of algebra.
struct Line {
  enum Type : std::uint8_t { Expression, Condition, Definition };
  Type type = Expression;
  Expr formula{};
  std::vector<Expr> earlier{};  ///< the sides before the last, in "a = b = c" among expressions
  std::optional<Expr> name{};   ///< the u of "u = x²" among expressions
  bool has_derivative = false;  ///< a d/dx, which has been worked out
  bool is_bare = false;         ///< values alone, which are taken to be the letter's
  bool is_rough = false;        ///< rounded to a whole number, and said to be
  bool runs_on = false;         ///< its own values differ, as in x = 15 - 3 = 12/2 = 6, and the last is taken
  int order = 0;                ///< of the derivative that it is said to be
  std::string of{};             ///< the function of that derivative
  std::string by{};             ///< the letter of that derivative, if it is named
  std::optional<Expr> supposed{};       ///< the x ≥ 1 of "if x ≥ 1, …"; the formula too, if it says no more
  std::optional<Expr> with_rejected{};  ///< its roots, before some were thrown out
  bool on_parameter = false;            ///< what it supposes can only be a case on a parameter
  std::vector<Line> beside{};           ///< the v' = cos x of "u' = 2x, v' = cos x"
};

using Readings = std::vector<Line>;

/// Whether a condition has one letter alone against what is free of it, in each of its comparisons.
bool is_solved(const Expr& condition);

/// The letter that stands alone in a solved condition.
std::optional<int> letter_isolated_by(const Expr& formula);

/// Whether it holds one letter to a range, as 0 ≤ x < 2 does.
bool is_range(const Line& line);

/// In a system, "when x = 2, y = 4" gives both values.
Line with_supposed_value_joined(Line line);

/// The locals in it, each once.
std::vector<int> letters_of(const Expr& formula);

}  // namespace misstep
