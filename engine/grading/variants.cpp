#include "grading/variants.hpp"

#include "answer/unbounded.hpp"
#include "bank/bank.hpp"
#include "base/strings.hpp"
#include "grading/cost.hpp"
#include "grading/key.hpp"
#include "math/arrays.hpp"
#include "math/complex.hpp"
#include "math/formula_parser.hpp"

namespace misstep {
namespace {

bool far_apart(const Values& a, const Values& b, const Question& part) {
  const auto apart = [&](const Tolerance& tolerance, double times) {
    return std::min(part.form.distance(a, b, tolerance), part.form.distance(b, a, tolerance)) >= times;
  };
  return apart(part.marking.tolerance, 3) && (!part.marking.near || apart(*part.marking.near, 2));
}

std::optional<Rejection> reject_part(const Variant& variant, const Question& part) {
  Replay replay(variant.scope(), part);
  std::vector<std::pair<const Mistake*, Values>> answers{{nullptr, replay.values()}};
  if (!part.form.admits(answers[0].second)) return Rejection{Rejection::NotFinite, part.id};
  for (const Mistake* mistake : variant.scheme->mistakes_in(part)) {
    Values wrong = replay.with({mistake}).values();
    if (!part.form.admits(wrong)) return Rejection{Rejection::NotFinite, part.id, mistake};
    for (const auto& [other, values] : answers) {
      if (!far_apart(wrong, values, part)) return Rejection{Rejection::TooClose, part.id, other, mistake};
    }
    answers.emplace_back(mistake, std::move(wrong));
  }
  return std::nullopt;
}

bool has_i(const Scope& scope) {
  return std::ranges::any_of(scope.steps, [](const Step& step) { return has_op(step.formula, Op::I); });
}

/// For what is no real number.
bool has_other_value(const Expr& step, const Scope& scope) {
  return stand_in_for({step, scope}) ||
         std::ranges::all_of(entries_of(expanded(step, scope)), [&](const Expr& entry) {
           return std::isfinite(evaluate(entry, scope)) ||
                  (has_i(scope) && std::isfinite(complex_value(entry, scope).real()));
         });
}

/// Other numbers with the very answers that the course prints are no fresh variant.
bool repeats_the_course(const Variant& variant) {
  const Variant course{variant.scheme, course_numbers(variant.problem())};
  if (variant.given == course.given) return true;
  return variant.scheme->answers_vary() &&
         std::ranges::all_of(variant.problem().parts, [&](const Question& part) {
           return same_values(Replay(variant.scope(), part).values(), Replay(course.scope(), part).values());
         });
}

}  // namespace

std::vector<double> course_numbers(const Problem& problem) {
  std::vector<double> numbers;
  for (const Given& given : problem.given) numbers.push_back(given.value);
  return numbers;
}

std::vector<double> draw_numbers(const Problem& problem, Random& random) {
  std::vector<double> numbers;
  for (const Given& given : problem.given) {
    const auto draw = [&] {
      const std::uint64_t pick = random.below(given.count);
      return !given.choices.empty() ? given.choices[pick] : given.by > 0 ? given.in_range(pick) : given.value;
    };
    double number = draw();
    for (int again = 0;
         again < max_draws && contains(std::span(numbers).last(given.differs_from_last), number); ++again)
      number = draw();
    numbers.push_back(number);
  }
  return numbers;
}

bool meets_requirements(const Problem& problem, std::span<const double> given) {
  const Scope scope{problem.steps, given, {}};
  Evaluator<Doubles> evaluator(scope);
  return std::ranges::all_of(problem.requirements, [&](const Condition& condition) {
    if (const double holds = evaluator(condition.formula); !std::isnan(holds)) return holds == 1;
    return evaluator(joined(Op::And, entries_of(expanded(condition.formula, scope)), 1)) == 1;
  });
}

double count_combinations(const Problem& problem) {
  double count = 1;
  for (const Given& given : problem.given) count *= static_cast<double>(given.count);
  return count;
}

std::optional<Rejection> reject(const Variant& variant) {
  const Problem& problem = variant.problem();
  if (!meets_requirements(problem, variant.given)) return Rejection{Rejection::Requirement};
  Evaluator<Doubles> evaluator(variant.scope());
  for (int slot = 0; slot < std::ssize(problem.steps); ++slot) {
    const Step& step = problem.steps[slot];
    if (is_formula_name(step.name) && step.parameters.empty() &&
        !std::isfinite(evaluator(call_of(problem.steps, slot))) &&
        !has_other_value(call_of(problem.steps, slot), variant.scope())) {
      return Rejection{Rejection::NotFinite, step.name};
    }
  }
  for (const Question& part : problem.parts) {
    if (auto rejection = reject_part(variant, part)) return rejection;
  }
  if (repeats_the_course(variant)) return Rejection{Rejection::CourseNumbers};
  for (const Question& part : problem.parts) {
    if (!key_holds(variant, part)) return Rejection{Rejection::KeyFails, part.id};
  }
  return std::nullopt;
}

Variant draw_variant(const std::shared_ptr<const Scheme>& scheme, std::uint64_t seed) {
  const Problem& problem = scheme->problem;
  if (seed == 0 || count_combinations(problem) == 1) return {scheme, course_numbers(problem)};
  Random random(seed, problem.id);
  std::optional<Variant> served;
  within_budget(problem, opening_effort, [&] {
    for (int draw = 0; draw < max_draws && !served; ++draw) {
      if (Variant variant{scheme, draw_numbers(problem, random)}; !reject(variant))
        served = std::move(variant);
    }
  });
  if (served) return *served;
  throw BankError({{problem.given_place, complaint("no-variant", {{"draws", std::to_string(max_draws)},
                                                                  {"problem", problem.id}})}});
}

Variant with_numbers(Variant variant, const std::map<std::string, double>& numbers) {
  if (numbers.empty()) return variant;
  const std::vector<std::string> names = variant.problem().given_names();
  for (const auto& [name, value] : numbers) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) throw NotFound("given", name, names);
    variant.given[found - names.begin()] = value;
  }
  return variant;
}

std::map<std::string, double> numbers_by_name(const Variant& variant) {
  std::map<std::string, double> numbers;
  for (std::size_t i = 0; i < variant.given.size(); ++i)
    numbers[variant.problem().steps[i].name] = variant.given[i];
  return numbers;
}

}  // namespace misstep
