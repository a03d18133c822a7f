#include "answer/kinds/entries.hpp"

#include <fmt/format.h>
#include "answer/amounts.hpp"
#include "answer/complex_agreement.hpp"
#include "answer/grammar.hpp"
#include "answer/kinds/components.hpp"
#include "answer/unbounded.hpp"
#include "answer/up_to.hpp"
#include "answer/written_form.hpp"
#include "base/strings.hpp"
#include "math/arrays.hpp"
#include "math/complex.hpp"
#include "math/doubles.hpp"
#include "math/formula_parser.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"
#include "math/tidying.hpp"

namespace misstep {
namespace {

constexpr int sampled_points = 8;

/// A small entry may matter as much as a large one, so only a zero borrows a scale.
double scale_among(const Values& right, std::size_t index) {
  double largest = 0;
  for (const double value : right)
    largest = std::isfinite(value) ? std::max(largest, std::abs(value)) : largest;
  return right[index] == 0 ? largest : 0;
}

Comparison compare_in_place(const EntriesKind& form, const Answer& answer, const Reference& reference,
                            const Tolerance& tolerance) {
  if (!form.has_letters() && !form.complex)
    return compare_components(answer, reference, form, tolerance,
                              reference.components.size() > 1 ? scale_among : nullptr);
  const auto compare = form.complex                   ? compare_complex
                       : form.up_to == UpTo::Constant ? compare_up_to_constant
                                                      : compare_formulas;
  for (std::size_t i = 0; i < reference.components.size(); ++i) {
    const Operand key{reference.components[i], reference.scope};
    Comparison entry = compare(answer.components[i].value, key, answer.variables, tolerance);
    if (entry.agreement != Agreement::Same) return entry;
  }
  return {};
}

Expr rounded_part(double value, int digits) {
  constexpr double plain_denominator = 100;
  const std::optional<Expr> fraction = as_fraction(value);
  const bool is_plain = fraction && !any_node(*fraction, [](const Expr& part) {
                          return part.op == Op::Divide && part.args[1].number.value >= plain_denominator;
                        });
  return is_plain ? *fraction : literal(round_to_digits(value, digits));
}

}  // namespace

Expr EntriesKind::read_formula(std::string_view value, std::vector<Variable>& met) const {
  // A unit after the formula is dropped, unless its letters could be variables.
  const auto bare = without_unit(value, unit, true);
  const auto in_unit = [&](const Variable& variable) {
    return value.find(variable.name, bare->size()) != std::string_view::npos;
  };
  if (bare && (unit->spellings.front().size() > 2 || std::ranges::none_of(variables, in_unit))) value = *bare;
  const std::size_t angle = complex ? value.find("∠") : std::string_view::npos;
  if (angle == std::string_view::npos)
    return parse_value(
        value, {.formula = true, .any_letter = any_letter, .complex = complex, .common_log = common_log},
        met);
  const Expr turn =
      read_amount(trim(value.substr(angle + std::string_view("∠").size())), {make_unit({"rad"})})
          .component.value;
  return node(Op::Multiply, read_formula(trim(value.substr(0, angle)), met),
              node(Op::Exp, node(Op::Multiply, turn, node(Op::I))));
}

Component EntriesKind::read_entry(std::string_view value, std::vector<Variable>& met) const {
  if (!has_letters() && !complex) return read_amount(value, *this).component;
  Expr formula = read_formula(value, met);
  if (!complex) require_sure_formula(formula, met);
  if (complex && !has_op(formula, Op::Local) && std::isnan(complex_value(formula).real()))
    refuse("undefined");
  return {std::move(formula)};
}

Answer EntriesKind::read_entries(std::span<const std::string_view> entries, const Scaled& scale,
                                 std::size_t columns) const {
  Answer answer{.variables = variables};
  std::vector<Expr> values;
  for (const std::string_view entry : entries) {
    std::string text(entry);
    if (!scale.factor.empty()) text = fmt::format("({})*({})", scale.factor, text);
    if (!scale.divisor.empty()) text = fmt::format("({})/({})", text, scale.divisor);
    Component& component = answer.components.emplace_back(read_entry(text, answer.variables));
    if (text != entry && written_as != WrittenAs::Exact)
      component.as_typed = read_entry(entry, answer.variables).value;
    const Expr& read = component.value;
    if (!values.empty()) answer.read_as += columns > 0 && values.size() % columns == 0 ? "; " : ", ";
    answer.read_as += has_op(read, Op::Multiply) && unit && !is_formula()
                          ? format_number(evaluate(read))
                          : to_text(text != entry ? written_out(read, {}) : read);
    values.push_back(read);
  }
  answer.as_list = array_of(std::move(values), columns);
  return answer;
}

Comparison EntriesKind::compare(const Answer& answer, const Reference& reference,
                                const Tolerance& tolerance) const {
  if (up_to != UpTo::Multiple) return compare_in_place(*this, answer, reference, tolerance);
  const auto scaled = scaled_to_meet(answer, reference.components, reference.scope);
  if (!scaled) return differs("zero-has-no-direction");
  const bool rounded = std::ranges::any_of(answer.components, has_decimal, &Component::value);
  return {compare_in_place(*this, answer, {*scaled, reference.scope}, rounded ? tolerance : Tolerance{})
              .agreement};
}

double EntriesKind::distance(const Values& values, const Values& right, const Tolerance& tolerance) const {
  if (!is_formula()) return distance_of_components(values, right, *this, tolerance, scale_among);
  const double usual = typical_size(right);
  double farthest = 0;
  for (std::size_t i = 0; i < values.size(); ++i)
    farthest = std::max(farthest, Allowance{tolerance, usual > 0 ? usual : scale_among(right, i)}.distance(
                                      values[i], right[i]));
  return farthest;
}

std::vector<Probe> EntriesKind::probes(const Reference& reference) const {
  if (variables.empty()) return KindDefaults::probes(reference);
  const Points even(variables);
  Evaluator<Doubles> evaluator(reference.scope);
  std::vector<Probe> found;
  for (std::size_t entry = 0; entry < reference.components.size(); ++entry) {
    const std::size_t before = found.size();
    // Points where the right answer has no value say nothing about any other.
    for (int index = 0; index < points_in_a_round && found.size() < before + sampled_points; ++index) {
      if (Point point = even[index]; std::isfinite(evaluator(reference.components[entry], point)))
        found.push_back({entry, std::move(point)});
    }
    if (found.size() == before) found.push_back({entry, even[0]});
  }
  return found;
}

std::optional<Values> EntriesKind::measure(const Reference& reference) const {
  if (!complex && up_to == UpTo::Nothing) return std::nullopt;
  const Points points(variables);
  Evaluator<Doubles> evaluator(reference.scope);
  std::vector<std::complex<double>> samples;
  for (const Expr& entry : reference.components) {
    for (int index = 0; index < (variables.empty() ? 1 : sampled_points); ++index)
      samples.push_back(complex ? complex_value(entry, reference.scope, points[index])
                                : evaluator(entry, points[index]));
  }
  const auto has_value = [](std::complex<double> z) { return std::isfinite(std::abs(z)); };
  const auto first = std::ranges::find_if(
      samples, [&](auto z) { return has_value(z) && (up_to == UpTo::Constant || std::abs(z) > 0); });
  const bool all_there = std::ranges::all_of(samples, has_value);
  Values values;
  for (const std::complex<double> sample : samples) {
    const auto z = first == samples.end() || up_to == UpTo::Nothing ? sample
                   : up_to == UpTo::Constant                        ? sample - *first
                                                                    : sample / *first;
    // A formula may lack a value here and there, but a number may not.
    const bool is_gap = !all_there && !has_value(z) && !variables.empty() && first != samples.end();
    values.push_back(is_gap ? 0 : z.real());
    if (complex) values.push_back(is_gap ? 0 : z.imag());
  }
  return values;
}

Expr EntriesKind::written(const Operand& entry, const Tolerance& tolerance, int digits) const {
  if (auto unbounded = unbounded_for(stand_in_for(entry).value_or(0))) return *unbounded;
  const auto exactly = [&] { return in_form(written_out(entry.formula, entry.scope), written_as); };
  if (has_letters() && has_op(entry.formula, Op::Local)) return exactly();
  const std::complex<double> value =
      complex ? complex_value(entry.formula, entry.scope) : evaluate(entry.formula, entry.scope);
  if (!std::isfinite(std::abs(value))) return node(Op::Name);
  if (decimals || significant_figures)
    return parse_formula(
        write_components({std::span(&entry.formula, 1), entry.scope}, *this, tolerance, digits));
  while (digits < 13 && std::pow(10.0, 1 - digits) * std::abs(value) > tolerance.around(std::abs(value)))
    ++digits;
  Expr plain = rounded_part(value.real(), digits);
  if (value.imag() != 0)
    plain = tidied(node(Op::Add, std::move(plain),
                        tidied(node(Op::Multiply, rounded_part(value.imag(), digits), node(Op::I)))));
  const bool must_be_exact = tolerance.exact() || written_as != WrittenAs::Anything;
  return !must_be_exact       ? plain
         : has_decimal(plain) ? exactly()
                              : in_form(std::move(plain), complex ? WrittenAs::Anything : written_as);
}

std::vector<Expr> EntriesKind::written(const Reference& reference, const Tolerance& tolerance,
                                       int digits) const {
  std::vector<Expr> entries;
  for (const Expr& entry : reference.components)
    entries.push_back(written(Operand{entry, reference.scope}, tolerance, digits));
  if (has_letters() || complex || tolerance.exact() || decimals || significant_figures ||
      std::ranges::none_of(entries, has_decimal))
    return entries;
  // Fractions do not stand among decimals.
  for (Expr& entry : entries)
    entry = has_op(entry, Op::Divide) ? literal(round_to_digits(evaluate(entry), digits)) : entry;
  return entries;
}

std::string as_math(const Expr& formula) { return '$' + to_latex(formula) + '$'; }

}  // namespace misstep
