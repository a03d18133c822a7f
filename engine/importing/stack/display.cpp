#include "importing/stack/display.hpp"

#include <fmt/format.h>

#include "importing/latex.hpp"
#include "importing/skip.hpp"
#include "math/doubles.hpp"
#include "math/print.hpp"

namespace misstep::importing {
namespace {

bool is_whole(std::complex<double> sample) {
  return !std::isfinite(sample.real()) ||
         (sample.imag() == 0 && nearly_equal(sample.real(), std::round(sample.real()), 1e-12));
}

/// The operations that were not simplified stay, and `piece` is given each value that they join.
Expr as_held(Expr formula, const std::function<Expr(const Expr&)>& piece) {
  if (is_one_of(formula.op, {Op::Step, Op::Name, Op::Item, Op::If})) return piece(formula);
  for (Expr& arg : formula.args) arg = as_held(std::move(arg), piece);
  return formula;
}

Expr with_held_steps(const Expr& formula, const Workings& workings) {
  return workings.opened(formula, [&](int step) { return workings.is_held(step); });
}

class Display {
 public:
  Display(Maxima& maxima, bool stated) : maxima_(maxima), workings_(*maxima.workings), stated_(stated) {}

  Insert of(const Value& value) {
    switch (value.type) {
      case Value::Formula: return of_formula(value);
      case Value::Truth:
        return {maxima_.fixed_number(value) != 0 ? "\\mathbf{True}" : "\\mathbf{False}", true};
      case Value::Text: return {as_latex_text(value.text), true};
      case Value::Words: return {blank_for(workings_.text_of(value.formula, stated_))};
      case Value::Response:
        return value.formula.op == Op::Local ? throw Skip("own-marking") : Insert{blank_for("answer")};
      case Value::List: return {"\\left[" + row(value, ",\\ ") + "\\right]", true};
      case Value::Set: return {"\\left\\{" + row(value, ",\\ ") + "\\right\\}", true};
      case Value::Matrix: return of_matrix(value);
      default: skip_use_of(value);
    }
  }

 private:
  std::string row(const Value& list, std::string_view separator) {
    std::vector<std::string> items;
    for (const Value& item : list.items)
      items.push_back(list.type == Value::Matrix ? row(item, " & ") : of(item).text);
    return fmt::to_string(fmt::join(items, separator));
  }

  Insert of_matrix(const Value& matrix) {
    if (matrix.formula.op == Op::Step && !has_op(matrix.formula, Op::Local) && !matrix.inexact)
      return {blank(matrix.formula, "{}")};
    return {"\\begin{pmatrix} " + row(matrix, " \\\\ ") + " \\end{pmatrix}", true};
  }

  std::string blank(Expr formula, std::string_view style) {
    if (std::ranges::all_of(workings_.appearances(formula),
                            [](const Expr& shown) { return has_op(shown, Op::Name); }))
      throw Skip("no-value");
    // A blank may have only the letters that some step has.
    if (has_op(formula, Op::Local)) formula = workings_.name("shown", std::move(formula));
    return blank_for(fmt::format(fmt::runtime(style), workings_.text_of(formula, stated_)));
  }

  Insert simplified(const Value& value) {
    const Expr formula = workings_.simplified(value.formula);
    if (value.decimals) return {blank(formula, fmt::format("decimals({{}}, {})", *value.decimals))};
    if (value.figures) return {blank(formula, fmt::format("figures({{}}, {})", *value.figures))};
    const bool has_letters = has_op(formula, Op::Local);
    if (!has_op(formula, Op::Step) && (has_letters || !value.inexact)) {
      const Expr written = workings_.appearances(formula)[0];
      if (has_op(written, Op::Name)) throw Skip("no-value");
      return {to_latex(written), true};
    }
    const bool is_factored =
        workings_.has_behind(formula, [](const Expr& part) { return part.name == "factor"; });
    const bool is_plain = has_letters || value.inexact ||
                          (!is_factored && std::ranges::all_of(workings_.samples(formula), is_whole));
    const auto is_short = [](std::complex<double> sample) {
      return nearly_equal(sample.real(), round_to_digits(sample.real(), 9), 1e-14);
    };
    if (value.inexact && !has_letters && !std::ranges::all_of(workings_.samples(formula), is_short))
      return {blank(formula, "unrounded({})")};
    return {blank(formula, is_plain ? "{}" : "exact({})")};
  }

  /// LaTeX is printed from a formula in which a stand-in of the same strength takes each blank's place.
  Insert unsimplified(const Value& value, const Expr& held) {
    std::vector<std::pair<std::string, std::string>> stand_ins;
    const auto stand_in = [&](const Expr& piece) {
      const std::size_t index = stand_ins.size();
      const std::string sign{'\xEE', static_cast<char>(0x90 + index / 64 % 32),
                             static_cast<char>(0x80 + index % 64)};
      Expr mark = named(Op::Step, sign);
      const std::vector<Expr> shapes = workings_.appearances(piece);
      if (std::ranges::any_of(shapes, is_sum)) {
        mark = node(Op::Add, letter(sign), letter(sign));
      } else if (std::ranges::any_of(shapes, [](const Expr& shape) { return has_op(shape, Op::Local); })) {
        mark = node(Op::Multiply, mark, letter(sign));
      }
      stand_ins.emplace_back(to_latex(mark), simplified(formula_value(piece, value.inexact)).text);
      return mark;
    };
    std::string latex = to_latex(as_held(held, stand_in));
    for (const auto& [mark, text] : stand_ins) replace_all(latex, mark, text);
    return {latex, true};
  }

  Insert of_formula(const Value& value) {
    if (value.is_relation()) {
      const auto side = [&](std::size_t which) {
        return of_formula(formula_value(value.formula.args[which], value.inexact)).text;
      };
      const std::string sign = to_latex(node(value.formula.op, letter("a"), letter("b")));
      return {side(0) + sign.substr(1, sign.size() - 2) + side(1), true};
    }
    if (maxima_.simplifies || value.decimals || value.figures) return simplified(value);
    const Expr held = with_held_steps(value.formula, workings_);
    return is_one_of(held.op, {Op::Step, Op::Name}) ? simplified(value) : unsimplified(value, held);
  }

  Maxima& maxima_;
  Workings& workings_;
  bool stated_;
};

}  // namespace

Insert shown(const Value& value, Maxima& maxima, bool stated) { return Display(maxima, stated).of(value); }

std::string typed(const Value& value, Workings& workings, const Numbers& given) {
  if (value.type == Value::Text) return value.text;
  if (value.has_items()) {
    std::vector<std::string> items;
    for (const Value& item : value.items) items.push_back(typed(item, workings, given));
    return fmt::format(fmt::runtime(value.type == Value::Set ? "{{{}}}" : "[{}]"), fmt::join(items, ", "));
  }
  if (value.type != Value::Formula) skip_use_of(value);
  if (value.inexact && !has_op(value.formula, Op::Local) && !value.is_relation()) {
    const double number = evaluate(workings.written_for(value.formula, given));
    if (value.decimals) return fmt::format("{:.{}f}", number, *value.decimals);
    if (value.figures) return fmt::format("{:#.{}e}", number, std::max(*value.figures, 1) - 1);
    if (std::isfinite(number)) return numeral(round_to_digits(number, 14));
  }
  const Expr written = as_held(with_held_steps(value.formula, workings),
                               [&](const Expr& piece) { return workings.written_for(piece, given); });
  if (has_op(written, Op::Name)) throw Skip("no-value");
  std::string text = to_text(written);
  // Between digits the dot could be a decimal point.
  replace_all(text, "·", "*");
  return text;
}

}  // namespace misstep::importing
