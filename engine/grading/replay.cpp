#include "grading/replay.hpp"

#include "answer/comparison.hpp"
#include "answer/points.hpp"

namespace misstep {
namespace {

constexpr int formula_points = 8;

}  // namespace

std::vector<Replacement> replacements_of(const Mistakes& mistakes) {
  std::vector<Replacement> replaced;
  for (const Mistake* mistake : mistakes) {
    for (const auto& [step, formula] : mistake->instead) replaced.push_back({step, &formula});
  }
  return replaced;
}

Mistakes mistakes_allowed(const Problem& problem, const Question& question, std::string_view part) {
  Mistakes allowed;
  for (const Mistake& mistake : problem.mistakes) {
    const bool can_act = mistake.notation ? question.form.kind == Kind::Normal : !mistake.instead.empty();
    if (can_act && reaches(mistake.parts, part)) allowed.push_back(&mistake);
  }
  return allowed;
}

Replay::Replay(const Scope& scope, const Question& question)
    : question_(question), base_(scope.replaced), evaluator_(scope) {
  if (question.form.kind != Kind::Expression) return;
  // Points where the right answer has no value say nothing about any other.
  const Points even(question.form.variables);
  for (int index = 0; index < points_in_a_round && std::ssize(points_) < formula_points; ++index) {
    if (Point point = even[index]; std::isfinite(evaluator_(question.answer[0], point)))
      points_.push_back(std::move(point));
  }
  if (points_.empty()) points_.push_back(even[0]);
}

Replay& Replay::with(const Mistakes& mistakes) {
  with(replacements_of(mistakes));
  writes_sd_ = std::ranges::any_of(mistakes, &Mistake::notation);
  return *this;
}

Replay& Replay::with(std::span<const Replacement> replaced) {
  replaced_.assign(base_.begin(), base_.end());
  replaced_.insert(replaced_.end(), replaced.begin(), replaced.end());
  writes_sd_ = false;
  evaluator_.replay(replaced_);
  return *this;
}

double Replay::value(std::size_t index) {
  if (!points_.empty()) return evaluator_(question_.answer[0], points_[index]);
  const double component = evaluator_(question_.answer[index]);
  return writes_sd_ && index == 1 ? std::sqrt(component) : component;
}

Values Replay::values() {
  Values all(size());
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = value(i);
  return all;
}

Values Replay::values_of(const Answer& answer) const {
  Values typed;
  for (const auto& point : points_) typed.push_back(nearest_value(answer.components[0].value, point));
  if (!points_.empty()) return typed;
  for (const Component& component : answer.components) typed.push_back(component.nearest);
  return typed;
}

bool is_answer(const Values& values, const Question& question) {
  return std::ranges::all_of(values, [](double value) { return std::isfinite(value); }) &&
         (question.form.kind != Kind::Normal || values[1] > 0);
}

bool same_values(const Values& a, const Values& b) {
  return std::ranges::equal(a, b, [](double x, double y) { return nearly_equal(x, y); });
}

double distance(const Values& values, const Values& target, const Question& question,
                const Tolerance& tolerance) {
  const Form& form = question.form;
  double farthest = 0;
  const double shared_scale = form.kind == Kind::Expression ? own_scale(form.kind, target, 0) : 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double gap = std::abs(values[i] - target[i]);
    if (!std::isfinite(gap)) return HUGE_VAL;
    if (gap == 0) continue;
    const double size = std::abs(target[i]);
    const double scale =
        std::max({size, shared_scale, form.kind == Kind::Expression ? 0 : own_scale(form.kind, target, i)});
    double allowed = std::max(tolerance.around(scale), 1e-11 * scale);
    if (form.decimals) allowed = std::max(allowed, std::pow(10.0, -*form.decimals) / 2);
    if (form.significant_figures && size > 0) {
      allowed =
          std::max(allowed, std::pow(10.0, std::floor(std::log10(size)) + 1 - *form.significant_figures) / 2);
    }
    farthest = std::max(farthest, gap / allowed);
  }
  return farthest;
}

}  // namespace misstep
