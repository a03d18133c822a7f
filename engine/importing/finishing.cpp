#include "importing/finishing.hpp"

#include <fmt/format.h>

#include "authoring/checking.hpp"
#include "authoring/latex_check.hpp"
#include "grading/grade.hpp"
#include "grading/variants.hpp"
#include "importing/sketch_files.hpp"
#include "importing/skip.hpp"

namespace misstep::importing {
namespace {

using SharedScheme = std::shared_ptr<const Scheme>;

SharedScheme loaded(const ProblemSource& source) {
  if (std::max(source.problem.text.size(), source.rubric.text.size()) > max_draft_bytes)
    throw Skip("too-long");
  Problem problem = load_problem(source);
  if (!problem.misreadings.empty()) throw BankError(problem.misreadings);
  return std::make_shared<const Scheme>(std::move(problem));
}

/// Seed 0 is not drawn, so nothing else sees to it that its numbers are sound.
bool mend_first_numbers(Sketch& sketch, const SharedScheme& scheme) {
  const std::optional<Rejection> rejection = reject(draw_variant(scheme, 0));
  if (!rejection || rejection->reason == Rejection::CourseNumbers || count_combinations(scheme->problem) == 1)
    return false;
  const Numbers numbers = numbers_by_name(draw_variant(scheme, 1));
  for (GivenSketch& given : sketch.givens) {
    for (std::size_t i = 0; i < given.value.size(); ++i)
      given.value[i] =
          numbers.at(given.value.size() > 1 ? fmt::format("{}[{}]", given.name, i + 1) : given.name);
    // Formulas depend on the order of a table whose row is also a place in a range.
    if (given.columns.empty() || given.by > 0 || !given.choices.empty()) continue;
    for (auto& [heading, cells] : given.columns)
      std::swap(cells[0], cells[static_cast<std::size_t>(given.value[0]) - 1]);
  }
  return true;
}

/// Returns whether anything has changed.
bool mend_mistakes(Sketch& sketch, const std::vector<Fault>& faults) {
  const Wording look_again = say({"import.look-again"});
  const auto is_blamed = [&](const MistakeSketch& mistake, const char* key) {
    return std::ranges::any_of(faults, [&](const Fault& fault) {
      return key != nullptr
                 ? fault.cause == fault_text(key, {{"mistake", mistake.id}, {"part", mistake.part}})
                 : fault.cause.in(Lang::En).find('"' + mistake.id + '"') != std::string::npos;
    });
  };
  bool changed = false;
  for (MistakeSketch& mistake : sketch.mistakes) {
    if (!is_blamed(mistake, "answer-in-hint") || mistake.hints.front() == look_again) continue;
    mistake.hints.insert(mistake.hints.begin(), look_again);
    changed = true;
  }
  if (changed) return true;
  const auto is_feedback_alone = [](const MistakeSketch& mistake) {
    return mistake.credit == 0 && !mistake.step.empty();
  };
  changed = std::erase_if(sketch.mistakes,
                          [&](const MistakeSketch& each) {
                            return is_feedback_alone(each) && is_blamed(each, nullptr);
                          }) > 0 ||
            std::erase_if(sketch.mistakes, is_feedback_alone) > 0;
  if (changed) sketch.notes.insert("feedback");
  return changed;
}

bool has_broken_latex(const ProblemSource& source) {
  std::vector<Fault> faults;
  for (const SourceFile* file : {&source.problem, &source.rubric}) check_latex(*file, faults);
  return std::ranges::any_of(faults,
                             [](const Fault& fault) { return fault.cause != fault_text("latex-too-long"); });
}

/// Nothing if it cannot be typed.
std::optional<double> points_earned(const TestSketch& test, const Variant& variant, std::string& typed) {
  double points = 0;
  try {
    const Budget budget(opening_effort);
    for (const auto& [id, answer] : test.answers(numbers_by_name(variant))) {
      const Question& part = part_named(variant.problem(), id);
      points += grade(variant, part, answer).score * part.marking.points;
      typed += (typed.empty() ? "" : "; ") + answer;
    }
  } catch (const Skip&) {
    return std::nullopt;
  }
  return points;
}

/// A test's wrong answer may be right by chance on one draw, or the reverse, but not on most.
void run_tests(const Sketch& sketch, const SharedScheme& scheme) {
  std::vector<Variant> variants;
  for (std::uint64_t seed = 0; seed < (count_combinations(scheme->problem) > 1 ? 5 : 1); ++seed)
    variants.push_back(draw_variant(scheme, seed));
  for (const TestSketch& test : sketch.tests) {
    const std::vector<Variant> tried =
        test.given.empty() ? variants : std::vector{with_numbers(variants[0], test.given)};
    std::size_t too_much = 0;
    for (const Variant& variant : tried) {
      std::string typed;
      const double surplus = points_earned(test, variant, typed).value_or(test.points) - test.points;
      too_much += surplus > 1e-3 ? 1 : 0;
      if (surplus < -1e-3 || 2 * too_much > tried.size()) throw Skip("fails-own-test", {{"answer", typed}});
    }
  }
}

}  // namespace

ProblemSource finished(Sketch& sketch, const std::string& origin, Lang lang) {
  while (true) {
    try {
      ProblemSource source = files_of(sketch, origin, lang);
      SharedScheme scheme = loaded(source);
      if (const Budget budget(4 * opening_effort); mend_first_numbers(sketch, scheme))
        scheme = loaded(source = files_of(sketch, origin, lang));
      require_proof(scheme);
      run_tests(sketch, scheme);
      if (has_broken_latex(source)) sketch.notes.insert("latex");
      return files_of(sketch, origin, lang);
    } catch (const BankError& error) {
      if (!mend_mistakes(sketch, error.faults))
        throw Skip("fails-check", {{"fault", error.faults[0].cause.in(lang)}});
    }
  }
}

}  // namespace misstep::importing
