#include "importing/dialect.hpp"

#include <fmt/format.h>

#include "importing/skip.hpp"
#include "math/formula_parser.hpp"
#include "math/print.hpp"

namespace misstep::importing {
namespace {

Dialect with_the_usual(Dialect own) {
  own.insert({{"abs/1", "abs(a)"},
              {"sqrt/1", "sqrt(a)"},
              {"sin/1", "sin(a)"},
              {"cos/1", "cos(a)"},
              {"tan/1", "tan(a)"},
              {"asin/1", "asin(a)"},
              {"acos/1", "acos(a)"},
              {"atan/1", "atan(a)"},
              {"ceil/1", "ceil(a)"},
              {"floor/1", "floor(a)"},
              {"round/1", "round(a)"},
              {"min/*", "min(a)"},
              {"max/*", "max(a)"},
              {"pi/0", "pi"}});
  return own;
}

}  // namespace

const Dialect& moodle_dialect() {
  static const Dialect php = with_the_usual({{"exp/1", "exp(a)"},
                                             {"expm1/1", "exp(a) - 1"},
                                             {"log/1", "ln(a)"},
                                             {"log/2", "ln(a) / ln(b)"},
                                             {"log10/1", "log10(a)"},
                                             {"log1p/1", "ln(1 + a)"},
                                             {"pow/2", "a^b"},
                                             {"round/2", "round(a, b)"},
                                             {"fmod/2", "sign(a) * mod(abs(a), abs(b))"},
                                             {"deg2rad/1", "a * pi / 180"},
                                             {"rad2deg/1", "a * 180 / pi"},
                                             {"sinh/1", "sinh(a)"},
                                             {"cosh/1", "cosh(a)"},
                                             {"tanh/1", "tanh(a)"},
                                             {"asinh/1", "asinh(a)"},
                                             {"acosh/1", "acosh(a)"},
                                             {"atanh/1", "atanh(a)"},
                                             {"atan2/2", atan2_formula}});
  return php;
}

const Dialect& canvas_dialect() {
  static const Dialect own = with_the_usual({{"e/0", "e"},
                                             {"e/1", "exp(a)"},
                                             {"ln/1", "ln(a)"},
                                             {"log/1", "log10(a)"},
                                             {"log/2", "ln(a) / ln(b)"},
                                             {"fact/1", "factorial(a)"},
                                             {"comb/2", "choose(a, b)"},
                                             {"perm/2", "factorial(a) / factorial(a - b)"},
                                             {"deg_to_rad/1", "a * pi / 180"},
                                             {"rad_to_deg/1", "a * 180 / pi"},
                                             {"sec/1", "sec(a)"},
                                             {"cosec/1", "csc(a)"},
                                             {"cotan/1", "cot(a)"},
                                             {"if/3", "if(a != 0, b, c)"},
                                             {"sum/*", "sum(a)"},
                                             {"mean/*", "mean(a)"},
                                             {"median/*", "median(a)"},
                                             {"count/*", "count(a)"},
                                             {"range/*", "max(a) - min(a)"}});
  return own;
}

std::size_t size_of(const Expr& formula) {
  std::size_t size = 0;
  for_each_node(formula, [&](const Expr& /*part*/) { ++size; });
  return size;
}

std::optional<Expr> translated_call(const Dialect& dialect, const std::string& name,
                                    const std::vector<Expr>& args) {
  const bool takes_list = dialect.contains(name + "/*") && !args.empty();
  const auto found = dialect.find(takes_list ? name + "/*" : fmt::format("{}/{}", name, args.size()));
  if (found == dialect.end()) return std::nullopt;
  Expr formula = parse_formula(found->second);
  for_each_node(formula, [&](Expr& part) {
    if (part.op != Op::Name) return;
    if (const Function* function = find_function(part.name);
        function != nullptr && function->arity == std::ssize(part.args)) {
      part.op = function->op;
      part.name.clear();
    } else if (part.name == "pi" || part.name == "e") {
      part = node(part.name == "e" ? Op::E : Op::Pi);
    } else if (part.name.size() == 1) {
      part = takes_list ? list_of(args) : args[part.name[0] - 'a'];
    }
  });
  if (size_of(formula) > max_nodes) throw Skip("too-long");
  return formula;
}

std::string translated(std::string_view formula, const Dialect& dialect,
                       const std::map<std::string, std::string>& names) {
  std::string text(formula);
  replace_all(text, "()", "");
  try {
    Expr parsed = parse_formula(text);
    for_each_node(parsed, [&](Expr& part) {
      if (part.op != Op::Name) return;
      if (part.args.empty() && names.contains(part.name)) {
        part.name = names.at(part.name);
      } else if (auto call = translated_call(dialect, lower(part.name), part.args)) {
        part = std::move(*call);
      } else {
        throw Skip("unknown-function", {{"name", part.name}});
      }
    });
    return to_formula(parsed);
  } catch (const FormulaError&) {
    throw Skip("unread-formula", {{"text", std::string(formula)}});
  }
}

}  // namespace misstep::importing
