#include "working/arithmetic.hpp"

#include <fmt/format.h>

#include <set>

#include "answer/digits.hpp"
#include "base/catalogue.hpp"
#include "base/strings.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"
#include "working/trace.hpp"

namespace misstep {
namespace {

/// Finds the line of a trace that spoils the answer, and what to ask about it.
class Blame {
 public:
  Blame(const Trace& trace, const Variant& variant, const Question& part)
      : variant_(variant), part_(part), trace_(trace), outcomes_(trace.outcomes()), marks_(trace.marks()) {}

  void explain(const Answer* answer, Result& result) {
    const auto untrue = std::ranges::find_if(outcomes_, &Outcome::false_from);
    const bool is_right = is_accepted(result.verdict);
    const std::set<std::size_t> feeding =
        answer != nullptr && !is_right ? trace_.feeding_into(*answer) : std::set<std::size_t>{};
    // A known mistake outweighs a false line from which the answer might only just be reached in the head.
    const bool is_by_chance = !feeding.empty() && !result.sure_mistakes().empty() &&
                              !std::ranges::any_of(answer->components, [&](const Component& each) {
                                return stands_for(outcomes_[*feeding.rbegin()].written(), each.nearest);
                              });
    for (const std::size_t index : feeding) {
      if (is_by_chance && outcomes_[index].false_from != nullptr) continue;
      if (explain_by(index, feeding, result)) return finish(index, answer, result);
    }
    if (untrue != outcomes_.end()) {
      if (!is_right && answer != nullptr && result.mistakes.empty() &&
          explain_by(untrue - outcomes_.begin(), feeding, result))
        return finish(untrue - outcomes_.begin(), answer, result);
      result.feedback =
          join(result.feedback, question_on(*untrue, is_right ? "working.false-above" : "working.false-line"),
               "\n\n");
      if (is_right || answer == nullptr) result.wrong_line = untrue->line + 1;
    } else if (answer != nullptr && !is_right && !outcomes_.empty() && feeding.empty()) {
      result.feedback = join(result.feedback, say({"working.other-end"}), "\n\n");
    }
    add_notes(result);
  }

 private:
  /// This tells a wrong step from a right one that happens to have its value.
  [[nodiscard]] bool has_numbers_of(std::size_t index, std::span<const Replacement> replaced) const {
    return std::ranges::any_of(replaced, [&](const Replacement& each) {
      if (has_op(*each.formula, Op::Local)) return false;
      const Expr wrong = with_values(*each.formula, variant_.scope());
      return !wrong.args.empty() &&
             stands_for(outcomes_[index].written(), evaluate(wrong, variant_.scope())) &&
             !any_node(wrong, [&](const Expr& part) {
               return part.op == Op::Number && !trace_.draws_on(index, part);
             });
    });
  }

  /// Whether an outcome is a value that these replacements bring, or leads to one by a square or a root
  /// alone.
  [[nodiscard]] bool is_brought_by(std::size_t index, std::span<const Replacement> replaced,
                                   const std::set<std::size_t>& feeding) const {
    const Outcome& outcome = outcomes_[index];
    if ((trace_.is_right(outcome.written())
             ? !has_numbers_of(index, replaced)
             : trace_.is_partly_right(outcome.written()) && index != *feeding.rbegin()) ||
        (!outcome.is_calculated() && trace_.is_plain(std::abs(outcome.value())) && outcome.rests_on.empty()))
      return false;
    const bool is_last_but_power =
        outcome.sum.front().bare.args.size() == 2 && outcome.sum.front().bare.op != Op::Power &&
        std::ranges::none_of(feeding, [&](std::size_t later) {
          const Expr& next = outcomes_[later].sum.front().bare;
          return outcomes_[later].rests_on.contains(index) && (is_sum(next) || is_product(next));
        });
    const auto comes_to = [&](double value) {
      return stands_for(outcome.written(), value) &&
             (!outcome.is_calculated() || nearly_equal(outcome.sum.front().value, value, 0.005));
    };
    return std::ranges::any_of(steps_on_the_way(part_, variant_.scope(replaced)), [&](const auto& step) {
      return comes_to(step.second) || (is_last_but_power && comes_to(std::sqrt(step.second)));
    });
  }

  /// A number from nowhere, in whose place one that belongs would give a right value.
  [[nodiscard]] const Expr* spoiling_number(const Outcome& outcome) const {
    // A base that was freely chosen is used again, or leads to other such numbers.
    const auto has_other_fault = [&](const Outcome& other) {
      return other.false_from != nullptr || (&other != &outcome && !other.strays.empty());
    };
    if (trace_.is_right(outcome.written()) || !outcome.is_calculated() ||
        std::ranges::any_of(outcomes_, has_other_fault))
      return nullptr;
    for (const Expr* stray : outcome.strays) {
      // Such as the 2000 people whom one imagines.
      const double size = stray->number.value;
      if (outcome.sum.front().bare.op == Op::Multiply && size >= 100 && round_to_digits(size, 1) == size)
        continue;
      for (const auto& [step, value] : trace_.right_steps()) {
        Expr mended = outcome.sum.front().bare;
        for_each_node(mended, [&, value = value](Expr& part) {
          part = same_form(part, *stray) && std::isfinite(value) ? literal(value) : part;
        });
        if (std::isfinite(evaluate(mended)) && trace_.is_right(literal(evaluate(mended)))) return stray;
      }
    }
    return nullptr;
  }

  static Wording question_on(const Outcome& outcome, const char* key) {
    return say({key,
                {{"line", std::to_string(outcome.line + 1)},
                 {"sum", to_latex(outcome.false_from->bare)},
                 {"result", to_latex(outcome.false_from[1].bare)}}});
  }

  bool explain_by(std::size_t index, const std::set<std::size_t>& feeding, Result& result) const {
    const Outcome& outcome = outcomes_[index];
    const std::string line = std::to_string(outcome.line + 1);
    const auto replace = [&](Wording feedback, const char* kind) {
      result = {.verdict = result.verdict,
                .read_as = result.read_as,
                .feedback = std::move(feedback),
                .value = result.value};
      if (kind != nullptr) result.slip = Slip{"line " + line, "", kind};
      return true;
    };
    if (outcome.false_from != nullptr)
      return replace(question_on(outcome, outcome.false_from->bare.op == Op::Divide ? "working.false-division"
                                                                                    : "working.false-line"),
                     "arithmetic");
    const Wording here = say({"working.at-line", {{"line", line}}});
    Mistakes named;
    for (const std::string& id : result.mistakes) named.push_back(variant_.problem().find_mistake(id));
    for (const Mistake* mistake : named.empty() && outcome.is_calculated()
                                      ? mistakes_allowed(variant_.problem(), part_, part_.id)
                                      : named) {
      const std::vector<Replacement> replaced = replacements_of({mistake});
      if (mistake->notation || !is_brought_by(index, replaced, feeding)) continue;
      // The 50 people of 5000 × 0.01 are no mistake that happens to give 50.
      const bool is_round = round_to_digits(outcome.value(), 1) == outcome.value();
      if (named.empty() && is_round && !has_numbers_of(index, replaced)) continue;
      const std::vector<const Hint*> hints = hints_for(*mistake, part_.id);
      if (named.empty()) replace({}, nullptr);
      std::erase(result.mistakes, mistake->id);
      result.mistakes.insert(result.mistakes.begin(), mistake->id);
      result.sure = true;
      result.feedback = join(here, hints.empty() ? Wording{} : word_hint(*hints.front(), variant_, result));
      return true;
    }
    if (const Expr* stray = named.empty() ? spoiling_number(outcome) : nullptr)
      return replace(say({"working.stray", {{"line", line}, {"number", to_latex(*stray)}}}), nullptr);
    if (!result.slip || !outcome.is_calculated() || contains(marks_, LineMark::Wrong)) return false;
    for (const Edit* edit : variant_.scheme->edits_for(part_)) {
      const bool is_the_slip = trim(variant_.problem().steps[edit->step].name) == result.slip->step &&
                               to_formula(edit->formula) == result.slip->instead;
      if (!is_the_slip || !is_brought_by(index, std::array{Replacement{edit->step, &edit->formula}}, feeding))
        continue;
      result.feedback = join(here, say({"slip." + std::string(edit->kind)}));
      result.sure = true;
      return true;
    }
    return false;
  }

  /// Whether the answer is right but for this one false line.
  [[nodiscard]] bool method_holds(const Outcome& outcome, const Answer& answer) const {
    if (outcome.false_from == nullptr || std::ranges::count(marks_, LineMark::Wrong) > 1) return false;
    return std::ranges::any_of(trace_.right_steps(), [&](const auto& step) {
      const std::array replaced{Replacement{step.first, &outcome.written()}};
      return step.first >= static_cast<int>(variant_.problem().stated) &&
             nearly_equal(step.second, outcome.false_from->value, 0.01) &&
             part_.compare(answer, variant_.scope(replaced)).agreement == Agreement::Same;
    });
  }

  void finish(std::size_t wrong, const Answer* answer, Result& result) {
    const Outcome& outcome = outcomes_[wrong];
    result.wrong_line = outcome.line + 1;
    if (part_.marking.method_credit > 0 && answer != nullptr && method_holds(outcome, *answer))
      result.score = part_.marking.method_credit;
    std::set<std::size_t> spoiled{wrong};
    for (std::size_t i = wrong + 1; i < outcomes_.size(); ++i) {
      if (std::ranges::none_of(outcomes_[i].rests_on,
                               [&](std::size_t source) { return spoiled.contains(source); }))
        continue;
      spoiled.insert(i);
      if (LineMark& mark = marks_[outcomes_[i].line]; mark == LineMark::Sound) mark = LineMark::Follows;
    }
    marks_[outcome.line] = LineMark::Wrong;
    if (contains(marks_, LineMark::Follows) && std::ranges::count(marks_, LineMark::Wrong) == 1 &&
        result.mistakes.size() < 2)
      result.feedback = join(result.feedback, say({"working.rest-follows"}));
    add_notes(result);
  }

  void add_notes(Result& result) const {
    result.marks = marks_;
    if (const auto runs_on = std::ranges::find(marks_, LineMark::RunsOn); runs_on != marks_.end())
      result.feedback =
          join(result.feedback,
               say({"working.runs-on", {{"line", std::to_string(runs_on - marks_.begin() + 1)}}}), "\n\n");
  }

  const Variant& variant_;
  const Question& part_;
  const Trace& trace_;
  std::span<const Outcome> outcomes_;
  std::vector<LineMark> marks_;
};

}  // namespace

void trace_working(std::span<const std::string> lines, const Variant& variant, const Question& part,
                   std::string_view answer, Result& result) {
  const Reading reading = part.form.read(answer);
  Result traced = result;
  try {
    const Budget budget(explaining_effort);
    const Trace trace(lines, variant, part);
    Blame(trace, variant, part).explain(std::get_if<Answer>(&reading), traced);
    result = std::move(traced);
  } catch (const OverBudget&) {
    result.marks.assign(lines.size(), LineMark::Unread);
  }
}

std::vector<int> steps_reached(std::span<const std::string> lines, const Variant& variant,
                               const Question& part) {
  try {
    const Budget budget(explaining_effort);
    return lines.empty() ? std::vector<int>{} : Trace(lines, variant, part).reached();
  } catch (const OverBudget&) {
    return {};
  }
}

std::vector<std::string> write_working(const Variant& variant, const Question& part,
                                       const Mistakes& mistakes) {
  const std::vector<Replacement> replaced = replacements_of(mistakes);
  const Scope scope = variant.scope(replaced);
  std::vector<std::string> lines;
  for (const auto& [step, value] : steps_on_the_way(part, scope)) {
    if (step < static_cast<int>(variant.problem().stated) || has_op(scope.formula_of(step), Op::Local))
      continue;
    const Expr calculation = with_values(scope.formula_of(step), scope);
    std::string line = fmt::format("{} = {}", to_text(calculation), format_number(value, 5));
    if (!written_number(calculation) && !contains(lines, line)) lines.push_back(std::move(line));
  }
  return lines;
}

Result trace_unfinished(std::span<const std::string> lines, const Variant& variant, const Question& part) {
  const Problem& problem = variant.problem();
  Result result;
  trace_working(lines, variant, part, "", result);
  if (result.wrong_line > 0) {
    result.verdict = Verdict::Incorrect;
    return result;
  }
  const Wording remarks = std::exchange(result.feedback, {});
  for (const int step : steps_reached(lines, variant, part)) {
    const auto asks_for_it = [step](const Question& each) {
      return std::ranges::count(each.answer, step, &Expr::slot) > 0;
    };
    if (std::any_of(&part, problem.parts.data() + problem.parts.size(), asks_for_it)) continue;
    const StepNote& note = problem.notes[step];
    const Wording value =
        join(everywhere(shown(evaluate(call_of(problem.steps, step), variant.scope()))), note.question.unit);
    result.feedback =
        join(result.feedback, say({note.described ? "working.step-is-right" : "working.value-is-right"},
                                  {{"value", value}, {"step", fill(note.name, variant.scope())}}));
  }
  result.feedback =
      join(result.feedback, say({result.feedback.empty() ? "working.nothing-known" : "working.go-on"}));
  result.feedback = join(result.feedback, remarks, "\n\n");
  return result;
}

}  // namespace misstep
