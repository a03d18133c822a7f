#pragma once

#include <string_view>
#include <vector>

#include "answer/answer.hpp"

namespace misstep {

/// What letters and commas mean in a box.
struct Dialect {
  bool formula = false;     ///< letters are variables; otherwise they are units
  bool any_letter = false;  ///< beyond the variables that are known
  bool count = false;
  bool complex = false;  ///< i and j are the imaginary unit
  bool common_log = false;
};

struct Token {
  // clang-format off
  enum Type : std::uint8_t {
    Number, Constant, Variable, Unit, Function,
    Plus, Minus, Times, Dot, Slash, Obelus, Caret, Bang, Underscore, Comma, Bar, Open, Close,
    Squared, Cubed, Square, Cubic, End,
  };
  // clang-format on
  Type type = End;
  bool after_space = false;
  Span span{};
  Expr leaf{};  ///< the operand; for a function, its op

  [[nodiscard]] bool is_operand() const { return is_one_of(type, {Number, Constant, Variable, Unit}); }
};

/// Splits a line into tokens, ending with End. New letters are added to `variables`.
std::vector<Token> tokenize(std::string_view line, Dialect dialect, std::vector<Variable>& variables);

}  // namespace misstep
