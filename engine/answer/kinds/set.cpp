#include "answer/kinds/set.hpp"

#include <fmt/format.h>
#include <map>

#include "answer/amounts.hpp"
#include "answer/grammar.hpp"
#include "answer/kinds/components.hpp"
#include "answer/labels.hpp"
#include "answer/relation_line.hpp"
#include "answer/relations.hpp"
#include "answer/words.hpp"
#include "base/strings.hpp"
#include "math/arrays.hpp"
#include "math/complex.hpp"
#include "math/doubles.hpp"
#include "math/print.hpp"
#include "math/real_set.hpp"
#include "math/rewrite.hpp"

namespace misstep {
namespace {

constexpr std::size_t measured_ends = 8;

/// How the ends of a set are read, compared and written.
EntriesKind ends_of(const SetKind& form) {
  EntriesKind ends = static_cast<const EntriesKind&>(form);
  ends.variables.clear();
  return ends;
}

/// x, x₁ or θ, whichever letter the student likes.
bool is_unknown(std::string_view side, bool complex) {
  if (side.empty()) return false;
  const std::string_view stem = side.substr(0, side.find_first_of("_0123456789 ", 1));
  const bool is_constant =
      stem == "e" || word_at(stem, 0, words("pi")) > 0 || (complex && (stem == "i" || stem == "j"));
  const bool is_a_letter = is_letter(stem[0]) || stem[0] == '\xCE' || stem[0] == '\xCF';
  return is_a_letter && (count_characters(stem) == 1 || !greek_letter(stem).empty()) && !is_constant &&
         is_label(side) && side.back() != ')';
}

Expr read_end(std::string_view side, const SetKind& form) {
  if (is_unknown(side, form.complex)) return named(Op::Local, form.variables[0].name);
  std::vector<Variable> letters;
  try {
    Component end = ends_of(form).read_entry(side, letters);
    return std::move(end.as_typed && !form.unit ? *end.as_typed : end.value);
  } catch (const Unreadable&) {
    if (side.find(form.variables[0].name) == std::string_view::npos) throw;
    parse_value(side, {.formula = true}, letters = form.variables);
    refuse("not-solved");
  }
}

std::complex<double> value_of(const Expr& end, bool complex) {
  return complex ? complex_value(end) : evaluate(end);
}

/// A list keeps its repeats if they count, and its complex values.
RealSet as_set(const Expr& set, const SetKind& form) {
  if (has_op(set, Op::Name)) throw Undecided{};
  const bool is_number = !is_condition(set.op) && !is_list(set);
  std::optional<std::vector<Expr>> values = is_list(set) ? set.args : listed_values(set);
  if (is_number && !same_form(set, literal(0)) && !same_form(set, literal(1))) throw Undecided{};
  if (!values) return solve(set);
  std::multimap<std::pair<double, double>, const Expr*> in_order;
  for (const Expr& each : *values) {
    const std::complex<double> z = value_of(each, form.complex);
    if (!std::isfinite(std::abs(z))) throw Undecided{};
    const std::pair key(round_to_digits(z.real(), 13), round_to_digits(z.imag(), 13));
    if (form.repeats || !in_order.contains(key)) in_order.emplace(key, &each);
  }
  RealSet finite{{}, {false}};
  for (const auto& [key, each] : in_order) {
    finite.ends.push_back(*each);
    finite.holds.insert(finite.holds.end(), {true, false});
  }
  return finite;
}

/// How many of the typed ends are ends of the key, each of which counts once.
std::optional<std::size_t> count_shared(const RealSet& typed, RealSet right, const EntriesKind& ends,
                                        const Tolerance& tolerance) {
  std::size_t shared = 0;
  for (const Expr& end : typed.ends) {
    for (auto key = right.ends.begin(); key != right.ends.end(); ++key) {
      const Agreement agreement = ends.compare({{{end}}}, {std::span(&*key, 1)}, tolerance).agreement;
      if (agreement == Agreement::Unsure) return std::nullopt;
      if (agreement != Agreement::Same) continue;
      right.ends.erase(key);
      ++shared;
      break;
    }
  }
  return shared;
}

Comparison compare_shapes(const RealSet& typed, const RealSet& right, bool ends_matter) {
  std::size_t gaps_alike = 0;
  for (std::size_t i = 0; i <= right.ends.size(); ++i)
    gaps_alike += typed.has_gap(i) == right.has_gap(i) ? 1 : 0;
  if (gaps_alike <= right.ends.size()) {
    if (right.ends.empty()) return {Agreement::Different};
    return differs(typed.is_finite()   ? "only-the-ends"
                   : right.is_finite() ? "not-a-stretch"
                   : gaps_alike == 0   ? "other-side"
                                       : "wrong-stretches");
  }
  for (std::size_t i = 0; i < right.ends.size() && ends_matter; ++i) {
    if (typed.has_end(i) != right.has_end(i))
      return differs(right.has_end(i) ? "end-belongs" : "end-does-not-belong");
  }
  return {};
}

/// The tolerance of its ends would let a narrow interval be of any width.
bool is_as_wide(const RealSet& typed, const RealSet& right, const Expr& as_typed,
                const Tolerance& tolerance) {
  int finest = 0;
  for_each_node(as_typed, [&](const Expr& part) { finest = std::min(finest, part.number.exponent); });
  const auto width = [](const RealSet& set) { return evaluate(set.ends[1]) - evaluate(set.ends[0]); };
  return std::abs(width(typed) - width(right)) <= tolerance.around(width(right)) + std::pow(10.0, finest);
}

struct SetSigns {
  std::string (*print)(const Expr&);
  std::string_view open, close, cup, nothing;
};

std::string print_set(const RealSet& set, const std::function<Expr(const Expr&)>& written,
                      const SetSigns& signs) {
  const auto end = [&](std::size_t index) { return signs.print(written(set.ends[index])); };
  const Expr infinity = node(Op::Infinity);
  std::vector<std::string> points;
  std::vector<std::string> pieces;
  std::string start = '(' + signs.print(node(Op::Negate, infinity));
  for (std::size_t i = 0; i < set.ends.size(); ++i) {
    if (set.has_gap(i)) pieces.push_back(fmt::format("{}, {}{}", start, end(i), set.has_end(i) ? ']' : ')'));
    if (set.has_gap(i + 1)) start = (set.has_end(i) ? '[' : '(') + end(i);
    if (!set.has_gap(i) && !set.has_gap(i + 1)) points.push_back(end(i));
  }
  if (set.holds.back()) pieces.push_back(fmt::format("{}, {})", start, signs.print(infinity)));
  if (!points.empty())
    pieces.push_back(fmt::format("{}{}{}", signs.open, fmt::join(points, ", "), signs.close));
  return pieces.empty() ? std::string(signs.nothing) : fmt::to_string(fmt::join(pieces, signs.cup));
}

constexpr SetSigns in_text{to_text, "{", "}", " ∪ ", "∅"};
constexpr SetSigns in_latex{to_latex, "\\{", "\\}", " \\cup ", "\\varnothing"};

std::string print_key(const SetKind& form, const Reference& reference, const Tolerance& tolerance, int digits,
                      const SetSigns& signs) {
  try {
    const auto written = [&](const Expr& end) {
      return ends_of(form).written(Operand{end}, tolerance, digits);
    };
    return print_set(as_set(written_out(reference.components[0], reference.scope), form), written, signs);
  } catch (const Undecided&) {
    return "?";
  }
}

}  // namespace

Answer SetKind::read(std::string_view typed) const {
  const Expr letter = named(Op::Local, variables[0].name);
  const std::string line = relation_line(typed);
  Expr condition = read_relations(without_unit(line, unit).value_or(line),
                                  {[this](auto side) { return read_end(side, *this); }, letter, margin});
  const auto is_unsolved = [](const Expr& part) {
    return is_comparison(part.op) && (part.args[0].op == Op::Local) == (part.args[1].op == Op::Local);
  };
  if (any_node(condition, is_unsolved)) refuse("not-solved");
  Answer answer{.variables = variables};
  if (auto values = listed_values(condition)) answer.as_list = list_of(std::move(*values));
  try {
    const auto as_typed = [&](const Expr& end) {
      const bool keeps_its_form = complex || (answer.as_list && !unit) || (!has_decimal(condition) && !unit);
      return keeps_its_form ? end : literal(round_to_digits(evaluate(end), written_digits));
    };
    answer.read_as = print_set(as_set(condition, *this), as_typed, in_text);
  } catch (const Undecided&) {
    refuse("uncertain");
  }
  answer.components.push_back({std::move(condition)});
  return answer;
}

Comparison SetKind::compare(const Answer& answer, const Reference& reference,
                            const Tolerance& tolerance) const {
  RealSet typed;
  RealSet right;
  try {
    typed = as_set(answer.components[0].value, *this);
    right = as_set(written_out(reference.components[0], reference.scope), *this);
  } catch (const Undecided&) {
    return {typed.holds.empty() ? Agreement::Unsure : Agreement::NoReferenceValue};
  }
  const std::optional<std::size_t> shared = count_shared(typed, right, ends_of(*this), tolerance);
  if (!shared) return {Agreement::Unsure};
  const bool all_belong = *shared == typed.ends.size();
  const bool all_there = *shared == right.ends.size();
  if (all_belong && all_there && margin && right.ends.size() == 2 &&
      !is_as_wide(typed, right, answer.components[0].value, tolerance))
    return differs("other-width");
  if (all_belong && all_there) return compare_shapes(typed, right, !margin);
  if (typed.ends.empty() && is_condition(answer.components[0].value.op))
    return differs(typed.holds[0] ? "always-true" : "never-true");
  if (*shared == 0) return {Agreement::Different};
  if (!typed.is_finite() || !right.is_finite())
    return differs(all_belong ? "end-missing" : "some-ends-right");
  return differs(all_belong ? "root-missing" : all_there ? "root-too-many" : "some-roots-right");
}

std::optional<Values> SetKind::measure(const Reference& reference) const {
  Values values((complex ? 2 : 1) * measured_ends + 1);
  try {
    const RealSet set = as_set(written_out(reference.components[0], reference.scope), *this);
    for (std::size_t i = 0; i < std::min(set.ends.size(), measured_ends); ++i) {
      const std::complex<double> z = value_of(set.ends[i], complex);
      values[i] = z.real();
      if (complex) values[measured_ends + i] = z.imag();
    }
    // The last value spells out the shape.
    values.back() = 1;
    for (std::size_t i = 0; i < std::min(set.holds.size(), 2 * measured_ends); ++i)
      values.back() = 2 * values.back() + (set.holds[i] && (!margin || i % 2 == 0) ? 1 : 0);
  } catch (const Undecided&) {
    values.back() = NAN;
  }
  return values;
}

double SetKind::distance(const Values& values, const Values& right, const Tolerance& tolerance) {
  return values.back() == right.back() ? distance_of_components(values, right, {}, tolerance) : HUGE_VAL;
}

std::string SetKind::write(const Reference& reference, const Tolerance& tolerance) const {
  return print_key(*this, reference, tolerance, written_digits, in_text);
}

std::string SetKind::show(const Reference& reference, const Tolerance& tolerance) const {
  return '$' + print_key(*this, reference, tolerance, shown_digits, in_latex) + '$';
}

}  // namespace misstep
