#include "answer/form.hpp"

#include <fmt/format.h>

#include "answer/forbidden.hpp"
#include "answer/written_form.hpp"
#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "math/budget.hpp"

namespace misstep {
namespace {

template <class... Kinds>
std::vector<Form> one_of_each(const std::variant<Kinds...>& /*any*/) {
  return {Form{Kinds{}}...};
}

const std::vector<Form>& plain_forms() {
  static const std::vector<Form> forms = one_of_each(Form{}.kind);
  return forms;
}

/// What `option` points at in a kind that has it, or else null.
template <class Value, class Kind, class Option>
Value* option_in(Kind& kind, const Option& option) {
  return std::visit(
      [&](auto& own) -> Value* {
        if constexpr (std::invocable<Option, decltype(own)>) return option(own);
        return nullptr;
      },
      kind);
}

const Expr& as_typed(const Component& component) {
  return component.as_typed ? *component.as_typed : component.value;
}

constexpr auto amounts_option = [](std::derived_from<AmountForm> auto& own) { return &own; };
constexpr auto unit_in = [](auto& own) -> decltype(&own.unit) { return &own.unit; };

}  // namespace

const std::vector<std::string>& Form::kind_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all;
    for (const Form& form : plain_forms()) all.emplace_back(form.name());
    return all;
  }();
  return names;
}

Form Form::named(std::string_view name) {
  const auto found = std::ranges::find(plain_forms(), name, &Form::name);
  if (found == plain_forms().end()) throw NotFound("kind", name, kind_names());
  return *found;
}

bool Form::takes(std::string_view key) const {
  return std::visit([&](const auto& own) { return contains(split(own.keys, ' '), key); }, kind);
}

void Form::fit(std::string_view expected) {
  std::visit([&](auto& own) { own.fit(expected); }, kind);
}

Reading Form::read(std::string_view typed) const {
  const Budget budget(reading_effort);
  try {
    Answer answer = std::visit([&](const auto& own) { return own.read(typed); }, kind);
    for (const Component& component : answer.components)
      refuse_forbidden(typed, as_typed(component), amount_rules().forbidden);
    return answer;
  } catch (Unreadable& unreadable) {
    return std::move(unreadable);
  } catch (const OverBudget&) {
    return Unreadable{{"answer.too-costly"}};
  }
}

Comparison Form::compare(const Answer& answer, const Reference& reference, const Tolerance& tolerance) const {
  const auto within = [&](const Tolerance& allowed) {
    return std::visit([&](const auto& own) { return own.compare(answer, reference, allowed); }, kind);
  };
  const WrittenAs wanted = amount_rules().written_as;
  if (wanted == WrittenAs::Anything) return within(tolerance);
  // The tolerance is for decimals: 22/7 is no form of π.
  const bool rounded = std::ranges::any_of(answer.components, has_decimal, as_typed);
  Comparison comparison = within(rounded ? tolerance : Tolerance{});
  for (const Component& component : answer.components) {
    if (comparison.agreement != Agreement::Same) break;
    if (auto fault = fault_of_form(as_typed(component), wanted, answer.variables))
      comparison = {.agreement = Agreement::Different, .wrong_form = true, .remark = std::move(fault)};
  }
  return comparison;
}

double Form::distance(const Values& values, const Values& right, const Tolerance& tolerance) const {
  return std::visit([&](const auto& own) { return own.distance(values, right, tolerance); }, kind);
}

std::string Form::write(const Reference& reference, const Tolerance& tolerance) const {
  return std::visit([&](const auto& own) { return own.write(reference, tolerance); }, kind);
}

std::string Form::show(const Reference& reference, const Tolerance& tolerance) const {
  return std::visit([&](const auto& own) { return own.show(reference, tolerance); }, kind);
}

std::string_view Form::name() const {
  return std::visit([&](const auto& own) { return own.name; }, kind);
}

bool Form::is_formula() const {
  return std::visit([&](const auto& own) { return own.is_formula(); }, kind);
}

bool Form::offers_options() const {
  return std::visit([&](const auto& own) { return own.offers_options; }, kind);
}

std::optional<Values> Form::measure(const Reference& reference) const {
  return std::visit([&](const auto& own) { return own.measure(reference); }, kind);
}

bool Form::is_picked() const {
  return std::visit([&](const auto& own) { return own.is_picked; }, kind);
}

std::vector<Probe> Form::probes(const Reference& reference) const {
  return std::visit([&](const auto& own) { return own.probes(reference); }, kind);
}

bool Form::admits(const Values& values) const {
  return std::ranges::all_of(values, [](double value) { return std::isfinite(value); }) &&
         std::visit([&](const auto& own) { return own.admits(values); }, kind);
}

std::vector<Expr> Form::miswritten(std::span<const Expr> components) const {
  return std::visit([&](const auto& own) { return own.miswritten(components); }, kind);
}

std::optional<Message> Form::remark(const Values& typed, const Values& right,
                                    const Tolerance& tolerance) const {
  return std::visit([&](const auto& own) { return own.remark(typed, right, tolerance); }, kind);
}

std::vector<std::string> Form::component_names() const {
  return std::visit([&](const auto& own) { return own.component_names(); }, kind);
}

AmountForm* Form::amounts() { return option_in<AmountForm>(kind, amounts_option); }
std::optional<AnswerUnit>* Form::unit_option() { return option_in<std::optional<AnswerUnit>>(kind, unit_in); }

const AmountForm& Form::amount_rules() const {
  static const AmountForm none;
  const auto* own = option_in<const AmountForm>(kind, amounts_option);
  return own != nullptr ? *own : none;
}

const std::optional<AnswerUnit>& Form::unit() const {
  const auto* own = option_in<const std::optional<AnswerUnit>>(kind, unit_in);
  return own != nullptr ? *own : amount_rules().unit;
}

std::span<const Variable> Form::variables() const { return amount_rules().variables; }

Message failing_point(const Comparison& comparison, const Answer& answer) {
  std::string point;
  for (std::size_t i = 0; i < comparison.point.size(); ++i) {
    point += fmt::format("{}{} = {}", i > 0 ? ", " : "", answer.variables[i].name, comparison.point[i] + 0.0);
  }
  return {comparison.agreement == Agreement::NoAnswerValue ? "answer.no-value-at" : "answer.fails-at",
          {{"point", point}}};
}

}  // namespace misstep
