#include "answer/kinds/choice.hpp"

#include <fmt/format.h>

#include "answer/characters.hpp"
#include "base/strings.hpp"
#include "math/doubles.hpp"

namespace misstep {

void ChoiceKind::fit(const Expected& expected) {
  options = {{std::string(trim(expected.text)), {}}};
  open = true;
}

Answer ChoiceKind::read(std::string_view typed) const {
  const auto folded = [](std::string_view text) { return lower(trim(plain_characters(text))); };
  const std::string picked = folded(typed);
  if (picked.empty()) refuse("empty");
  if (open) return {.read_as = std::string(trim(typed))};
  for (const Option& option : options) {
    if (option.id == trim(typed)) return {.read_as = option.id};
  }
  std::vector<std::string_view> ids;
  for (const Option& option : options) {
    const auto matches = [&](const std::string& wording) { return folded(wording) == picked; };
    if (matches(option.id) || std::ranges::any_of(option.wordings, matches)) return {.read_as = option.id};
    ids.push_back(option.id);
  }
  refuse("unknown-option", {{"typed", picked}, {"options", fmt::format("{}", fmt::join(ids, ", "))}});
}

Comparison ChoiceKind::compare(const Answer& answer, const Reference& reference,
                               const Tolerance& tolerance) const {
  const std::string right = write(reference, tolerance);
  const bool same = open ? lower(answer.read_as) == lower(right) : answer.read_as == right;
  return {right.empty() ? Agreement::NoReferenceValue : same ? Agreement::Same : Agreement::Different};
}

double ChoiceKind::distance(const Values& values, const Values& right, const Tolerance& /*tolerance*/) {
  return values == right ? 0 : HUGE_VAL;
}

std::string ChoiceKind::write(const Reference& reference, const Tolerance& /*tolerance*/) const {
  Evaluator<Doubles> evaluator(reference.scope);
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (open || evaluator(reference.components[i]) == 1) return options[i].id;
  }
  return "";
}

std::string ChoiceKind::show(const Reference& reference, const Tolerance& tolerance) const {
  return write(reference, tolerance);
}

}  // namespace misstep
