#include "answer/amounts.hpp"

#include <cmath>

#include "answer/agreement.hpp"
#include "answer/conversion.hpp"
#include "answer/digits.hpp"
#include "answer/grammar.hpp"
#include "answer/message.hpp"
#include "answer/respelling.hpp"
#include "answer/substance.hpp"
#include "answer/unbounded.hpp"
#include "answer/words.hpp"
#include "answer/wrapping.hpp"
#include "base/strings.hpp"
#include "math/doubles.hpp"
#include "math/print.hpp"

namespace misstep {
namespace {

Expr parse_with_units(std::string_view value, const AmountForm& form = {}) {
  std::vector<Variable> none;
  return parse_value(in_formula_order(value), {.count = form.count, .common_log = form.common_log}, none);
}

struct TypedValue {
  Expr typed;
  std::optional<Expr> number;  ///< without its unit
  Conversion converted;
};

TypedValue read_as_spelled(std::string_view value, const AmountForm& form, bool needs_unit) {
  // The table need not know the form's own unit, and "20 C" is no charge where °C is asked for.
  const bool own_word = form.unit && (!form.unit->measure || form.unit->measure->zero != 0);
  const auto bare = own_word ? without_unit(value, form.unit) : std::nullopt;
  Expr typed = parse_with_units(bare.value_or(value), form);
  if (!has_unit(typed)) {
    if (needs_unit && !bare) refuse("needs-unit");
    return {typed, typed, {convert_bare(typed, form)}};
  }
  const std::optional<Factors> factors = factors_of(typed);
  if (factors && !factors->number) refuse("no-number", {{"typed", std::string(value)}});
  Conversion converted = convert(typed, factors, form);
  return {std::move(typed), factors ? factors->number : std::nullopt, std::move(converted)};
}

/// A reading of the asked kind of quantity, if other spellings of the units give just one. The kind decides,
/// never the key's value.
std::optional<TypedValue> read_respelled(std::string_view value, const AmountForm& form) {
  if (!form.unit || !form.unit->measure || form.unit->measure->dimension.none()) return std::nullopt;
  std::optional<TypedValue> found;
  Respelling meant;
  for (Respelling& respelling : respell_units(value)) {
    std::optional<TypedValue> reading;
    try {
      reading = read_as_spelled(respelling.line, form, true);
    } catch (const Unreadable&) {
      continue;
    }
    if (!found) {
      found = std::move(reading);
      meant = std::move(respelling);
    } else if (!nearly_equal(reading->converted.scale, found->converted.scale)) {
      refuse("ambiguous",
             {{"typed", std::string(value)}, {"first", meant.line}, {"second", respelling.line}});
    }
  }
  if (!meant.sure) refuse("unit-spelling", {{"typed", std::string(value)}, {"meant", meant.line}});
  return found;
}

TypedValue read_value(std::string_view value, const AmountForm& form, bool needs_unit) {
  try {
    return read_as_spelled(value, form, needs_unit);
  } catch (const Unreadable&) {
    if (const auto amount = without_substance(value); amount && form.unit)
      return read_value(*amount, form, true);
    if (auto respelled = read_respelled(value, form)) return std::move(*respelled);
    throw;
  }
}

/// Whether working comes to its answer, in the form's unit or in the one typed.
bool comes_to(const TypedValue& worked, const TypedValue& final, const Component& answer) {
  const double result = require_sure_value(worked.converted.value);
  const double rounding = answer.precision.last_place * std::pow(10, answer.precision.doubtful_zeros);
  return nearly_equal(result, answer.nearest, working_slack) ||
         std::abs(result - answer.nearest) < rounding ||
         (final.number && !has_unit(worked.typed) &&
          nearly_equal(result, evaluate(*final.number), working_slack));
}

std::string read_as(const TypedValue& reading, double value, const AmountForm& form) {
  const std::string unit = form.unit ? ' ' + form.unit->spellings.front() : "";
  std::string typed = to_text(reading.typed);
  const bool written = reading.number && written_number(*reading.number);
  if (written && !has_unit(reading.typed)) return typed + unit;
  const bool converted = !written || !nearly_equal(value, evaluate(*reading.number));
  if (!converted || !std::isfinite(value) || form.needs_unit) return typed;
  return typed + (nearly_equal(value, round_to_digits(value, 6), 1e-12) ? " = " : " ≈ ") +
         format_number(value) + unit;
}

}  // namespace

std::optional<std::string_view> without_unit(std::string_view value, const std::optional<AnswerUnit>& unit,
                                             bool after_letters) {
  if (!unit) return std::nullopt;
  std::vector<std::string> names = unit->spellings;
  if (unit->measure && unit->measure->zero != 0) {
    names.insert(names.end(), {names.front().substr(names.front().size() - 1), "°", "도", "degrees", "deg"});
  } else if (const std::string name = names.front(); name.size() > 2) {
    names.push_back(name.ends_with('s') ? name.substr(0, name.size() - 1) : name + 's');
  }
  for (const std::string& name : names) {
    if (name.size() >= value.size() || word_at(value, value.size() - name.size(), {lower(name)}) == 0)
      continue;
    const std::string_view rest = trim(value.substr(0, value.size() - name.size()));
    if (!rest.empty() && (after_letters || is_digit(rest.back()) || rest.back() == ')')) return rest;
  }
  return std::nullopt;
}

Amount read_amount(std::string_view line, const AmountForm& form) {
  if (auto unbounded = read_unbounded(trim(line.substr(line.rfind('=') + 1))))
    return {{*unbounded, {}, stand_in_for({*unbounded}).value_or(0)}, to_text(*unbounded)};
  const Working working = read_working(line);
  const TypedValue reading = read_value(working.answer, form, form.needs_unit);
  Component answer{reading.converted.value,
                   reading.number ? precision_of(*reading.number, reading.converted.scale) : Precision{},
                   require_sure_value(reading.converted.value)};
  answer.precision.other_scale = reading.converted.other_scale;
  if (form.written_as != WrittenAs::Anything) answer.as_typed = reading.number;
  require_agreeing(working, [&](std::string_view side) {
    return comes_to(read_value(side, form, false), reading, answer);
  });
  require_digits(reading.number, answer.precision, form);
  if (form.count && std::isfinite(answer.nearest) &&
      !nearly_equal(answer.nearest, std::round(answer.nearest), 1e-13))
    refuse("not-a-count");
  std::string shown = read_as(reading, answer.nearest, form);
  return {std::move(answer), std::move(shown)};
}

AnswerUnit make_unit(const std::vector<std::string>& spellings) {
  try {
    const std::string line = plain_line(spellings.front());
    const Expr unit =
        parse_with_units(line.starts_with('/') || line.starts_with("per ") ? "1 " + line : line);
    return {spellings, has_unit(unit) ? in_base_units(unit) : std::nullopt};
  } catch (const Unreadable&) {
    return {spellings, std::nullopt};
  }
}

bool make_difference(std::optional<AnswerUnit>& unit) {
  if (!unit || !unit->measure || unit->measure->dimension != Dimension::of(Base::Temperature)) return false;
  unit->measure->difference = true;
  return true;
}

std::optional<AnswerUnit> unit_of(std::string_view quantity) {
  const std::string line = plain_line(quantity);
  const Expr typed = parse_with_units(read_working(line).answer);
  const auto factors = factors_of(typed.op == Op::Add ? typed.args[0] : typed);
  if (!factors || !factors->unit) return std::nullopt;
  return AnswerUnit{{to_text(*factors->unit)}, in_base_units(*factors->unit)};
}

}  // namespace misstep
