#include "bank/problem.hpp"

#include "answer/property.hpp"
#include "base/strings.hpp"
#include "math/doubles.hpp"

namespace misstep {

double Given::in_range(std::uint64_t index) const {
  // -0.3 + 3 * 0.1 must be 0, and 0.1 + 2 * 0.1 must be the 0.3 that the student reads.
  return round_to_digits(Doubles::apply(Op::Add, from, static_cast<double>(index) * by), 13);
}

Comparison Question::compare(const Answer& typed, const Scope& scope) const {
  if (conditions.empty()) return form.compare(typed, {answer, scope}, marking.tolerance);
  std::vector<Replacement> replaced{{yours, typed.as_list ? &*typed.as_list : &typed.components[0].value}};
  replaced.insert(replaced.end(), scope.replaced.begin(), scope.replaced.end());
  for (std::size_t i = 0; i < conditions.size(); ++i) {
    const Agreement met = meets(typed, {conditions[i].holds, {scope.steps, scope.given, replaced}},
                                form.amount_rules().complex, marking.tolerance);
    if (met == Agreement::Unsure) return {met};
    if (met != Agreement::Same) return {.agreement = Agreement::Different, .unmet = i};
  }
  // Only its form is left to judge.
  std::vector<Expr> itself;
  for (const Component& component : typed.components) itself.push_back(component.value);
  return form.compare(typed, {itself}, marking.tolerance);
}

bool Question::names_mistake(std::string_view mistake) const {
  return std::ranges::count(options, mistake, &Option::mistake) +
                 std::ranges::count(conditions, mistake, &Option::mistake) >
             0 ||
         (form.amount_rules().needs_constant && mistake == missing_constant);
}

const Expr* Question::whole_answer() const {
  if (answer.empty()) return nullptr;
  const Expr* whole = answer.data();
  while (whole->op == Op::Item) whole = whole->args.data();
  return whole != answer.data() || std::holds_alternative<SetKind>(form.kind) ? whole : nullptr;
}

const Question* Problem::find_part(std::string_view part_id) const {
  const auto found = std::ranges::find(parts, part_id, &Question::id);
  return found == parts.end() ? nullptr : &*found;
}

const Mistake* Problem::find_mistake(std::string_view mistake_id) const {
  const auto found = std::ranges::find(mistakes, mistake_id, &Mistake::id);
  return found == mistakes.end() ? nullptr : &*found;
}

std::vector<std::string> Problem::part_ids() const {
  std::vector<std::string> ids;
  for (const Question& part : parts) ids.push_back(part.id);
  return ids;
}

std::vector<std::string> Problem::given_names() const {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < given.size(); ++i) names.push_back(steps[i].name);
  return names;
}

const Misconception* misconception_of(const Mistake& mistake, const Syllabus& syllabus) {
  const auto shared = syllabus.misconceptions.find(mistake.misconception);
  if (shared != syllabus.misconceptions.end()) return &shared->second;
  return mistake.own_misconception ? &*mistake.own_misconception : nullptr;
}

bool reaches(const std::vector<std::string>& parts, std::string_view part) {
  return parts.empty() || contains(parts, part);
}

}  // namespace misstep
