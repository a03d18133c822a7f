#include <cmath>

#include "importing/dialect.hpp"
#include "importing/skip.hpp"
#include "importing/stack/maxima.hpp"

namespace misstep::importing {
namespace {

const Dialect& maxima_dialect() {
  static const std::vector<std::string> same = [] {
    std::vector<std::string> calls;
    for (const std::string_view name :
         split("sqrt exp floor factorial erf erfc sin cos tan sec csc cot asin acos atan asec acsc acot "
               "sinh cosh tanh sech csch coth asinh acosh atanh ln",
               ' '))
      calls.push_back(std::string(name) + "(a)");
    return calls;
  }();
  static const Dialect dialect = [] {
    Dialect all{{"log/1", "ln(a)"},
                {"lg/1", "log10(a)"},
                {"log_10/1", "log10(a)"},
                {"log_2/1", "log2(a)"},
                {"lg/2", "ln(a) / ln(b)"},
                {"cosec/1", "csc(a)"},
                {"ceiling/1", "ceil(a)"},
                {"entier/1", "floor(a)"},
                {"fix/1", "floor(a)"},
                {"truncate/1", "sign(a) * floor(abs(a))"},
                {"signum/1", "sign(a)"},
                {"binomial/2", "choose(a, b)"},
                {"mod/2", "mod(a, b)"},
                {"gcd/2", "gcd(a, b)"},
                {"lcm/2", "lcm(a, b)"},
                {"atan2/2", atan2_formula},
                {"realpart/1", "re(a)"},
                {"imagpart/1", "im(a)"},
                {"cabs/1", "modulus(a)"},
                {"carg/1", "arg(a)"},
                {"conjugate/1", "conj(a)"},
                {"max/*", "max(a)"},
                {"min/*", "min(a)"},
                {"abs/1", "abs(a)"},
                {"root/2", "a^(1 / b)"},
                {"pdf_normal/3", "normal_pdf(a, b, c)"},
                {"cdf_normal/3", "normal_cdf(a, b, c)"},
                {"quantile_normal/3", "normal_quantile(a, b, c)"},
                {"pdf_binomial/3", "binomial_pmf(a, b, c)"},
                {"cdf_binomial/3", "binomial_cdf(a, b, c)"},
                {"pdf_poisson/2", "poisson_pmf(a, b)"},
                {"cdf_poisson/2", "poisson_cdf(a, b)"},
                {"cdf_student_t/2", "t_cdf(a, b)"},
                {"quantile_student_t/2", "t_quantile(a, b)"},
                {"cdf_chi2/2", "chi2_cdf(a, b)"},
                {"quantile_chi2/2", "chi2_quantile(a, b)"}};
    for (const std::string& call : same) all.emplace(call.substr(0, call.find('(')) + "/1", call);
    return all;
  }();
  return dialect;
}

const std::string& letter_in(const Value& value) {
  if (scalar_of(value).op != Op::Local) throw Skip("other-value");
  return value.formula.name;
}

Value recast_by(const char* function, const Value& value) {
  return entry_by_entry(value, [function](const Value& entry) {
    const bool changes = has_op(entry.formula, Op::Local) || std::string_view(function) == "factor";
    return formula_value(changes ? called(function, {entry.formula}) : entry.formula, entry.inexact);
  });
}

Value recast(const char* function, In in) {
  // The tests of a value do not care how it is written.
  return in[0].type == Value::Response ? in[0] : recast_by(function, in[0]);
}

Value derivative(const Value& value, const Value& by, Workings& workings) {
  if (value.type == Value::Response && value.formula.op != Op::Local)
    return {.type = Value::Response, .formula = letter(letter_in(by)), .text = value.text};
  if (value.type != Value::Formula && !value.has_items()) skip_use_of(value);
  return entry_by_entry(value, [&](const Value& entry) {
    if (!contains(letters_of(entry.formula), letter_in(by))) return number_value(0);
    return formula_value(workings.define(called("derivative", {entry.formula, by.formula})), entry.inexact);
  });
}

Value derivatives(In in) {
  if (in.all.size() < 2) throw Skip("unknown-function", {{"name", "diff"}});
  Value result = in[0];
  for (std::size_t i = 1; i < in.all.size(); i += 2) {
    const std::size_t order = i + 1 < in.all.size() ? in.maxima.fixed_count(in[i + 1]) : 1;
    for (std::size_t done = 0; done < order; ++done) result = derivative(result, in[i], in.workings);
  }
  return result;
}

Value antiderivative(In in) {
  if (in[0].type == Value::Response) skip_use_of(in[0]);
  return entry_by_entry(in[0], [&](const Value& entry) {
    const Expr found =
        in.workings.define(called("antiderivative", {entry.formula, letter(letter_in(in[1]))}));
    if (std::ranges::all_of(in.workings.appearances(found),
                            [](const Expr& shown) { return has_op(shown, Op::Name); }))
      throw Skip("hard-integral");
    return formula_value(found, entry.inexact);
  });
}

Value definite_integral(In in) {
  const Value whole = antiderivative(in);
  return combined(Op::Subtract, with_letters(whole, {{letter_in(in[1]), in[3]}}),
                  with_letters(whole, {{letter_in(in[1]), in[2]}}));
}

/// One equation after another, or else all at once.
Value substituted(Value into, const Value& equations, bool in_turn) {
  std::map<std::string, Value> values;
  if (into.type == Value::Response) skip_use_of(into);
  for (const Value& each : equations.has_items() ? equations.items : std::vector{equations}) {
    if (!each.is_relation() || each.formula.op != Op::Equal) skip_use_of(each);
    values[letter_in(formula_value(each.formula.args[0]))] =
        formula_value(each.formula.args[1], each.inexact);
    if (in_turn) into = with_letters(into, std::exchange(values, {}));
  }
  return with_letters(into, values);
}

/// Maxima rounds a half to the even side, so no draw with such a half is served.
Value rounded(const Value& value, const Expr& places, Workings& workings) {
  const bool is_whole = same_form(places, literal(0));
  if (value.type == Value::Response) skip_use_of(value);
  return entry_by_entry(value, [&](const Value& entry) {
    if (has_op(entry.formula, Op::Local)) return entry;
    const Expr scaled =
        is_whole ? entry.formula : node(Op::Multiply, entry.formula, node(Op::Power, literal(10), places));
    const auto may_end_in_a_half = [](std::complex<double> sample) {
      const auto is_round = [](double number) { return std::abs(number - std::round(number)) < 1e-7; };
      return !is_round(sample.real()) && is_round(sample.real() * 1000);
    };
    if (std::ranges::any_of(workings.samples(scaled), may_end_in_a_half)) {
      Expr no_half = node(Op::NotEqual, node(Op::Mod, node(Op::Abs, scaled), literal(2)), literal(0.5));
      const std::optional<double> holds = workings.constant(no_half);
      if (holds == 0)
        return formula_value(
            node(Op::Divide,
                 node(Op::Multiply, literal(2), node(Op::Round, node(Op::Divide, scaled, literal(2)))),
                 node(Op::Power, literal(10), places)),
            true);
      if (!holds) workings.require(std::move(no_half));
    }
    return formula_value(is_whole ? node(Op::Round, entry.formula) : called("round", {entry.formula, places}),
                         !is_whole);
  });
}

Value in_figures(In in) {
  return entry_by_entry(in[0], [&](const Value& entry) {
    if (has_op(entry.formula, Op::Local)) return entry;
    const Expr size = in.workings.define(entry.formula);
    const Expr magnitude = either(node(Op::Equal, size, literal(0)), literal(0),
                                  node(Op::Floor, node(Op::Log10, node(Op::Abs, size))));
    return rounded(entry, node(Op::Subtract, literal(in.maxima.fixed_number(in[1]) - 1), magnitude),
                   in.workings);
  });
}

Value shown_with(Value value, std::optional<int> Value::* digits, In in) {
  constexpr std::size_t most_digits = 15;
  value.*digits = static_cast<int>(std::min(in.maxima.fixed_count(in[1]), most_digits));
  return value;
}

Value side(const Value& value, std::size_t which) {
  if (value.is_relation()) return formula_value(value.formula.args[which], value.inexact);
  return which == 0 ? formula_value(scalar_of(value), value.inexact) : number_value(0);
}

bool is_zero(const Value& value, Workings& workings) {
  return workings.agreement(scalar_of(value), literal(0)) == 1;
}

/// Of a polynomial in the letter, lowest power first.
std::vector<Value> coefficients_of(Value polynomial, const Value& by, Workings& workings) {
  constexpr std::size_t highest = 7;
  std::vector<Value> found;
  for (; !is_zero(polynomial, workings); polynomial = derivative(polynomial, by, workings)) {
    if (found.size() > highest) throw Skip("hard-equation");
    const Value at_zero = with_letters(polynomial, {{letter_in(by), number_value(0)}});
    found.push_back(found.size() < 2 ? at_zero
                                     : combined(Op::Divide, at_zero,
                                                formula_value(literal(std::tgamma(found.size() + 1)))));
  }
  return found;
}

Value coefficient(In in) {
  const bool is_power = in.all.size() == 2 && scalar_of(in[1]).op == Op::Power;
  const std::vector<Value> all =
      coefficients_of(in[0], is_power ? formula_value(in[1].formula.args[0]) : in[1], in.workings);
  const std::size_t power = is_power            ? in.maxima.fixed_count(formula_value(in[1].formula.args[1]))
                            : in.all.size() > 2 ? in.maxima.fixed_count(in[2])
                                                : 1;
  return power < all.size() ? all[power] : number_value(0);
}

/// One equation of the first or second degree.
Value solutions(In in) {
  const auto only = [](const Value& value) {
    return value.has_items() && value.items.size() == 1 ? value.items[0] : value;
  };
  if (only(in[0]).has_items()) throw Skip("hard-equation");
  const Value difference = combined(Op::Subtract, side(only(in[0]), 0), side(only(in[0]), 1));
  const Letters letters = letters_of(difference.formula);
  if (in.all.size() == 1 && letters.size() != 1) throw Skip("hard-equation");
  const Value by = in.all.size() > 1 ? only(in[1]) : formula_value(letter(letters[0]));
  std::vector<Expr> known;
  for (const Value& each : coefficients_of(difference, by, in.workings))
    known.push_back(in.workings.define(each.formula));
  static const Dialect roots{{"linear/2", "-a / b"},
                             {"lower/3", "(-b - sqrt(b^2 - 4 * c * a)) / (2 * c)"},
                             {"upper/3", "(-b + sqrt(b^2 - 4 * c * a)) / (2 * c)"}};
  std::vector<Value> found;
  for (const char* name : {"linear", "lower", "upper"}) {
    if (const auto root = translated_call(roots, name, known))
      found.push_back(formula_value(node(Op::Equal, by.formula, *root), difference.inexact));
  }
  if (found.empty()) throw Skip("hard-equation");
  Value all = list_value(std::move(found));
  all.unordered = all.items.size() > 1;
  return all;
}

Value as_float(In in) {
  return entry_by_entry(in[0], [](const Value& entry) { return formula_value(entry.formula, true); });
}

Value is_multiple(const Value& value, double rest) {
  return {Value::Truth, node(Op::Equal, node(Op::Mod, scalar_of(value), literal(2)), literal(rest))};
}

}  // namespace

std::optional<Value> elementary(const std::string& name, const Arguments& args) {
  if (args.all.size() == 1 && args[0].has_items() && maxima_dialect().contains(name + "/1")) {
    return entry_by_entry(args[0], [&](const Value& entry) {
      return elementary(name, {args.maxima, args.workings, {entry}}).value();
    });
  }
  std::vector<Expr> formulas(args.all.size());
  if (!translated_call(maxima_dialect(), name, formulas)) return std::nullopt;
  std::ranges::transform(args.all, formulas.begin(), scalar_of);
  const bool is_modulus = name == "abs" && args.workings.has_behind(formulas[0], [](const Expr& part) {
    return part.op == Op::I;
  });
  const bool is_whole = contains(split("floor ceiling entier fix truncate signum", ' '), name);
  return formula_value(translated_call(maxima_dialect(), is_modulus ? "cabs" : name, formulas).value(),
                       !is_whole && std::ranges::any_of(args.all, &Value::inexact));
}

const BuiltIns& algebra_built_ins() {
  const auto in_places = [](In in) { return rounded(in[0], scalar_of(in[1]), in.workings); };
  const auto recasting = [](const char* function) {
    return [function](In in) { return recast(function, in); };
  };
  static const BuiltIns all{
      {"expand/1", recasting("expand")},
      {"ratexpand/1", recasting("expand")},
      {"factor/1", recasting("factor")},
      {"ratsimp/1", recasting("together")},
      {"fullratsimp/1", recasting("together")},
      {"simplify/1", recasting("together")},
      {"diff/*", derivatives},
      {"int/2", antiderivative},
      {"integrate/2", antiderivative},
      {"int/4", definite_integral},
      {"integrate/4", definite_integral},
      {"subst/3",
       [](In in) {
         return substituted(
             in[2], formula_value(node(Op::Equal, scalar_of(in[1]), scalar_of(in[0])), in[0].inexact), true);
       }},
      {"subst/2", [](In in) { return substituted(in[1], in[0], true); }},
      {"psubst/2", [](In in) { return substituted(in[1], in[0], false); }},
      {"at/2", [](In in) { return substituted(in[0], in[1], false); }},
      {"lhs/1", [](In in) { return side(in[0], 0); }},
      {"rhs/1", [](In in) { return side(in[0], 1); }},
      {"coeff/2", coefficient},
      {"coeff/3", coefficient},
      {"solve/1", solutions},
      {"solve/2", solutions},
      {"float/1", as_float},
      {"bfloat/1", as_float},
      {"unary_minus_sort/1", [](In in) { return in[0]; }},
      {"round/1", [](In in) { return rounded(in[0], literal(0), in.workings); }},
      {"decimalplaces/2", in_places},
      {"significantfigures/2", in_figures},
      {"dispdp/2", [=](In in) { return shown_with(in_places(in), &Value::decimals, in); }},
      {"displaydp/2", [](In in) { return shown_with(in[0], &Value::decimals, in); }},
      {"dispsf/2", [](In in) { return shown_with(in_figures(in), &Value::figures, in); }},
      {"is/1", [](In in) { return in.maxima.truth_of(in[0]); }},
      {"equal/2", [](In in) { return formula_value(node(Op::Equal, scalar_of(in[0]), scalar_of(in[1]))); }},
      {"evenp/1", [](In in) { return is_multiple(in[0], 0); }},
      {"oddp/1", [](In in) { return is_multiple(in[0], 1); }},
  };
  return all;
}

}  // namespace misstep::importing
