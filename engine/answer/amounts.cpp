#include "answer/amounts.hpp"

#include <cmath>

#include "answer/agreement.hpp"
#include "answer/grammar.hpp"
#include "answer/message.hpp"
#include "answer/respelling.hpp"
#include "answer/words.hpp"
#include "answer/wrapping.hpp"
#include "math/doubles.hpp"
#include "math/print.hpp"
#include "math/strings.hpp"

namespace misstep {
namespace {

bool has_unit(const Expr& expr) { return has_op(expr, Op::Name); }

Expr parse_with_units(std::string_view value, const Form& form = {}) {
  std::vector<Variable> none;
  return parse_value(in_formula_order(value), form, none);
}

/// A product split into its numbers and its units. Either may be missing.
struct Factors {
  std::optional<Expr> number;
  std::optional<Expr> unit;
};

std::optional<Expr> joined(Op op, std::optional<Expr> left, std::optional<Expr> right) {
  if (!right) return left;
  if (!left && op == Op::Multiply) return right;
  return node(op, std::move(left).value_or(literal(1)), std::move(*right));
}

/// Nothing for a sum of amounts, or a function of one.
std::optional<Factors> factors_of(const Expr& expr) {
  if (!has_unit(expr)) return Factors{expr, std::nullopt};
  if (expr.op == Op::Name) return Factors{std::nullopt, expr};
  if (expr.op != Op::Negate && expr.op != Op::Multiply && expr.op != Op::Divide && expr.op != Op::Power)
    return std::nullopt;
  auto left = factors_of(expr.args[0]);
  if (!left) return std::nullopt;
  if (expr.op == Op::Negate) return Factors{node(Op::Negate, left->number.value_or(literal(1))), left->unit};
  if (expr.op == Op::Power) return left->number ? std::nullopt : std::optional(Factors{std::nullopt, expr});
  // The 100 of L/100 km belongs to the unit.
  const Expr& below = expr.args[1];
  const bool per_amount =
      expr.op == Op::Divide && below.op == Op::Multiply && below.args[0].number.value == 100;
  auto right = per_amount && has_unit(below) ? Factors{std::nullopt, below} : factors_of(below);
  if (!right) return std::nullopt;
  return Factors{joined(expr.op, std::move(left->number), std::move(right->number)),
                 joined(expr.op, std::move(left->unit), std::move(right->unit))};
}

/// The digits of -1.33 or 1.33×10^1; nothing for a calculation.
std::optional<Decimal> written_number(const Expr& number) {
  if (number.op == Op::Number) return number.number;
  if (number.op == Op::Negate) return written_number(number.args[0]);
  if (number.op != Op::Multiply || number.args[0].op != Op::Number) return std::nullopt;
  const Expr& scale = number.args[1];
  if (scale.op != Op::Power || !same_form(scale.args[0], literal(10)) || !written_number(scale.args[1]))
    return std::nullopt;
  const double exponent = evaluate(scale.args[1]);
  if (exponent != std::round(exponent) || std::abs(exponent) > 1e6) return std::nullopt;
  return make_decimal(number.args[0].number.digits,
                      number.args[0].number.exponent + static_cast<int>(exponent));
}

Precision precision_of(const Expr& number, double unit_size) {
  const auto written = written_number(number);
  if (!written) return {};
  const std::string& digits = written->digits;
  const bool plain_whole = written->exponent == 0 && !has_op(number, Op::Power) && digits != "0";
  const auto zeros = plain_whole ? digits.size() - 1 - digits.find_last_not_of('0') : 0;
  return {std::pow(10.0, written->exponent) * unit_size, static_cast<int>(digits.size()),
          static_cast<int>(zeros)};
}

void require_form(const std::optional<Expr>& number, const Precision& precision, const Form& form) {
  const auto written = number ? written_number(*number) : std::nullopt;
  if (!written) {
    if (!form.calculation || form.significant_figures || form.decimals) refuse("no-calculation");
    return;
  }
  const auto figures = form.significant_figures;
  if (figures && written->digits != "0" &&
      (*figures > precision.digits || *figures < precision.digits - precision.doubtful_zeros)) {
    refuse("significant-figures",
           {{"wanted", std::to_string(*figures)}, {"typed", std::to_string(precision.digits)}});
  }
  if (form.decimals && std::max(-written->exponent, 0) != *form.decimals) {
    refuse("decimals", {{"wanted", std::to_string(*form.decimals)},
                        {"typed", std::to_string(std::max(-written->exponent, 0))}});
  }
}

/// Whether an amount of `typed` can be given in `wanted`. "5명" and "5/min" both do for people a minute.
enum class Fit : std::uint8_t { Converts, NamesTheCount, None };

Fit fit_of(const Dimension& typed, const Dimension& wanted) {
  if (typed == wanted || (!typed.none() && typed == wanted.without(Base::Count))) return Fit::Converts;
  if (wanted.none() && typed == Dimension::of(Base::Angle)) return Fit::Converts;
  const bool counts = wanted.none() || wanted.powers[static_cast<std::size_t>(Base::Count)] == 1;
  return counts && typed == Dimension::of(Base::Count) ? Fit::NamesTheCount : Fit::None;
}

struct Conversion {
  Expr value;
  double scale = 1;  ///< of the typed unit, in the form's
};

Conversion convert(const Expr& typed, const std::optional<Factors>& factors, const Form& form) {
  const std::string wanted_name = form.unit ? form.unit->spellings.front() : "";
  const std::optional<Measure> amount = in_base_units(typed);
  if (!amount) refuse("units-clash", {{"typed", to_text(typed)}});
  const Measure wanted = form.unit && form.unit->measure ? *form.unit->measure : Measure{literal(1), {}};
  // In sin(30°) the unit is used up, and what is left is a bare number.
  if (!factors && amount->dimension.none() && !wanted.dimension.none()) {
    if (form.kind == Kind::Quantity) refuse("needs-unit");
    return {amount->size};
  }
  const Expr& unit = factors && factors->unit ? *factors->unit : typed;
  const Fit fit = fit_of(amount->dimension, wanted.dimension);
  if (fit == Fit::NamesTheCount) return {amount->size};
  if (fit == Fit::None) {
    const bool reciprocal = amount->dimension.times(wanted.dimension).none();
    // The unit of a quantity is part of what is asked, so no message names it.
    const char* key = !form.unit ? "no-unit-wanted" : reciprocal ? "reciprocal-unit" : "wrong-unit";
    refuse(key + std::string(form.kind == Kind::Quantity ? "-unnamed" : ""),
           {{"typed", to_text(unit)}, {"wanted", wanted_name}});
  }
  const Measure from = in_base_units(unit).value_or(*amount);
  const double scale = evaluate(from.size) / evaluate(wanted.size);
  if (from.difference && wanted.zero != 0) refuse("temperature-difference", {{"typed", to_text(unit)}});
  Expr size = amount->size;
  if (from.zero != 0 && !wanted.difference)
    size = node(Op::Add, std::move(size), node(Op::Multiply, literal(from.zero), from.size));
  Expr value = node(Op::Divide, std::move(size), wanted.size);
  const bool is_reading =
      wanted.zero != 0 && (factors || amount->dimension != Dimension::of(Base::Temperature));
  if (wanted.zero != 0 && !is_reading) refuse("units-clash", {{"typed", to_text(typed)}});
  return {is_reading ? node(Op::Subtract, std::move(value), literal(wanted.zero)) : std::move(value), scale};
}

struct TypedValue {
  Expr typed;
  std::optional<Expr> number;  ///< without its unit
  Conversion converted;
};

TypedValue read_as_spelled(std::string_view value, const Form& form, bool needs_unit) {
  // The table need not know the form's own unit, and "20 C" is no charge where °C is asked for.
  const bool own_word = form.unit && (!form.unit->measure || form.unit->measure->zero != 0);
  const auto bare = own_word ? without_own_unit(value, form) : std::nullopt;
  Expr typed = parse_with_units(bare.value_or(value), form);
  if (!has_unit(typed)) {
    if (needs_unit && !bare) refuse("needs-unit");
    return {typed, typed, {typed}};
  }
  const std::optional<Factors> factors = factors_of(typed);
  if (factors && !factors->number) refuse("no-number", {{"typed", std::string(value)}});
  Conversion converted = convert(typed, factors, form);
  return {std::move(typed), factors ? factors->number : std::nullopt, std::move(converted)};
}

/// A reading of the asked kind of quantity, if other spellings of the units give just one. The kind decides,
/// never the key's value.
std::optional<TypedValue> read_respelled(std::string_view value, const Form& form) {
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

TypedValue read_value(std::string_view value, const Form& form, bool needs_unit) {
  try {
    return read_as_spelled(value, form, needs_unit);
  } catch (const Unreadable&) {
    if (auto respelled = read_respelled(value, form)) return std::move(*respelled);
    throw;
  }
}

/// "200/15 = 15" is two answers. Working that cannot be read, as when it has symbols, is left unjudged.
void require_agreeing_working(std::string_view working, const TypedValue& final, const Precision& precision,
                              const Form& form) {
  std::optional<TypedValue> worked;
  try {
    if (!is_letter(working[0])) worked = read_value(working, form, false);
  } catch (const Unreadable&) {
    return;
  }
  if (!worked) return;
  const double result = evaluate(worked->converted.value);
  const double answer = evaluate(final.converted.value);
  const double rounding = precision.last_place * std::pow(10, precision.doubtful_zeros);
  if (!std::isfinite(result) || nearly_equal(result, answer, 0.05) || std::abs(result - answer) < rounding)
    return;
  if (final.number && nearly_equal(result, evaluate(*final.number), 0.05)) return;
  refuse("working-differs", {{"working", std::string(working)}, {"typed", to_text(final.typed)}});
}

std::string read_as(const TypedValue& reading, const Form& form) {
  const std::string unit = form.unit ? ' ' + form.unit->spellings.front() : "";
  std::string typed = to_text(reading.typed);
  const bool written = reading.number && written_number(*reading.number);
  if (written && !has_unit(reading.typed)) return typed + unit;
  const double value = evaluate(reading.converted.value);
  const bool converted = !written || !nearly_equal(value, evaluate(*reading.number));
  if (!converted || !std::isfinite(value) || form.kind == Kind::Quantity) return typed;
  return typed + (nearly_equal(value, round_to_digits(value, 6), 1e-12) ? " = " : " ≈ ") +
         format_number(value) + unit;
}

}  // namespace

std::optional<std::string_view> without_own_unit(std::string_view value, const Form& form) {
  if (!form.unit) return std::nullopt;
  std::vector<std::string> names = form.unit->spellings;
  if (form.unit->measure && form.unit->measure->zero != 0) {
    names.insert(names.end(), {names.front().substr(names.front().size() - 1), "°", "도", "degrees", "deg"});
  } else if (const std::string name = names.front(); name.size() > 2) {
    names.push_back(name.ends_with('s') ? name.substr(0, name.size() - 1) : name + 's');
  }
  for (const std::string& name : names) {
    if (name.size() >= value.size() || word_at(value, value.size() - name.size(), {lower(name)}) == 0)
      continue;
    const std::string_view rest = trim(value.substr(0, value.size() - name.size()));
    if (!rest.empty() && (form.kind == Kind::Expression || is_digit(rest.back()) || rest.back() == ')'))
      return rest;
  }
  return std::nullopt;
}

Amount read_amount(std::string_view line, const Form& form) {
  const std::vector<std::string_view> values = worked_values(line);
  const TypedValue reading = read_value(values.back(), form, form.kind == Kind::Quantity);
  require_sure_value(reading.converted.value);
  const Precision precision =
      reading.number ? precision_of(*reading.number, reading.converted.scale) : Precision{};
  if (values.size() > 1) require_agreeing_working(values[values.size() - 2], reading, precision, form);
  require_form(reading.number, precision, form);
  if (const double value = form.count ? evaluate(reading.converted.value) : 0;
      std::isfinite(value) && !nearly_equal(value, std::round(value), 1e-13)) {
    refuse("not-a-count");
  }
  return {{reading.converted.value, precision}, read_as(reading, form)};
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

std::optional<AnswerUnit> unit_of(std::string_view quantity) {
  const std::string line = plain_line(quantity);
  const Expr typed = parse_with_units(worked_values(line).back());
  const auto factors = factors_of(typed.op == Op::Add ? typed.args[0] : typed);
  if (!factors || !factors->unit) return std::nullopt;
  return AnswerUnit{{to_text(*factors->unit)}, in_base_units(*factors->unit)};
}

}  // namespace misstep
