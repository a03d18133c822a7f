#include "grading/scheme.hpp"

#include "grading/replay.hpp"
#include "grading/variants.hpp"
#include "math/strings.hpp"

namespace misstep {

std::vector<const Edit*> Scheme::edits_for(const Question& question) const {
  std::call_once(edited_, [this] {
    for (int step = 0; step < std::ssize(problem.steps); ++step) {
      edits_.push_back(edits_of(problem, step));
      final_edits_.push_back(final_edits_of(problem, step));
    }
  });
  std::vector<const Edit*> edits;
  for (const int step : steps_behind(question.answer, {problem.steps, {}, {}})) {
    for (const Edit& edit : edits_[step]) edits.push_back(&edit);
    if (std::ranges::find(question.answer, step, &Expr::slot) == question.answer.end()) continue;
    for (const Edit& edit : final_edits_[step]) edits.push_back(&edit);
  }
  return edits;
}

const std::vector<const Mistake*>& Scheme::mistakes_in(const Question& part) const {
  std::call_once(probed_, [this] { probe(); });
  return mistakes_by_part_.at(&part - problem.parts.data());
}

bool Scheme::answers_vary() const {
  std::call_once(probed_, [this] { probe(); });
  return answers_vary_;
}

void Scheme::probe() const {
  constexpr std::size_t probes = 24;
  std::vector<std::vector<double>> samples{course_numbers(problem)};
  Random random(0, problem.id);
  for (int tries = 0; tries < max_draws && samples.size() < probes; ++tries) {
    std::vector<double> given = draw_numbers(problem, random);
    if (meets_requirements(problem, given)) samples.push_back(std::move(given));
  }
  for (const Question& part : problem.parts) {
    std::vector<const Mistake*>& found = mistakes_by_part_.emplace_back();
    if (part.form.kind == Kind::Choice) continue;
    const Values at_seed_0 = Replay({problem.steps, samples[0], {}}, part).values();
    for (const std::vector<double>& given : samples) {
      Replay replay({problem.steps, given, {}}, part);
      const Values right = replay.values();
      answers_vary_ = answers_vary_ || !same_values(right, at_seed_0);
      for (const Mistake* mistake : mistakes_allowed(problem, part, part.id)) {
        const Values wrong = replay.with({mistake}).values();
        if (!contains(found, mistake) && is_answer(wrong, part) && !same_values(wrong, right))
          found.push_back(mistake);
      }
    }
    std::ranges::sort(found);
  }
}

}  // namespace misstep
