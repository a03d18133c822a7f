#pragma once

#include <string_view>
#include <vector>

#include "answer/lexer.hpp"

namespace misstep {

/// The grammar of every answer box. Each stage narrows what the next must know:
///
///   characters   one spelling a character; ² becomes ^(2)
///   latex        \frac{a}{b} becomes (a/b)
///   wrapping     answer  = {before} [label ("=" | is)] {working "="} value {after}
///   kinds        normal  = [N] "(" [name] answer ("," | ";") [name] answer ")";  a vector likewise
///   numerals     number  = grouped digits [("." | ",") digits] [exponent] | whole fraction
///   this file    value   = term {("+" | "-") term}
///                term    = {sign} power {("*" | "/" | "÷") {sign} power | power}    side by side multiplies
///                power   = atom {"!" | "squared"} ["^" {sign} power]
///                atom    = number | constant | variable | unit | "(" value ")" | "|" value "|"
///                        | function ["_" atom] ["^" atom] ("(" value {"," value} ")" | power {power})
///
/// Where people disagree on what a form means (1/2x, e^2x, √2x, sin x/2), both readings are offered back.
/// Units stay in the tree as names. Throws Unreadable.
Expr parse_value(std::string_view line, Dialect dialect, std::vector<Variable>& variables);

}  // namespace misstep
