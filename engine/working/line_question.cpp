#include "working/line_question.hpp"

#include <fmt/format.h>

#include "math/doubles.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"
#include "working/if_decided.hpp"
#include "working/line.hpp"

namespace misstep {
namespace {

/// Letters with small whole values at which two expressions differ; or a solution of the lower line alone.
std::string number_to_try(const Expr& above, const Expr& below, std::span<const Variable> variables) {
  const std::vector<int> letters = letters_of(node(Op::And, above, below));
  std::vector<Expr> point(variables.size(), literal(1));
  const auto told = [&] {
    std::vector<std::string> values;
    for (const int slot : letters)
      values.push_back(
          to_latex(node(Op::Equal, named(Op::Local, variables[slot].name), written_out(point[slot], {}))));
    return fmt::to_string(fmt::join(values, ",\\ "));
  };
  if (is_condition(below.op)) {
    const std::vector<Expr> ends = letters.size() == 1 ? solve(below, letters[0]).ends : std::vector<Expr>{};
    for (const double shift : {0, 1, -1}) {
      for (const Expr& end : ends) {
        point[letters[0]] = shift == 0 ? end : literal(std::round(evaluate(end)) + shift);
        if (!has_op(point[letters[0]], Op::Near) && holds_at(below, point) && !holds_at(above, point))
          return told();
      }
    }
    return "";
  }
  for (const double first : {2, 3, 1, 5}) {
    std::vector<double> values(variables.size());
    for (std::size_t i = 0; i < letters.size(); ++i)
      point[letters[i]] = literal(values[letters[i]] = first + static_cast<double>(i));
    const double gap = evaluate(above, {}, values) - evaluate(below, {}, values);
    if (std::isfinite(gap) && std::abs(gap) > 1e-9) return told();
  }
  return "";
}

}  // namespace

LineQuestion ask_about(StepPlace place, const Expr& above, const Expr& below,
                       const std::optional<LineSlip>& slip, std::span<const Variable> variables) {
  const std::string kind(slip ? slip->kind : "");
  const bool is_extra = kind == "extra-solution";
  const std::string values =
      is_extra || kind == "derivative" || is_condition(above.op) != is_condition(below.op)
          ? ""
          : if_decided([&] { return number_to_try(above, below, variables); }).value_or("");
  const Message::Values blanks{
      {"line", std::to_string(place.line)}, {"values", values}, {"marked", slip ? slip->marked : ""}};
  const Wording on_kind = slip ? say({"working." + kind}) : Wording{};
  const Wording look = slip && !slip->marked.empty() ? say({"working.look-here", blanks}) : Wording{};
  const char* verdict = is_extra               ? "working.has-extra"
                        : place.is_within_line ? "working.step-does-not-follow"
                                               : "working.does-not-follow";
  const char* trial = place.is_within_line     ? "working.try-each-step"
                      : is_condition(below.op) ? "working.try-solution"
                                               : "working.try-values";
  return {join(say({verdict, blanks}), values.empty() ? on_kind : say({trial, blanks})),
          values.empty() && look.empty() ? Wording{} : join(look, on_kind)};
}

LineQuestion ask_about_coefficients(StepPlace place, bool has_false_sum) {
  return {join(say({"working.at-line", {{"line", std::to_string(place.line)}}}),
               say({has_false_sum ? "working.arithmetic" : "working.coefficients"})),
          {}};
}

}  // namespace misstep
