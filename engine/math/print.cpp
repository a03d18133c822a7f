#include "math/print.hpp"

#include <fmt/format.h>

#include <array>

#include "base/strings.hpp"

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
    operand(left, strength(left) < infix.strength + (is_power ? 1 : 0) || doubtful || scientific);
    const Expr& unit = right.op == Op::Power ? right.args[0] : right;
    if (style != Style::Formula && expr.op == Op::Multiply && unit.op == Op::Name) {
      if (unit.name != "%" && unit.name != "°") out += latex() ? "\\," : " ";
      return print(right);
    }
    out += infix.signs[static_cast<int>(style)];
    if (latex() && is_power) return between("{", right, "}");
    const bool stacked = latex() && right.op == Op::Divide;
    operand(right, !stacked && (strength(right) <= infix.strength || starts_with_sign(right)));
  }

  void name(const std::string& name) {
    if (!latex() || count_characters(name) == 1) {
      out += name;
    } else if (name.size() == 2 && is_digit(name[1])) {
      out += fmt::format("{}_{}", name[0], name[1]);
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
    if (!expr.name.empty()) {
      name(expr.name);
    } else {
      out += latex() ? fmt::format("\\operatorname{{{}}}", function_name(expr.op))
                     : std::string(function_name(expr.op));
    }
    for (const Expr& arg : expr.args)
      between(&arg == expr.args.data() ? (latex() ? "\\left(" : "(") : ", ", arg, "");
    if (!expr.args.empty()) out += latex() ? "\\right)" : ")";
  }

  void print(const Expr& expr) {
    if (const Infix* found = find_infix(expr.op)) return infix(expr, *found);
    switch (expr.op) {
      case Op::Number: return number(expr.number);
      case Op::Pi: out += style == Style::Formula ? "pi" : latex() ? "\\pi " : "π"; return;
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
