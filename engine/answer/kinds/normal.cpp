#include "answer/kinds/normal.hpp"

#include <fmt/format.h>

#include "answer/amounts.hpp"
#include "answer/brackets.hpp"
#include "answer/kinds/components.hpp"
#include "answer/labels.hpp"
#include "answer/words.hpp"
#include "answer/wrapping.hpp"
#include "base/strings.hpp"
#include "math/print.hpp"

namespace misstep {
namespace {

enum class Parameter : std::uint8_t { Unnamed, Mean, Variance, Deviation };

struct Naming {
  Parameter parameter = Parameter::Unnamed;
  WordPlace place{};
};

Naming find_naming(std::string_view text, std::size_t from) {
  using enum Parameter;
  for (std::size_t at = from; at < text.size(); ++at) {
    // The variance comes first, since its σ^2 begins with the deviation's σ.
    for (const auto& [role, parameter] :
         {std::pair{"variance", Variance}, {"sd", Deviation}, {"mean", Mean}}) {
      const std::size_t length = word_at(text, at, words(role));
      const bool needs_sign = length == 1 && !trim(text.substr(at + 1)).starts_with('=');
      if (length > 0 && !needs_sign) return {parameter, {at, length}};
    }
  }
  return {};
}

std::string_view without_joiners(std::string_view text) {
  static const Words fillers = [] {
    Words all = words("normal");
    all.insert(all.end(), words("joiner").begin(), words("joiner").end());
    std::ranges::stable_sort(all, std::greater{}, &std::string_view::size);
    return all;
  }();
  return without_trailing(without_leading(text, fillers, ":="), fillers, ",;");
}

/// What stands between the brackets of "X ~ N(…)", or else the whole line.
std::string_view parameters_of(std::string_view line) {
  const std::size_t open = last_group(line);
  if (open == std::string_view::npos) return line;
  const std::string_view label = without_trailing(line.substr(0, open), words("normal"));
  const bool is_call = label.size() < trim(line.substr(0, open)).size();
  const std::string_view opening = without_trailing(label, words("before"));
  const std::string_view name = without_trailing(opening, words("is"), "=~:");
  const bool labelled = opening.empty() || name != opening;
  if (!labelled || (!is_call && find_naming(label, 0).place && !contains(label, '('))) return line;
  // Only N(…) makes a pair a mean and a variance: η = (2, 5) is a point in other coordinates.
  const bool names_the_answer = without_leading(name, words("before")).empty();
  if (!names_the_answer && (!is_label(name) || (!is_call && !opening.ends_with('~')))) refuse("normal-form");
  std::string_view inner = line.substr(open + 1, line.size() - open - 2);
  // N(x; 0, 1) and N(x | 0, 1) name the variable first.
  const std::size_t bar = inner.find_first_of(";|");
  if (bar != std::string_view::npos && trim(inner.substr(0, bar)).size() == 1 && is_letter(trim(inner)[0]))
    inner.remove_prefix(bar + 1);
  return inner;
}

/// σ_e^2 is σ^2.
std::string without_subscripts(std::string_view text) {
  std::string bare(text);
  for (const std::string_view letter : {"μ_", "σ_"}) {
    for (std::size_t at = bare.find(letter); at != std::string::npos; at = bare.find(letter, at)) {
      const std::size_t underscore = at + letter.size() - 1;
      const std::size_t end = bare.find_first_not_of(' ', bare.find_first_of("^= ", underscore));
      bare.erase(underscore, end == std::string::npos ? end : end - underscore);
    }
  }
  return bare;
}

Items parameter_items(std::string_view parameters, bool bracketed) {
  const Naming first = find_naming(parameters, 0);
  const Naming second = first.place ? find_naming(parameters, first.place.end()) : Naming{};
  if (second.place) return {parameters.substr(0, second.place.at), parameters.substr(second.place.at)};
  // Without brackets, "1,8" is more likely one number than two.
  if (!bracketed && parameters.find_first_of(" ;") == std::string_view::npos) refuse("normal-form");
  return split_items(parameters, 2);
}

/// A mean near zero is measured against σ.
double scale_in_normal(const Values& right, std::size_t index) {
  return index == 0 && right[1] > 0 ? std::sqrt(right[1]) : 0;
}

}  // namespace

Answer NormalKind::read(std::string_view typed) {
  const std::string line = plain_line(typed);
  const std::string_view inner = parameters_of(line);
  const std::string parameters = without_subscripts(inner);
  const Items items = parameter_items(parameters, inner.size() < line.size());
  if (items.size() != 2) refuse("normal-form");
  std::array<Parameter, 2> names{};
  std::array<Component, 2> values;
  for (std::size_t i = 0; i < 2; ++i) {
    const Naming naming = find_naming(items[i], 0);
    const std::string_view prelude = naming.place ? items[i].substr(0, naming.place.at) : "";
    const bool has_prelude = prelude.find_first_of("0123456789+-*/^") != std::string_view::npos;
    const std::string_view value = without_joiners(items[i].substr(naming.place ? naming.place.end() : 0));
    const bool foreign_label = !naming.place && value.find_first_of("=:") != std::string_view::npos;
    if (has_prelude || foreign_label || value.empty() || find_naming(value, 0).place) refuse("normal-form");
    names[i] = naming.parameter;
    values[i] = read_amount(value, {}).component;
  }
  const auto misplaced = [&] {
    return is_one_of(names[0], {Parameter::Variance, Parameter::Deviation}) || names[1] == Parameter::Mean;
  };
  if (misplaced()) {
    std::swap(names[0], names[1]);
    std::swap(values[0], values[1]);
  }
  if (misplaced()) refuse("normal-form");
  Component& spread = values[1];
  const double size = spread.nearest;
  if (size <= 0) refuse(names[1] == Parameter::Deviation ? "sd-not-positive" : "variance-not-positive");
  if (names[1] == Parameter::Deviation) {
    spread.value = node(Op::Power, std::move(spread.value), literal(2));
    spread.precision.last_place *= 2 * size;
    spread.nearest *= size;
  }
  spread.squared = spread.value.op == Op::Power && same_form(spread.value.args[1], literal(2));
  Answer answer{{values.begin(), values.end()},
                fmt::format("N({}, {})", to_text(values[0].value), to_text(spread.value))};
  answer.spread_named = names[1] != Parameter::Unnamed || spread.squared;
  return answer;
}

Comparison NormalKind::compare(const Answer& answer, const Reference& reference, const Tolerance& tolerance) {
  return compare_components(answer, reference, {}, tolerance, scale_in_normal);
}

double NormalKind::distance(const Values& values, const Values& right, const Tolerance& tolerance) {
  return distance_of_components(values, right, {}, tolerance, scale_in_normal);
}

std::string NormalKind::write(const Reference& reference, const Tolerance& tolerance) {
  return fmt::format("N({})", write_components(reference, {}, tolerance, written_digits));
}

std::string NormalKind::show(const Reference& reference, const Tolerance& tolerance) {
  return fmt::format("N({})", write_components(reference, {}, tolerance, shown_digits));
}

std::vector<Expr> NormalKind::miswritten(std::span<const Expr> components) {
  return {components[0], node(Op::Sqrt, components[1])};
}

std::optional<Message> NormalKind::remark(const Values& typed, const Values& right,
                                          const Tolerance& tolerance) {
  if (distance({typed[0], right[1]}, right, tolerance) <= 1 + 1e-9) return Message{"grade.only-mean-right"};
  if (distance({right[0], typed[1]}, right, tolerance) <= 1 + 1e-9)
    return Message{"grade.only-variance-right"};
  return std::nullopt;
}

}  // namespace misstep
