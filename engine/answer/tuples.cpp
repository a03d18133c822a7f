#include "answer/tuples.hpp"

#include <fmt/format.h>

#include "answer/amounts.hpp"
#include "answer/brackets.hpp"
#include "answer/labels.hpp"
#include "answer/message.hpp"
#include "answer/words.hpp"
#include "answer/wrapping.hpp"
#include "math/doubles.hpp"
#include "math/print.hpp"
#include "math/strings.hpp"

namespace misstep {
namespace {

using Items = std::vector<std::string_view>;

/// A semicolon or a spaced comma outranks a bare comma, which may then be a decimal mark: (0; 1,8), (0, 1,8).
Items split_items(std::string_view text, std::size_t count) {
  for (const std::string_view separator : {";", ", "}) {
    Items items = split_outside_brackets(text, separator);
    if (items.size() == count || (separator == ";" && items.size() > 1)) return items;
  }
  Items items = split_outside_brackets(text, ",");
  if (items.size() == count + 1 && count == 2 && text.find_first_of(". ") == std::string_view::npos) {
    refuse("ambiguous", {{"typed", std::string(text)},
                         {"first", fmt::format("({}, {}.{})", items[0], items[1], items[2])},
                         {"second", fmt::format("({}.{}, {})", items[0], items[1], items[2])}});
  }
  return items;
}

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

}  // namespace

Answer read_normal(std::string_view line) {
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
  if (names[0] > Parameter::Mean || names[1] == Parameter::Mean) {
    std::swap(names[0], names[1]);
    std::swap(values[0], values[1]);
  }
  if (names[0] > Parameter::Mean || names[1] == Parameter::Mean) refuse("normal-form");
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

namespace {

Answer read_components(std::string_view value, const Form& form) {
  value = without_own_unit(value, form).value_or(value);
  for (const std::string_view transposed : {"^T", "^(T)", "'"}) {
    if (value.ends_with(transposed)) value.remove_suffix(transposed.size());
  }
  const bool bracketed = last_group(value) == 0 || (value.starts_with('<') && value.ends_with('>'));
  const Items items = split_items(bracketed ? value.substr(1, value.size() - 2) : value, form.length);
  const bool one_number =
      !bracketed && value.find_first_of(" ;") == std::string_view::npos && form.length == 2;
  if (items.size() != form.length || one_number || contains(items, "") || contains(value, '='))
    refuse("vector-form", {{"length", std::to_string(form.length)}});
  Answer answer;
  std::vector<std::string> shown;
  for (const std::string_view item : items) {
    answer.components.push_back(read_amount(item, form).component);
    const Expr& read = answer.components.back().value;
    shown.push_back(has_op(read, Op::Multiply) && form.unit ? format_number(evaluate(read)) : to_text(read));
  }
  answer.read_as =
      fmt::format("({}){}", fmt::join(shown, ", "), form.unit ? ' ' + form.unit->spellings.front() : "");
  return answer;
}

/// The (x, y) of (x, y) = (1, 2). In another order it would name other components.
bool names_components(std::string_view side) {
  if (last_group(side) != 0) return false;
  const Items names = split(side.substr(1, side.size() - 2), ',');
  return std::ranges::all_of(names, [](std::string_view name) { return is_label(name); }) &&
         std::ranges::is_sorted(names);
}

}  // namespace

Answer read_vector(std::string_view line, const Form& form) {
  Working working = read_working(line);
  Answer answer = read_components(working.answer, form);
  working.labelled = working.labelled || (!working.earlier.empty() && names_components(working.earlier[0]));
  require_agreeing(working, [&](std::string_view side) {
    return std::ranges::equal(read_components(side, form).components, answer.components,
                              [](const Component& a, const Component& b) {
                                return nearly_equal(a.nearest, b.nearest, working_slack);
                              });
  });
  return answer;
}

}  // namespace misstep
