#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace misstep::importing {

/// A piece of a Maxima program.
struct Code {
  enum Type : std::uint8_t {
    Number,
    Name,
    String,
    Call,  ///< of the function that `text` names
    List,
    Set,
    Index,     ///< the first of `args`, by the others
    Operator,  ///< with one operand or two; also : and :=
    Sequence,
    If,   ///< a condition, then, and perhaps otherwise
    For,  ///< `text` is its variable; the body, and then a list or from, to and step
  };
  Type type;
  std::string text{};
  std::vector<Code> args{};

  [[nodiscard]] bool is_operator(std::string_view sign) const { return type == Operator && text == sign; }
};

struct Program {
  std::vector<Code> statements{};
  std::string comments{};
};

/// As in STACK, the end of a line can stand for a semicolon. Throws Skip.
Program parse_maxima(std::string_view source);

/// The same for one expression.
Code parse_expression(std::string_view source);

}  // namespace misstep::importing
