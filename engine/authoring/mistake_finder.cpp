#include "authoring/mistake_finder.hpp"

#include <set>

#include "authoring/worked_lines.hpp"
#include "base/strings.hpp"
#include "grading/cost.hpp"
#include "grading/grade.hpp"
#include "grading/key.hpp"
#include "grading/variants.hpp"
#include "math/formula_parser.hpp"
#include "math/print.hpp"
#include "report/mistake_tally.hpp"
#include "report/rubric_entry.hpp"
#include "working/sums.hpp"

namespace misstep {
namespace {

constexpr std::size_t most_found = 3;

class Finder {
 public:
  Finder(const std::shared_ptr<const Scheme>& scheme, const std::string& part)
      : variant_(draw_variant(scheme, 0)), problem_(scheme->problem), part_(part_named(problem_, part)) {
    for (const Edit* edit : scheme->edits_for(part_)) edits_.push_back(*edit);
    std::ranges::stable_sort(edits_, std::greater{}, &Edit::weight);
  }

  [[nodiscard]] std::vector<Edit> behind_answer(const std::string& typed, Lang lang) const {
    const Result result = grade(variant_, part_, typed);
    if (result.verdict == Verdict::Invalid)
      throw Refusal(Refusal::BadInput, "wrong-answer-unread", {{"why", result.feedback.in(lang)}});
    if (is_accepted(result.verdict)) throw Refusal(Refusal::BadInput, "wrong-answer-is-right");
    if (!result.sure_mistakes().empty())
      throw Refusal(Refusal::BadInput, "mistake-is-known",
                    {{"name", name_of(*problem_.find_mistake(result.mistakes[0])).in(lang)}});
    const auto answer = std::get<Answer>(part_.form.read(typed));
    const Values target = Replay(variant_.scope(), part_).values_of(answer);
    return edits_where([&](const Edit& edit) {
      const Values values = answer_by(edit);
      return within(values, target, part_, part_.marking.tolerance) ||
             (part_.kind() == "number" && nearly_equal(values[0], target[0], 0.05) &&
              is_written_as(values[0], answer.components[0].value));
    });
  }

  /// The first line that comes to no right value is put in the place of a step.
  [[nodiscard]] std::vector<Edit> behind_working(const std::vector<std::string>& lines) const {
    std::vector<KnownValue> known;
    std::vector<int> slots;
    for (int slot = 0; slot < std::ssize(problem_.steps); ++slot) {
      const Step& step = problem_.steps[slot];
      const bool is_plain =
          is_formula_name(step.name) && step.parameters.empty() && slot != part_.answer[0].slot;
      if (!is_plain || !std::isfinite(value_of(slot))) continue;
      known.push_back({step.name, value_of(slot), step.name, value_of(slot) >= 1 && value_of(slot) < 100});
      slots.push_back(slot);
    }
    const WorkedLines read = read_worked_lines(lines, known, {});
    std::vector<Expr> formulas;
    for (const int slot : slots) formulas.push_back(call_of(problem_.steps, slot));
    std::optional<Expr> first_wrong;
    for (std::size_t i = 0; i <= read.answer; ++i) {
      Expr formula = read.steps[known.size() + i].formula;
      for_each_node(formula, [&](Expr& part) { part = part.op == Op::Step ? formulas[part.slot] : part; });
      const auto right = std::find_if(known.rbegin(), known.rend(), [&](const KnownValue& each) {
        return nearly_equal(each.value, read.worked[i].value);
      });
      const bool is_right = right != known.rend() &&
                            slots[known.rend() - right - 1] >= std::ssize(problem_.given) && i != read.answer;
      formulas.push_back(is_right ? Expr(formulas[known.rend() - right - 1]) : formula);
      if (!is_right && !first_wrong) first_wrong = formula;
    }
    const double last = read.worked[read.answer].value;
    if (nearly_equal(last, Replay(variant_.scope(), part_).value(0)))
      throw Refusal(Refusal::BadInput, "wrong-answer-is-right");
    for (const int step : steps_behind(part_.answer, variant_.scope())) {
      const Edit edit{step, first_wrong.value(), "operation"};
      if (step < static_cast<int>(problem_.stated) || rests_on(edit.formula, step)) continue;
      const std::vector<Edit> named = edits_where(
          [&](const Edit& other) { return other.step == step && same_form(other.formula, edit.formula); });
      const bool stops_here = read.answer == 0 && !named.empty() && named[0].kind != "stopped-early";
      if (stops_here || nearly_equal(answer_by(edit)[0], last)) return {named.empty() ? edit : named[0]};
    }
    return {{part_.answer[0].slot, formulas.back(), "operation"}};
  }

  /// Of different kinds, with different answers that a student could believe.
  [[nodiscard]] std::vector<Edit> common() const {
    const Values right = Replay(variant_.scope(), part_).values();
    std::vector<Values> taken{right};
    for (const Mistake* mistake : variant_.scheme->mistakes_in(part_))
      taken.push_back(Replay(variant_.scope(), part_).with({mistake}).values());
    std::set<std::string_view> kinds;
    return edits_where([&](const Edit& edit) {
      const Values values = answer_by(edit);
      const bool is_believable =
          part_.form.admits(values) && (values.size() != 1 || values[0] * right[0] > 0);
      const auto is_near = [&](const Values& other) {
        return part_.form.distance(values, other, part_.marking.tolerance) < 3;
      };
      if (!is_believable || std::ranges::any_of(taken, is_near) || !kinds.insert(edit.kind).second)
        return false;
      taken.push_back(values);
      return true;
    });
  }

  [[nodiscard]] std::string written(const Edit& edit) const {
    const Mistake mistake{.id = "found", .instead = {{edit.step, edit.formula}}};
    return write_answer(variant_, part_, {&mistake});
  }

  [[nodiscard]] bool has_steps() const {
    return !part_.form.is_picked() && !part_.answer.empty() && part_.answer[0].op == Op::Step;
  }

 private:
  [[nodiscard]] double value_of(int slot) const {
    return evaluate(call_of(problem_.steps, slot), variant_.scope());
  }

  [[nodiscard]] Values answer_by(const Edit& edit) const {
    return Replay(variant_.scope(), part_).with(std::array{Replacement{edit.step, &edit.formula}}).values();
  }

  [[nodiscard]] bool rests_on(const Expr& formula, int step) const {
    return contains(steps_behind(std::vector{formula}, variant_.scope()), step);
  }

  template <class Predicate>
  [[nodiscard]] std::vector<Edit> edits_where(const Predicate& fits) const {
    std::vector<Edit> found;
    for (const Edit& edit : edits_) {
      if (found.size() < most_found && fits(edit)) found.push_back(edit);
    }
    return found;
  }

  Variant variant_;
  const Problem& problem_;
  const Question& part_;
  std::vector<Edit> edits_;
};

}  // namespace

std::vector<FoundMistake> find_mistakes(const std::shared_ptr<const Edition>& edition, const Fields& request,
                                        Lang lang) {
  const std::string answer(trim(request.text("answer", "")));
  const std::vector<std::string> working = request.lines("working");
  std::vector<FoundMistake> found;
  within_budget(edition->scheme->problem, 4 * opening_effort, [&] {
    const Finder finder(edition->scheme, request.text("part"));
    if (!finder.has_steps()) return;
    std::vector<Discovery> discoveries;
    for (const Edit& edit : !working.empty()  ? finder.behind_working(working)
                            : !answer.empty() ? finder.behind_answer(answer, lang)
                                              : finder.common())
      discoveries.push_back({edition, {edit}, {}, {}});
    for (std::size_t i = 0; const RubricEntry& entry : entries_for(discoveries))
      found.push_back({entry.id, entry.name.in(lang), entry.instead, entry.hint.in(lang),
                       finder.written(discoveries[i++].edits[0])});
  });
  if (found.empty() && !(answer.empty() && working.empty()))
    throw Refusal(Refusal::BadInput, "mistake-not-found");
  return found;
}

}  // namespace misstep
