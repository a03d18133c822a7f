#pragma once

#include <string_view>
#include <vector>

#include "answer/form.hpp"

namespace misstep {

struct Token {
  // clang-format off
  enum Type : std::uint8_t {
    Number, Constant, Variable, Unit, Function,
    Plus, Minus, Times, Dot, Slash, Caret, Bang, Underscore, Comma, Bar, Open, Close,
    Squared, Cubed, Square, Cubic, End,
  };
  // clang-format on
  Type type = End;
  bool after_space = false;
  Span span{};
  Expr leaf{};  ///< the operand; for a function, its op
};

/// Splits a line into tokens, ending with End. In a formula, letters are variables: the form's, and if it
/// admits any letter, new ones that are added to `variables`. In any other answer they are units.
std::vector<Token> tokenize(std::string_view line, const Form& form, std::vector<Variable>& variables);

}  // namespace misstep
