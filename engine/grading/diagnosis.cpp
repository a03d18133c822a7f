#include "grading/diagnosis.hpp"

#include "base/strings.hpp"

namespace misstep {
namespace {

/// A pair takes longer working, so a last digit may be off through rounding on the way.
constexpr double pair_slack = 0.5;

struct Candidate {
  Mistakes mistakes;
  Values values;
};
using Candidates = std::vector<Candidate>;

bool replace_different_steps(const Mistake& a, const Mistake& b) {
  return std::ranges::none_of(a.instead, [&](const auto& mine) {
    return std::ranges::any_of(b.instead, [&](const auto& theirs) { return mine.first == theirs.first; });
  });
}

class Diagnostician {
 public:
  Diagnostician(const Variant& variant, const Question& question, std::string_view part, const Answer& answer)
      : variant_(variant),
        question_(question),
        answer_(answer),
        replay_(variant.scope(), question),
        right_(replay_.values()),
        evidence_(question, answer, replay_.values_of(answer), right_),
        allowed_(mistakes_allowed(variant.problem(), question, part)),
        order_(steps_behind(question.answer, variant.scope())) {
    if (answer.spread_named)
      std::erase_if(allowed_, [](const Mistake* mistake) { return mistake->notation; });
  }

  /// Explanations are tried from the simplest and surest to the most speculative.
  Diagnosis run(std::span<const Replacement> own_work) {
    const Candidates singles = extended({{{}, right_}}, replay_);
    Diagnosis found{fitting(singles, [&](const Candidate& single) {
      // One equation can be written in ways that no values show to be alike.
      const bool may_fit = std::holds_alternative<EquationKind>(question_.form.kind) ||
                           evidence_.within_tolerance(single.values);
      return may_fit && confirms(replacements_of(single.mistakes));
    })};
    if (!found.explanations.empty()) return found;

    const Candidates pairs = extended(singles, replay_);
    if (found = beyond_chance(pairs); !found.explanations.empty()) return found;
    if (evidence_.rounds_coarsely_from(right_, 2)) return {.precision = Diagnosis::RoundedCoarsely};
    if (!own_work.empty()) {
      Replay onward(variant_.scope(own_work), question_);
      if (found = beyond_chance(extended({{{}, onward.values()}}, onward), own_work);
          !found.explanations.empty())
        return found;
    }
    if (!allowed_.empty() && allowed_.back()->notation) {
      Candidates triples = extended(pairs, replay_, allowed_.size() - 1);
      if (found = beyond_chance(triples); !found.explanations.empty()) return found;
    }
    if (const auto& near = question_.marking.near) {
      if (within(evidence_.typed(), right_, question_, *near)) return {.precision = Diagnosis::Near};
      found = {fitting(singles, [&](const Candidate& single) {
        return within(evidence_.typed(), single.values, question_, *near);
      })};
      if (!found.explanations.empty()) return found;
    }
    found = {fitting(
        singles, [&](const Candidate& single) { return evidence_.rounds_coarsely_from(single.values, 2); })};
    if (found.explanations.size() == 1) return found;
    if (found = likeliest_slip(); found.slip != nullptr) return found;
    return {.precision =
                evidence_.rounds_coarsely_from(right_, 1) ? Diagnosis::RoundedCoarsely : Diagnosis::Fine};
  }

 private:
  /// Each of `smaller` with one more mistake, from `allowed_[first]` on, that changes its answer.
  Candidates extended(const Candidates& smaller, Replay& replay, std::size_t first = 0) const {
    Candidates larger;
    for (const Candidate& base : smaller) {
      for (const Mistake* mistake : std::span(allowed_).subspan(first)) {
        // A pair is formed once, in the rubric's order, unless its later mistake is what opens the way to the
        // other.
        const bool in_order =
            base.mistakes.empty() || mistake > base.mistakes.back() || !acts_alone(*mistake);
        const auto fits_with = [&](const Mistake* other) {
          return other != mistake && replace_different_steps(*other, *mistake);
        };
        if (!in_order || (base.mistakes.empty() && !acts_alone(*mistake)) ||
            !std::ranges::all_of(base.mistakes, fits_with))
          continue;
        Mistakes together = base.mistakes;
        together.push_back(mistake);
        Values values = replay.with(together).values();
        if (question_.form.admits(values) && !same_values(values, base.values))
          larger.push_back({std::move(together), std::move(values)});
      }
    }
    return larger;
  }

  [[nodiscard]] bool acts_alone(const Mistake& mistake) const {
    return mistake.notation || place_in_working(mistake) < order_.size();
  }

  [[nodiscard]] std::size_t place_in_working(const Mistake& mistake) const {
    std::size_t earliest = order_.size() + (mistake.notation ? 1 : 0);
    for (const auto& [step, formula] : mistake.instead) {
      earliest = std::min<std::size_t>(earliest, std::ranges::find(order_, step) - order_.begin());
    }
    return earliest;
  }

  template <class Fits>
  std::vector<Mistakes> fitting(const Candidates& candidates, const Fits& fits) const {
    std::vector<const Candidate*> found;
    for (const Candidate& candidate : candidates) {
      if (fits(candidate)) found.push_back(&candidate);
    }
    std::ranges::stable_partition(
        found, [this](const Candidate* candidate) { return evidence_.rounds_from(candidate->values); });
    std::vector<Mistakes> sets;
    for (const Candidate* candidate : found) {
      Mistakes& set = sets.emplace_back(candidate->mistakes);
      std::ranges::stable_sort(set, {},
                               [this](const Mistake* mistake) { return place_in_working(*mistake); });
    }
    return sets;
  }

  /// Values at a few points only suggest that a formula is another: they miss a small term.
  [[nodiscard]] bool confirms(std::span<const Replacement> replaced) const {
    return !question_.form.is_formula() || question_.compare(answer_, variant_.scope(replaced)).same_value();
  }

  [[nodiscard]] Diagnosis beyond_chance(const Candidates& candidates,
                                        std::span<const Replacement> own_work = {}) const {
    bool sure = false;
    std::vector<Mistakes> sets = fitting(candidates, [&](const Candidate& candidate) {
      const Values& values = candidate.values;
      if (!evidence_.within_tolerance(values) || !evidence_.rounds_from(values, pair_slack)) return false;
      std::vector<Replacement> replaced = replacements_of(candidate.mistakes);
      replaced.insert(replaced.begin(), own_work.begin(), own_work.end());
      if (!confirms(replaced)) return false;
      std::vector<Values> rivals;
      for (const Candidate& rival : candidates) rivals.push_back(rival.values);
      const Support support =
          evidence_.support_for(values, std::move(rivals), evidence_.rounds_from(values) ? 0 : pair_slack);
      sure = sure || support == Support::Sure ||
             (support == Support::Doubtful && candidate.mistakes.size() == 1);
      return support != Support::None;
    });
    return {.explanations = std::move(sets), .sure = sure};
  }

  Replay& replay(const Edit& edit) {
    const Replacement replacement{edit.step, &edit.formula};
    return replay_.with(std::span(&replacement, 1));
  }

  Diagnosis likeliest_slip() {
    const std::vector<const Edit*> edits = variant_.scheme->edits_for(question_);
    const Edit* best = nullptr;
    Values best_values;
    bool best_is_exact = false;
    for (const Edit* edit : edits) {
      // Nearly every edit fails on one value, and the last (a variance, not a mean of 0) tells most.
      const std::size_t last = replay_.size() - 1;
      if (!evidence_.rounds_from(last, replay(*edit).value(last))) continue;
      Values values = replay_.values();
      const bool is_right = question_.form.is_formula()
                                ? same_values(values, right_)
                                : within(values, right_, question_, question_.marking.tolerance);
      if (!evidence_.rounds_from(values) || is_right) continue;
      const bool exact = same_values(values, evidence_.typed());
      if (best != nullptr && std::pair(exact, edit->weight) <= std::pair(best_is_exact, best->weight))
        continue;
      if (!confirms(std::array{Replacement{edit->step, &edit->formula}})) continue;
      best = edit;
      best_values = std::move(values);
      best_is_exact = exact;
    }
    if (best == nullptr) return {};
    std::vector<Values> rivals;
    for (const Edit* edit : edits) {
      if (edit->weight >= best->weight) rivals.push_back(replay(*edit).values());
    }
    const Support support = evidence_.support_for(best_values, std::move(rivals));
    return {.slip = support == Support::None ? nullptr : best, .sure = support == Support::Sure};
  }

  const Variant& variant_;
  const Question& question_;
  const Answer& answer_;
  Replay replay_;
  Values right_;
  Evidence evidence_;
  Mistakes allowed_;
  std::vector<int> order_;
};

}  // namespace

Diagnosis diagnose(const Variant& variant, const Question& question, std::string_view part,
                   const Answer& answer, std::span<const Replacement> own_work) {
  return Diagnostician(variant, question, part, answer).run(own_work);
}

}  // namespace misstep
