#include "working/tracing.hpp"

#include <fmt/format.h>

#include <set>

#include "answer/digits.hpp"
#include "base/catalogue.hpp"
#include "base/strings.hpp"
#include "grading/giveaway.hpp"
#include "math/arrays.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"
#include "working/sums.hpp"

namespace misstep {
namespace {

/// Arithmetic that notes the value of every step on the way.
struct Noting : Doubles {
  std::vector<std::pair<int, double>> steps;
  void note_step(int step, double value) { steps.emplace_back(step, value); }
};

std::vector<std::pair<int, double>> steps_on_the_way(const Question& part, const Scope& scope) {
  Evaluator<Noting> evaluator(scope);
  for (const Expr& component : part.answer) evaluator(component);
  return std::move(evaluator.arithmetic().steps);
}

/// What a sum comes to, as it is written.
struct Outcome {
  std::size_t line;
  Reckoning sum;
  const Side* false_from = nullptr;  ///< the calculation that does not come to what follows it
  std::set<std::size_t> rests_on{};  ///< earlier outcomes
  std::vector<const Expr*> strays{};

  [[nodiscard]] const Expr& written() const { return sum.back().bare; }
  [[nodiscard]] double value() const { return sum.back().value; }
  [[nodiscard]] bool is_calculated() const { return sum.front().is_calculation(); }
};

/// A value of one digit is the same only if it is exactly so.
bool stands_for(const Expr& written, double value) {
  const double typed = evaluate(written);
  return nearly_equal(typed, value, 2e-3) ||
         (nearly_equal(typed, value, 0.03) && is_written_as(value, written));
}

class Tracer {
 public:
  Tracer(std::span<const std::string> lines, const Variant& variant, const Question& part)
      : variant_(variant),
        part_(part),
        right_(steps_on_the_way(part, variant.scope())),
        stated_(variant.given) {
    for (const Text* text : {&variant.problem().statement, &part.ask}) {
      for (const double number : numbers_in(fill(*text, variant.scope()).in(Lang::En)))
        stated_.push_back(number);
    }
    for (const std::string& line : lines) add_line(line);
  }

  [[nodiscard]] const std::vector<LineMark>& marks() const { return marks_; }

  void explain(const Answer* answer, Result& result) {
    const auto untrue = std::ranges::find_if(outcomes_, &Outcome::false_from);
    const bool is_right = is_accepted(result.verdict);
    const std::set<std::size_t> feeding =
        answer != nullptr && !is_right ? feeding_into(*answer) : std::set<std::size_t>{};
    for (const std::size_t index : feeding) {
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

  [[nodiscard]] std::vector<int> reached() const {
    std::vector<int> steps;
    for (const Outcome& outcome : outcomes_) {
      if (outcome.false_from != nullptr) break;
      const auto step = std::ranges::find_if(right_, [&](const auto& each) {
        const bool is_working = each.first >= static_cast<int>(variant_.problem().stated) &&
                                variant_.problem().steps[each.first].parameters.empty();
        return is_working && stands_for(outcome.written(), each.second) && !contains(steps, each.first);
      });
      if (step != right_.end()) steps.push_back(step->first);
    }
    return steps;
  }

 private:
  void add_line(const std::string& text) {
    SumsLine line = read_sums(text);
    LineMark mark = trim(text).empty() ? LineMark::Blank : LineMark::Unread;
    bool all_checked = !line.has_unread;
    const std::size_t first = outcomes_.size();
    for (Reckoning& sum : line.sums) {
      Outcome& outcome = outcomes_.emplace_back(Outcome{marks_.size(), std::move(sum)});
      for (std::size_t i = 0; i + 1 < outcome.sum.size(); ++i) {
        const Equality equality = equality_of(outcome.sum[i], outcome.sum[i + 1],
                                              [this](const Expr& number) { return may_be_rounded(number); });
        if (equality == Equality::Fails && outcome.false_from == nullptr)
          outcome.false_from = &outcome.sum[i];
        if (equality == Equality::RunsOn) mark = LineMark::RunsOn;
        all_checked = all_checked && equality != Equality::Unknown;
      }
      trace(outcome);
      // A value that is only stated is checked by being one that belongs.
      all_checked =
          all_checked && (outcome.sum.size() > 1 || (outcome.strays.empty() && !outcome.is_calculated()) ||
                          is_right(outcome.written()));
    }
    const auto own = std::span(outcomes_).subspan(first);
    marks_.push_back(std::ranges::any_of(own, &Outcome::false_from)            ? LineMark::Wrong
                     : mark == LineMark::Unread && all_checked && !own.empty() ? LineMark::Sound
                                                                               : mark);
  }

  /// A given is exact, and so is what an earlier line has worked out exactly.
  [[nodiscard]] bool may_be_rounded(const Expr& number) const {
    const auto is_it = [&](double value) { return nearly_equal(std::abs(value), number.number.value); };
    if (std::ranges::any_of(stated_, [&](double given) { return is_it(given) || is_it(given / 100); }))
      return false;
    for (const Outcome& outcome : std::span(outcomes_).first(outcomes_.size() - 1)) {
      if (!outcome.is_calculated() || !is_it(outcome.value())) continue;
      if (!is_it(outcome.sum.front().value)) return outcome.false_from == nullptr;
      if (!has_decimal(outcome.sum.front().bare)) return false;
    }
    const auto is_its_value = [&](const auto& step) { return is_it(step.second); };
    return (number.number.exponent < 0 || number.number.exponent > 6) &&
           std::ranges::none_of(right_, is_its_value);
  }

  /// Whether it is the value of a piece of some right step.
  [[nodiscard]] bool is_partly_right(const Expr& written) const {
    return std::ranges::any_of(right_, [&](const auto& step) {
      const Expr& formula = variant_.problem().steps[step.first].formula;
      return !has_op(formula, Op::Local) && any_node(formula, [&](const Expr& part) {
        return part.args.size() == 2 && !is_list(part) &&
               stands_for(written, evaluate(part, variant_.scope()));
      });
    });
  }

  [[nodiscard]] bool is_right(const Expr& written) const {
    return std::ranges::any_of(right_, [&](const auto& step) { return stands_for(written, step.second); });
  }

  [[nodiscard]] bool is_plain(double number) const {
    static constexpr std::array constants{0.0,   0.5,   1.0,    2.0, 3.0,  4.0, 12.0, 24.0,  60.0,
                                          180.0, 360.0, 3600.0, 3.6, 3.14, 9.8, 9.81, 273.0, 273.15};
    const auto but_for_tens = [number](double known) {
      const double tens = std::log10(number / std::abs(known));
      return std::abs(tens - std::round(tens)) < 1e-9;
    };
    return contains(constants, number) || but_for_tens(1) || std::ranges::any_of(stated_, but_for_tens);
  }

  /// The earlier outcomes that a number comes from, as it is or by one step in the head. Nothing if none do.
  [[nodiscard]] std::optional<std::set<std::size_t>> source_of(const Expr& number, std::size_t before) const {
    const auto gives = [&](double value) { return stands_for(number, std::abs(value)); };
    for (std::size_t i = before; i-- > 0;) {
      if (gives(outcomes_[i].value())) return std::set{i};
    }
    if (std::ranges::any_of(stated_, gives)) return std::nullopt;
    for (std::size_t i = before; i-- > 0;) {
      const double a = outcomes_[i].value();
      if (std::ranges::any_of(std::array{a * a, std::sqrt(a), 1 / a, 2 * a, a / 2, 100 * a, a / 100}, gives))
        return std::set{i};
      const auto combines = [&](double b) {
        return std::ranges::any_of(std::array{a + b, a - b, a * b, a / b, b / a}, gives);
      };
      for (std::size_t j = i; j-- > 0;) {
        if (combines(outcomes_[j].value())) return std::set{i, j};
      }
      if (!is_right(number) && std::ranges::any_of(variant_.given, combines)) return std::set{i};
    }
    return std::nullopt;
  }

  void trace(Outcome& outcome) const {
    for_each_node(outcome.sum.front().bare, [&](const Expr& part) {
      if (part.op != Op::Number) return;
      if (const auto source = source_of(part, outcomes_.size() - 1)) {
        outcome.rests_on.insert(source->begin(), source->end());
      } else if (!is_plain(part.number.value) && !is_right(part)) {
        outcome.strays.push_back(&part);
      }
    });
  }

  [[nodiscard]] std::set<std::size_t> feeding_into(const Answer& answer) const {
    std::set<std::size_t> feeding;
    for (const Component& component : answer.components) {
      if (!std::isnormal(component.nearest)) continue;
      const Expr size = literal(round_to_digits(
          std::abs(component.nearest), component.precision.digits > 0 ? component.precision.digits : 9));
      if (auto source = source_of(size, outcomes_.size())) feeding.merge(*source);
    }
    for (std::size_t i = outcomes_.size(); i-- > 0;) {
      if (feeding.contains(i)) feeding.insert(outcomes_[i].rests_on.begin(), outcomes_[i].rests_on.end());
    }
    return feeding;
  }

  /// Whether an outcome, or one that it rests on, has this number in its calculation.
  [[nodiscard]] bool draws_on(std::size_t index, const Expr& number) const {
    std::set<std::size_t> sources{index};
    for (std::size_t i = index + 1; i-- > 0;) {
      if (!sources.contains(i)) continue;
      if (any_node(outcomes_[i].sum.front().bare, [&](const Expr& part) {
            return part.op == Op::Number && stands_for(part, number.number.value);
          }))
        return true;
      sources.insert(outcomes_[i].rests_on.begin(), outcomes_[i].rests_on.end());
    }
    return false;
  }

  /// This tells a wrong step from a right one that happens to have its value.
  [[nodiscard]] bool has_numbers_of(std::size_t index, std::span<const Replacement> replaced) const {
    return std::ranges::any_of(replaced, [&](const Replacement& each) {
      if (has_op(*each.formula, Op::Local)) return false;
      const Expr wrong = with_values(*each.formula, variant_.scope());
      return !wrong.args.empty() && stands_for(outcomes_[index].written(), evaluate(wrong)) &&
             !any_node(wrong,
                       [&](const Expr& part) { return part.op == Op::Number && !draws_on(index, part); });
    });
  }

  /// Whether an outcome is a value that these replacements bring, or leads to one by a square or a root
  /// alone.
  [[nodiscard]] bool is_brought_by(std::size_t index, std::span<const Replacement> replaced,
                                   const std::set<std::size_t>& feeding) const {
    const Outcome& outcome = outcomes_[index];
    if ((is_right(outcome.written()) ? !has_numbers_of(index, replaced)
                                     : is_partly_right(outcome.written()) && index != *feeding.rbegin()) ||
        (!outcome.is_calculated() && is_plain(std::abs(outcome.value())) && outcome.rests_on.empty()))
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
    if (is_right(outcome.written()) || !outcome.is_calculated() ||
        std::ranges::any_of(outcomes_, has_other_fault))
      return nullptr;
    for (const Expr* stray : outcome.strays) {
      for (const auto& [step, value] : right_) {
        Expr mended = outcome.sum.front().bare;
        for_each_node(mended, [&, value = value](Expr& part) {
          part = same_form(part, *stray) && std::isfinite(value) ? literal(value) : part;
        });
        if (std::isfinite(evaluate(mended)) && is_right(literal(evaluate(mended)))) return stray;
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
      if (mistake->notation || !is_brought_by(index, replacements_of({mistake}), feeding)) continue;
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
    return std::ranges::any_of(right_, [&](const auto& step) {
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
  std::vector<std::pair<int, double>> right_;
  std::vector<double> stated_;
  std::vector<Outcome> outcomes_;
  std::vector<LineMark> marks_;
};

}  // namespace

void trace_working(std::span<const std::string> lines, const Variant& variant, const Question& part,
                   std::string_view answer, Result& result) {
  const Reading reading = part.form.read(answer);
  Result traced = result;
  try {
    const Budget budget(explaining_effort);
    Tracer(lines, variant, part).explain(std::get_if<Answer>(&reading), traced);
    result = std::move(traced);
  } catch (const OverBudget&) {
    result.marks.assign(lines.size(), LineMark::Unread);
  }
}

std::vector<int> steps_reached(std::span<const std::string> lines, const Variant& variant,
                               const Question& part) {
  try {
    const Budget budget(explaining_effort);
    return lines.empty() ? std::vector<int>{} : Tracer(lines, variant, part).reached();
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
  trace_working(lines, variant, part, "", result);
  if (result.wrong_line > 0) result.verdict = Verdict::Incorrect;
  return result;
}

}  // namespace misstep
