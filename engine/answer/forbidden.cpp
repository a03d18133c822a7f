#include "answer/forbidden.hpp"

#include <map>
#include <numeric>

#include "answer/message.hpp"

namespace misstep {
namespace {

const std::map<std::string, Op>& forbiddable_signs() {
  static const std::map<std::string, Op> signs{{"+", Op::Add},    {"-", Op::Subtract}, {"*", Op::Multiply},
                                               {"/", Op::Divide}, {"^", Op::Power},    {"!", Op::Factorial}};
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

}  // namespace

const std::vector<std::string>& forbiddable() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all{forbidden_decimals, forbidden_unreduced};
    for (const auto& [sign, op] : forbiddable_signs()) all.push_back(sign);
    for (const Function& function : functions()) all.emplace_back(function.name);
    return all;
  }();
  return names;
}

void refuse_forbidden(const Expr& typed, const std::vector<std::string>& forbidden) {
  for (const std::string& name : forbidden) {
    if (name == forbidden_decimals || name == forbidden_unreduced) {
      if (name == forbidden_decimals ? has_decimal(typed) : any_node(typed, is_unreduced))
        refuse("forbidden-" + name);
    } else if (has_op(typed, forbiddable_signs().contains(name) ? forbiddable_signs().at(name)
                                                                : find_function(name)->op)) {
      refuse("forbidden", {{"name", name}});
    }
  }
}

}  // namespace misstep
