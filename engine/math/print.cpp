#include "math/print.hpp"

#include <fmt/format.h>

#include <array>

#include "base/strings.hpp"
#include "math/arrays.hpp"

namespace misstep {
namespace {

enum class Style : std::uint8_t { Formula, Text, Latex };

struct Infix {
  Op op;
  int strength;
  std::array<std::string_view, 3> signs;  ///< by Style
};

constexpr int sum_strength = 4;
constexpr int product_strength = 5;
constexpr int sign_strength = 6;
constexpr int power_strength = 7;
constexpr int atom_strength = 8;

constexpr auto infixes = std::to_array<Infix>({
    {Op::Or, 1, {" or ", " or ", "\\text{ or }"}},
    {Op::And, 2, {" and ", " and ", "\\text{ and }"}},
    {Op::Less, 3, {" < ", " < ", " < "}},
    {Op::LessEqual, 3, {" <= ", " ≤ ", " \\le "}},
    {Op::Greater, 3, {" > ", " > ", " > "}},
    {Op::GreaterEqual, 3, {" >= ", " ≥ ", " \\ge "}},
    {Op::Equal, 3, {" == ", " = ", " = "}},
    {Op::NotEqual, 3, {" != ", " ≠ ", " \\ne "}},
    {Op::Add, sum_strength, {" + ", " + ", " + "}},
    {Op::Subtract, sum_strength, {" - ", " - ", " - "}},
    {Op::Multiply, product_strength, {" * ", "·", " \\cdot "}},
    {Op::Divide, product_strength, {" / ", "/", "/"}},
    {Op::Power, power_strength, {"^", "^", "^"}},
});

const Infix* find_infix(Op op) {
  const auto* found = std::ranges::find(infixes, op, &Infix::op);
  return found == infixes.end() ? nullptr : found;
}

int strength(const Expr& expr) {
  if (const Infix* infix = find_infix(expr.op)) return infix->strength;
  return expr.op == Op::Negate ? sign_strength : atom_strength;
}

bool starts_with_sign(const Expr& expr) {
  return expr.op == Op::Negate || (strength(expr) == product_strength && starts_with_sign(expr.args[0]));
}

/// Whether LaTeX needs no dot before this factor.
bool follows_without_dot(const Expr& factor) {
  const Expr& first = factor.op == Op::Power || factor.op == Op::Multiply ? factor.args[0] : factor;
  if (first.op == Op::Power || first.op == Op::Multiply) return follows_without_dot(first);
  if (is_one_of(first.op, {Op::Number, Op::Near, Op::Divide, Op::Negate, Op::Step})) return false;
  return !is_sum(first) || has_op(first, Op::Local) || has_op(first, Op::I);
}

/// LaTeX has a command of its own for these.
bool has_command(std::string_view function) {
  return contains(std::array<std::string_view, 13>{"sin", "cos", "tan", "sec", "csc", "cot", "sinh", "cosh",
                                                   "tanh", "coth", "ln", "min", "max"},
                  function);
}

bool is_greek_name(std::string_view name) {
  return contains(split("alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi rho sigma tau "
                        "phi chi psi omega",
                        ' '),
                  name);
}

struct Printer {
  Style style;
  std::string out{};

  [[nodiscard]] bool latex() const { return style == Style::Latex; }

  void between(std::string_view open, const Expr& inner, std::string_view close) {
    out += open;
    print(inner);
    out += close;
  }

  void operand(const Expr& expr, bool bracketed) {
    if (!bracketed) return print(expr);
    between(latex() ? "\\left(" : "(", expr, latex() ? "\\right)" : ")");
  }

  void infix(const Expr& expr, const Infix& infix) {
    const Expr& left = expr.args[0];
    const Expr& right = expr.args[1];
    if (latex() && expr.op == Op::Divide) {
      between("\\frac{", left, "}");
      return between("{", right, "}");
    }
    const bool is_power = expr.op == Op::Power;
    // Only an author's grammar is sure to read a/b*c, and x^1/2, the way that the tree means them.
    const bool doubtful = style == Style::Text && infix.strength == product_strength &&
                          (left.op == Op::Divide ||
                           (left.op == Op::Power && expr.op == Op::Divide && left.args[1].number.value == 1));
    const bool scientific =
        latex() && is_power && left.op == Op::Number && contains(to_text(left.number), 'e');
    const bool raised = latex() && is_power && left.op == Op::Exp;
    operand(left, strength(left) < infix.strength + (is_power ? 1 : 0) || doubtful || scientific || raised);
    const Expr& unit = right.op == Op::Power ? right.args[0] : right;
    if (style != Style::Formula && expr.op == Op::Multiply && unit.op == Op::Name) {
      if (unit.name != "%" && unit.name != "°") out += latex() ? "\\," : " ";
      return print(right);
    }
    const bool side_by_side = latex() && expr.op == Op::Multiply && follows_without_dot(right);
    out += side_by_side ? " " : infix.signs[static_cast<int>(style)];
    if (latex() && is_power) return between("{", right, "}");
    const bool stacked = latex() && right.op == Op::Divide;
    operand(right, !stacked && (strength(right) <= infix.strength ||
                                (infix.strength >= sum_strength && starts_with_sign(right))));
  }

  void name(const std::string& name) {
    if (!latex() || count_characters(name) == 1 || (name.size() == 3 && name[1] == '_')) {
      out += name;
    } else if (name.size() == 2 && is_digit(name[1])) {
      out += fmt::format("{}_{}", name[0], name[1]);
    } else if (is_greek_name(name)) {
      out += fmt::format("\\{} ", name);
    } else {
      out += "\\text{";
      for (const char c : name) out += c == '_' ? ' ' : c;
      out += '}';
    }
  }

  void number(const Decimal& number) {
    const std::string text = to_text(number);
    const std::size_t mark = latex() ? text.find('e') : std::string::npos;
    out += mark == std::string::npos
               ? text
               : fmt::format("{{{} \\times 10^{{{}}}}}", text.substr(0, mark), text.substr(mark + 1));
  }

  void call(const Expr& expr) {
    if (latex() && expr.op == Op::Sqrt) return between("\\sqrt{", expr.args[0], "}");
    if (latex() && expr.op == Op::Abs) return between("\\left|", expr.args[0], "\\right|");
    if (latex() && expr.op == Op::Roots)
      return between("", expr.args[0], is_condition(expr.args[0].op) ? "" : " = 0");
    if (latex() && expr.op == Op::Slope && expr.args[2].op == Op::Local) {
      between("\\frac{d}{d", expr.args[1], "}");
      return operand(expr.args[0], true);
    }
    if (latex() && expr.op == Op::Antiderivative) {
      const bool at_a_value = expr.args[2].op != Op::Local;
      out += at_a_value ? "\\left[\\int " : "\\int ";
      operand(expr.args[0], is_sum(expr.args[0]));
      between("\\,d", expr.args[1], "");
      if (at_a_value) between("\\right]_{", node(Op::Equal, expr.args[1], expr.args[2]), "}");
      return;
    }
    if (latex() && expr.op == Op::Exp) return between("e^{", expr.args[0], "}");
    if (latex() && expr.op == Op::Choose) {
      between("\\binom{", expr.args[0], "}");
      return between("{", expr.args[1], "}");
    }
    if (!expr.name.empty()) {
      name(expr.name);
    } else if (const std::string_view function = function_name(expr.op); latex()) {
      out += has_command(function)  ? fmt::format("\\{}", function)
             : expr.op == Op::Log10 ? "\\log_{10}"
                                    : fmt::format("\\operatorname{{{}}}", function);
    } else {
      out += function;
    }
    for (const Expr& arg : expr.args)
      between(&arg == expr.args.data() ? (latex() ? "\\left(" : "(") : ", ", arg, "");
    if (!expr.args.empty()) out += latex() ? "\\right)" : ")";
  }

  void items(const Expr& list, std::string_view open, std::string_view separator, std::string_view close) {
    out += open;
    for (const Expr& item : list.args) {
      if (&item != list.args.data()) out += separator;
      latex() && is_list(item) ? items(item, "", " & ", "") : print(item);
    }
    out += close;
  }

  void list(const Expr& list) {
    if (!latex()) return items(list, "[", ", ", "]");
    is_matrix(list) ? items(list, "\\begin{pmatrix}", " \\\\ ", "\\end{pmatrix}")
                    : items(list, "\\left(", ",\\ ", "\\right)");
  }

  void spell(std::array<std::string_view, 3> by_style) { out += by_style.at(static_cast<int>(style)); }

  void print(const Expr& expr) {
    if (const Infix* found = find_infix(expr.op)) return infix(expr, *found);
    switch (expr.op) {
      case Op::Number: return number(expr.number);
      case Op::Near: return number(shortest_decimal(round_to_digits(expr.number.value, 9)));
      case Op::Pi: return spell({"pi", "π", "\\pi "});
      case Op::Infinity: return spell({"inf", "∞", "\\infty "});
      case Op::Dne: return spell({"dne", "DNE", "\\text{DNE}"});
      case Op::I: out += 'i'; return;
      case Op::List: return list(expr);
      case Op::Item:
        operand(expr.args[0], strength(expr.args[0]) < atom_strength);
        return between("[", expr.args[1], "]");
      case Op::Name:
        if (expr.name.empty()) return spell({"?", "?", "?"});
        return call(expr);
      case Op::E: out += 'e'; return;
      case Op::Negate:
        out += '-';
        return operand(expr.args[0],
                       strength(expr.args[0]) < product_strength || starts_with_sign(expr.args[0]));
      default: return call(expr);
    }
  }
};

std::string print(const Expr& expr, Style style) {
  Printer printer{style};
  printer.print(expr);
  return std::move(printer.out);
}

}  // namespace

std::string to_formula(const Expr& expr) { return print(expr, Style::Formula); }
std::string to_text(const Expr& expr) { return print(expr, Style::Text); }
std::string to_latex(const Expr& expr) { return print(expr, Style::Latex); }

}  // namespace misstep
