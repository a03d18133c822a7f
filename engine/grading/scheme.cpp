#include "grading/scheme.hpp"

#include "base/strings.hpp"
#include "grading/replay.hpp"
#include "grading/variants.hpp"

namespace misstep {

namespace {

void mark_shown(const Text& text, std::vector<bool>& shown) {
  for (const Text::Piece& piece : text.versions[0]) {
    for_each_node(piece.formula, [&](const Expr& use) {
      if (use.op == Op::Step) shown[use.slot] = true;
    });
  }
}

/// The givens that only the parts after this one tell of, and that it does not need.
std::vector<int> givens_to_come(const Problem& problem, const Question& question) {
  const Question* part = problem.find_part(question.id);
  if (part != &question) return {};
  std::vector<bool> known(problem.steps.size());
  std::vector<bool> later(problem.steps.size());
  mark_shown(problem.background, known);
  mark_shown(problem.statement, known);
  for (const Question& other : problem.parts) mark_shown(other.ask, &other <= part ? known : later);
  for (const int step : steps_behind(question.answer, {problem.steps, {}, {}})) known[step] = true;
  std::vector<int> to_come;
  for (int given = 0; given < std::ssize(problem.given); ++given) {
    if (later[given] && !known[given]) to_come.push_back(given);
  }
  return to_come;
}

}  // namespace

std::vector<const Edit*> Scheme::edits_for(const Question& question) const {
  std::call_once(edited_, [this] {
    for (int step = 0; step < std::ssize(problem.steps); ++step) {
      edits_.push_back(edits_of(problem, step));
      final_edits_.push_back(final_edits_of(problem, step));
    }
    for (const Question& part : problem.parts) edits_by_part_[&part] = select_edits(part);
  });
  return edits_by_part_.contains(&question) ? edits_by_part_.at(&question) : select_edits(question);
}

std::vector<const Edit*> Scheme::select_edits(const Question& question) const {
  std::vector<const Edit*> edits;
  for (const int step : steps_behind(question.answer, {problem.steps, {}, {}})) {
    for (const Edit& edit : edits_[step]) edits.push_back(&edit);
    if (std::ranges::find(question.answer, step, &Expr::slot) == question.answer.end()) continue;
    for (const Edit& edit : final_edits_[step]) edits.push_back(&edit);
  }
  for (const int unseen : givens_to_come(problem, question)) {
    std::erase_if(edits, [unseen](const Edit* edit) {
      return any_node(edit->formula,
                      [unseen](const Expr& use) { return use.op == Op::Step && use.slot == unseen; });
    });
  }
  return edits;
}

const std::vector<const Mistake*>& Scheme::mistakes_in(const Question& part) const {
  std::call_once(probed_, [this] { probe(); });
  return mistakes_by_part_.at(&part - problem.parts.data());
}

bool Scheme::answers_vary() const {
  std::call_once(probed_, [this] { probe(); });
  return !varying_parts_.empty();
}

bool Scheme::answer_varies(const std::string& part) const {
  return answers_vary() && varying_parts_.contains(part);
}

void Scheme::probe() const {
  constexpr std::size_t probes = 24;
  const Budget budget(2 * opening_effort, Budget::Apart);
  mistakes_by_part_.assign(problem.parts.size(), {});
  std::vector<std::vector<double>> samples{course_numbers(problem)};
  Random random(0, problem.id);
  for (int tries = 0; tries < max_draws && samples.size() < probes && budget.spent() < opening_effort / 2;
       ++tries) {
    std::vector<double> given = draw_numbers(problem, random);
    if (meets_requirements(problem, given)) samples.push_back(std::move(given));
  }
  std::vector<Values> at_seed_0;
  for (const std::vector<double>& given : samples) {
    if (budget.spent() > opening_effort) break;
    for (std::size_t i = 0; i < problem.parts.size(); ++i) {
      const Question& part = problem.parts[i];
      Replay replay({problem.steps, given, {}}, part);
      const Values right = replay.values();
      if (at_seed_0.size() == i) at_seed_0.push_back(right);
      if (part.form.is_picked()) continue;
      if (!same_values(right, at_seed_0[i])) varying_parts_.insert(part.id);
      std::vector<const Mistake*>& found = mistakes_by_part_[i];
      for (const Mistake* mistake : mistakes_allowed(problem, part, part.id)) {
        if (contains(found, mistake)) continue;
        const Values wrong = replay.with({mistake}).values();
        if (part.form.admits(wrong) && !same_values(wrong, right)) found.push_back(mistake);
      }
      std::ranges::sort(found);
    }
  }
}

}  // namespace misstep
