#include "answer/forbidden.hpp"

#include <map>
#include <numeric>

#include "answer/message.hpp"
#include "base/strings.hpp"

namespace misstep {
namespace {

const std::map<std::string, Op>& forbiddable_signs() {
  static const std::map<std::string, Op> signs{{"+", Op::Add},    {"-", Op::Subtract}, {"*", Op::Multiply},
                                               {"/", Op::Divide}, {"^", Op::Power},    {"!", Op::Factorial},
                                               {"pi", Op::Pi},    {"e", Op::E}};
  return signs;
}

/// 1 for what is no whole number.
long long whole_size(const Expr& number) {
  if (number.op == Op::Negate) return whole_size(number.args[0]);
  const bool is_whole = number.op == Op::Number && number.number.exponent == 0 && number.number.value < 1e15;
  return is_whole ? std::llround(number.number.value) : 1;
}

bool is_unreduced(const Expr& part) {
  return part.op == Op::Divide && std::gcd(whole_size(part.args[0]), whole_size(part.args[1])) > 1;
}

bool is_numeral(const Expr& part) {
  return part.op == Op::Negate ? is_numeral(part.args[0]) : part.op == Op::Number;
}

bool is_one_fraction(const Expr& part) {
  if (part.op == Op::Negate) return is_one_fraction(part.args[0]);
  return part.op == Op::Divide ? std::ranges::all_of(part.args, is_numeral) : is_numeral(part);
}

}  // namespace

const std::vector<std::string>& forbiddable() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all{forbidden_decimals, forbidden_unreduced, forbidden_arithmetic, "("};
    for (const auto& [sign, op] : forbiddable_signs()) all.push_back(sign);
    for (const Function& function : functions()) all.emplace_back(function.name);
    return all;
  }();
  return names;
}

void refuse_forbidden(std::string_view text, const Expr& typed, const std::vector<std::string>& forbidden) {
  for (const std::string& name : forbidden) {
    if ((name == forbidden_decimals && has_decimal(typed)) ||
        (name == forbidden_unreduced && any_node(typed, is_unreduced)) ||
        (name == forbidden_arithmetic && !is_one_fraction(typed)))
      refuse("forbidden-" + name);
    const Function* function = find_function(name);
    const bool is_there = name == "(" ? contains(text, '(')
                          : forbiddable_signs().contains(name)
                              ? has_op(typed, forbiddable_signs().at(name))
                              : function != nullptr && has_op(typed, function->op);
    if (is_there) refuse("forbidden", {{"name", name}});
  }
}

}  // namespace misstep
