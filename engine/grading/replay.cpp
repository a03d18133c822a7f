#include "grading/replay.hpp"
#include "answer/unbounded.hpp"

namespace misstep {

std::vector<Replacement> replacements_of(const Mistakes& mistakes) {
  std::vector<Replacement> replaced;
  for (const Mistake* mistake : mistakes) {
    for (const auto& [step, formula] : mistake->instead) replaced.push_back({step, &formula});
  }
  return replaced;
}

Mistakes mistakes_allowed(const Problem& problem, const Question& question, std::string_view part) {
  Mistakes allowed;
  // A property has no one right answer from which a mistake could lead away.
  if (!question.conditions.empty()) return allowed;
  for (const Mistake& mistake : problem.mistakes) {
    const bool can_act =
        mistake.notation ? !question.form.miswritten(question.answer).empty() : !mistake.instead.empty();
    if (can_act && reaches(mistake.parts, part)) allowed.push_back(&mistake);
  }
  return allowed;
}

Replay::Replay(const Scope& scope, const Question& question)
    : question_(question),
      base_(scope),
      replaced_(scope.replaced.begin(), scope.replaced.end()),
      evaluator_(scope) {
  std::optional<Values> measured = question.form.measure({question.answer, scope});
  is_measured_ = measured.has_value();
  measured ? void(measured_ = std::move(*measured))
           : void(probes_ = question.form.probes({question.answer, scope}));
}

Replay& Replay::with(const Mistakes& mistakes) {
  with(replacements_of(mistakes));
  if (std::ranges::any_of(mistakes, &Mistake::notation))
    miswritten_ = question_.form.miswritten(question_.answer);
  return *this;
}

Replay& Replay::with(std::span<const Replacement> replaced) {
  replaced_.assign(base_.replaced.begin(), base_.replaced.end());
  replaced_.insert(replaced_.end(), replaced.begin(), replaced.end());
  miswritten_.clear();
  evaluator_.replay(replaced_);
  if (is_measured_)
    measured_ =
        question_.form.measure({question_.answer, {base_.steps, base_.given, replaced_}}).value_or(Values{});
  return *this;
}

double Replay::value(std::size_t index) {
  if (is_measured_) return measured_[index];
  const auto& [component, point] = probes_[index];
  const Expr& formula = (miswritten_.empty() ? question_.answer : miswritten_)[component];
  const double value = evaluator_(formula, point);
  return std::isfinite(value)
             ? value
             : stand_in_for({formula, {base_.steps, base_.given, replaced_}}).value_or(value);
}

Values Replay::values() {
  Values all(size());
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = value(i);
  return all;
}

Values Replay::values_of(const Answer& answer) const {
  if (is_measured_) {
    std::vector<Expr> formulas;
    for (const Component& component : answer.components) formulas.push_back(component.value);
    return question_.form.measure({formulas}).value_or(Values{});
  }
  Values typed;
  for (const auto& [index, point] : probes_) {
    const Component& component = answer.components[index];
    typed.push_back(point.empty() ? component.nearest : nearest_value(component.value, point));
  }
  return typed;
}

bool same_values(const Values& a, const Values& b) {
  return std::ranges::equal(a, b, [](double x, double y) { return nearly_equal(x, y); });
}

}  // namespace misstep
