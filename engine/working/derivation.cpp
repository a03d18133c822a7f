#include "working/derivation.hpp"

#include <fmt/format.h>
#include <utility>

#include "answer/grids.hpp"
#include "answer/written_form.hpp"
#include "base/catalogue.hpp"
#include "base/strings.hpp"
#include "grading/key.hpp"
#include "grading/posing.hpp"
#include "math/derivative.hpp"
#include "math/polynomial.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"
#include "working/line_edits.hpp"

namespace misstep {
namespace {

using Goal = Derivation::Goal;

const Derivation& task_of(const Question& part) { return part.derivation.value(); }

/// The values of a solved system, in the order of its letters.
std::optional<std::string> as_vector(const Expr& system, std::size_t count) {
  std::vector<std::string> values(count);
  for (const Expr* each : operands_of(Op::And, system)) {
    if (each->op != Op::Equal || each->args[0].op != Op::Local || has_op(each->args[1], Op::Local) ||
        std::cmp_greater_equal(each->args[0].slot, count))
      return std::nullopt;
    values[each->args[0].slot] = to_text(each->args[1]);
  }
  return contains(values, "") ? std::nullopt : std::optional(fmt::format("({})", fmt::join(values, "; ")));
}

const char* move_for_expression(const Expr& formula, WrittenAs wanted) {
  const auto has_brackets = [](const Expr& part) {
    return (part.op == Op::Multiply || part.op == Op::Power) && std::ranges::any_of(part.args, is_sum);
  };
  const bool has_fractions = is_sum(formula) && has_op(formula, Op::Divide);
  switch (wanted) {
    case WrittenAs::Factored: return "factor";
    case WrittenAs::CompletedSquare: return "complete";
    case WrittenAs::PartialFractions: return "split";
    case WrittenAs::SingleFraction:
    case WrittenAs::LowestTerms: return has_fractions ? "common-denominator" : "cancel";
    default: return any_node(formula, has_brackets) ? "expand" : "collect";
  }
}

const char* move_for_comparison(const Expr& comparison, int unknown) {
  const auto anywhere = [&](const auto& holds) {
    return any_node(comparison, [&](const Expr& part) { return uses(part, unknown) && holds(part); });
  };
  if (anywhere([](const Expr& part) { return part.op == Op::Abs; })) return "cases";
  if (anywhere([](const Expr& part) { return part.op == Op::Sqrt; })) return "square";
  if (anywhere([&](const Expr& part) {
        return part.op == Op::Ln || part.op == Op::Exp ||
               (part.op == Op::Power && uses(part.args[1], unknown));
      }))
    return "undo";
  if (anywhere([](const Expr& part) { return part.op == Op::Divide; })) return "clear";
  Ring ring;
  const int letter = ring.index_of(named(Op::Local, "", unknown));
  if (ring.read(node(Op::Subtract, comparison.args[0], comparison.args[1])).top.degree(letter) > 1) {
    const bool against_zero = same_form(comparison.args[1], literal(0));
    return against_zero && comparison.args[0].op == Op::Multiply ? "each-factor"
           : against_zero                                        ? "factor-or-formula"
           : comparison.args[0].op == Op::Power                  ? "root"
                                                                 : "one-side";
  }
  if (anywhere([](const Expr& part) {
        return (part.op == Op::Multiply || part.op == Op::Negate) && std::ranges::any_of(part.args, is_sum);
      }))
    return "expand";
  if (uses(comparison.args[0], unknown) && uses(comparison.args[1], unknown)) return "gather";
  const std::vector<SignedTerm> terms = terms_of(comparison.args[uses(comparison.args[0], unknown) ? 0 : 1]);
  if (std::ranges::count_if(terms, [&](const SignedTerm& term) { return uses(*term.size, unknown); }) > 1)
    return "collect";
  return terms.size() > 1 ? "move" : comparison.op == Op::Equal ? "divide" : "divide-inequality";
}

}  // namespace

Line starting_line(const Variant& variant, const Question& part) {
  const Derivation& task = task_of(part);
  const Expr start = as_given(task.start, variant.scope());
  if (task.goal != Goal::Differentiate)
    return {is_condition(start.op) ? Line::Condition : Line::Expression, start};
  return {.formula = written_out(derivative_of(start, task.unknown).value_or(node(Op::Name)), {}),
          .has_derivative = true};
}

std::string starting_latex(const Variant& variant, const Question& part) {
  const Derivation& task = task_of(part);
  const std::string start = to_latex(as_given(task.start, variant.scope()));
  return task.goal == Goal::Differentiate
             ? fmt::format("\\frac{{d}}{{d{}}}\\left({}\\right)", task.variables[task.unknown].name, start)
             : start;
}

Wording pose_part(const Variant& variant, const Question& part) {
  return join(pose(variant, part.ask),
              part.derivation ? everywhere("$$" + starting_latex(variant, part) + "$$") : Wording{});
}

Chain judge_derivation(std::span<const std::string> lines, const Variant& variant, const Question& part) {
  const Derivation& task = task_of(part);
  return judge_chain(lines, starting_line(variant, part), task.variables, task.unknown);
}

std::optional<std::string> final_answer(const Chain& chain, const Variant& variant, const Question& part) {
  const Derivation& task = task_of(part);
  const Line start = starting_line(variant, part);
  const auto is_foreign = [&](int slot) { return std::cmp_greater_equal(slot, task.variables.size()); };
  if (!chain.last || chain.last->type != start.type || chain.last->has_derivative ||
      std::ranges::any_of(letters_of(chain.last->formula), is_foreign))
    return std::nullopt;
  // The y ≠ 3 of "x = …, y ≠ 3" only says where it holds.
  const Expr& whole = chain.last->formula;
  const Expr& line = task.goal == Goal::Rearrange && whole.op == Op::And && whole.args[1].op == Op::NotEqual
                         ? whole.args[0]
                         : whole;
  if (start.type == Line::Expression)
    return fault_of_form(line, part.form.amount_rules().written_as, task.variables)
               ? std::nullopt
               : std::optional(to_text(line));
  if (!is_solved(line)) return std::nullopt;
  if (task.goal == Goal::Rearrange) {
    const auto letter = std::ranges::find_if(
        line.args, [&](const Expr& side) { return side.op == Op::Local && side.slot == task.unknown; });
    return line.op == Op::Equal && letter != line.args.end()
               ? std::optional(to_text(line.args[letter == line.args.begin() ? 1 : 0]))
               : std::nullopt;
  }
  if (task.variables.size() > 1) return as_vector(line, task.variables.size());
  return line.op != Op::Number ? to_text(line) : line.number.value == 0 ? "∅" : "ℝ";
}

std::string written_last_line(const Variant& variant, const Question& part, const Mistakes& mistakes) {
  std::string answer = write_answer(variant, part, mistakes);
  if (!part.derivation) return answer;
  const Derivation& task = *part.derivation;
  if (task.goal == Goal::Rearrange) return task.variables[task.unknown].name + " = " + answer;
  if (task.goal != Goal::Solve) return answer;
  if (task.variables.size() == 1) return task.variables[0].name + " ∈ " + answer;
  std::vector<std::string> values;
  for (const std::string_view value : split_row(split_scaled(answer).inside, task.variables.size()))
    values.push_back(fmt::format("{} = {}", task.variables.at(values.size()).name, value));
  return fmt::to_string(fmt::join(values, " and "));
}

Wording next_move(const Line& line, const Question& part) {
  const Derivation& task = task_of(part);
  const Expr* open = &line.formula;
  while (open->op == Op::Or || (open->op == Op::And && task.variables.size() == 1))
    open = &open->args[is_solved(open->args[0]) ? 1 : 0];
  const std::string move =
      line.has_derivative             ? "differentiate"
      : line.type == Line::Expression ? move_for_expression(*open, part.form.amount_rules().written_as)
      : open->op == Op::And           ? "eliminate"
      : is_solved(*open) && task.goal != Goal::Rearrange ? "test"
                                                         : move_for_comparison(*open, task.unknown);
  const Wording words = say({"working." + ("next-" + move), {{"letter", task.variables[task.unknown].name}}});
  return line.has_derivative ? words
                             : join(say({"working.sound-so-far", {{"line", to_latex(line.formula)}}}), words);
}

}  // namespace misstep
