#include "authoring/worked_lines.hpp"

#include "answer/digits.hpp"
#include "authoring/labelled_line.hpp"
#include "authoring/number_sources.hpp"
#include "authoring/stated_numbers.hpp"
#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "math/budget.hpp"
#include "math/doubles.hpp"
#include "math/print.hpp"
#include "math/units.hpp"
#include "working/chain.hpp"

namespace misstep {
namespace {

/// Past this share, a rounding changes the problem and not only how its result is written.
constexpr double slight_rounding = 0.02;

bool is_percent_sign(const Expr& part) {
  const auto unit = part.op == Op::Name ? find_unit(part.name) : std::nullopt;
  return unit && unit->dimension.none() && nearly_equal(evaluate(unit->size), 0.01);
}

Expr with_percents(Expr formula) {
  for_each_node(formula, [](Expr& part) {
    if (part.op == Op::Multiply && is_percent_sign(part.args[1]))
      part = node(Op::Divide, part.args[0], literal(100));
  });
  return formula;
}

/// The factor by which the result's unit differs from those of the calculation; 1 if it does not, or if no
/// one factor would hold on other numbers.
double change_of_unit(const Side& calculation, const Side& result) {
  const auto from = in_base_units(calculation.typed);
  const auto to = in_base_units(result.typed);
  const bool is_plain = from && to && (from->dimension == to->dimension || !has_unit(result.typed)) &&
                        from->zero == to->zero && has_unit(calculation.typed) &&
                        !any_node(calculation.typed, is_sum);
  return is_plain ? round_to_digits(
                        evaluate(from->size) / calculation.value * result.value / evaluate(to->size), 10)
                  : 1;
}

/// Divided by 60, where one might multiply by 0.01667.
Expr scaled_by(double factor, const Expr& amount) {
  return node(factor > 1 ? Op::Multiply : Op::Divide, amount,
              literal(round_to_digits(std::max(factor, 1 / factor), 8)));
}

/// 1 h 30 min as 1 + 30 / 60, where the result is in hours.
Expr in_unit_of(const Side& result, Expr calculation) {
  const auto to = in_base_units(result.typed);
  for_each_node(calculation, [&](Expr& part) {
    const auto unit =
        part.op == Op::Multiply && part.args[1].op == Op::Name ? find_unit(part.args[1].name) : std::nullopt;
    if (!unit || !to || unit->dimension != to->dimension) return;
    const double factor = evaluate(unit->size) * result.value / evaluate(to->size);
    if (!std::isnormal(factor) || factor < 0 || nearly_equal(factor, 1)) return;
    part = scaled_by(factor, part.args[0]);
  });
  return without_units(std::move(calculation));
}

/// Each way in which a calculation could be meant, the plainest first.
std::vector<Expr> senses_of(const Expr& calculation, double factor, const Side& result) {
  const Expr shares = without_units(with_percents(calculation));
  std::vector senses{without_units(calculation), shares, as_on_a_calculator(shares)};
  if (any_node(result.typed, is_percent_sign)) senses.push_back(node(Op::Multiply, shares, literal(100)));
  if (std::isfinite(factor) && factor > 0 && factor != 1) senses.push_back(scaled_by(factor, senses[0]));
  senses.push_back(in_unit_of(result, calculation));
  return senses;
}

bool comes_to(double value, const Side& result) {
  return std::isfinite(value) && is_written_as(value, result.bare) &&
         (std::abs(value - result.value) <= 0.5 + 1e-9 ||
          std::abs(value - result.value) < slight_rounding * std::abs(value));
}

class WorkedReader {
 public:
  WorkedReader(const std::vector<KnownValue>& known, const Choices& choices)
      : known_(known), choices_(choices) {
    for (const KnownValue& each : known) {
      read_.steps.push_back({each.name, {}, named(Op::Given, each.name, static_cast<int>(values_.size()))});
      values_.push_back(each.value);
    }
    read_.uses.resize(known.size());
  }

  WorkedLines run(const std::vector<LabelledLine>& lines) && {
    std::vector<const Expr*> calculations;
    for (const LabelledLine& line : lines) {
      for (const Reckoning& sum : line.read.sums) {
        if (const Side* calculation = calculation_in(sum)) calculations.push_back(&calculation->typed);
      }
    }
    NumberSources sources(known_, calculations, choices_, read_);
    for (const LabelledLine& line : lines) {
      const std::size_t before = read_.worked.size();
      const auto has_result = [](const Reckoning& sum) { return sum.size() > 1; };
      const bool is_law = states_a_law(line.sums_text);
      if (is_law && std::ranges::none_of(line.read.sums, has_result) && &line != &lines.back()) continue;
      for (const Reckoning& sum : line.read.sums) {
        // The 1/2 of "E = 1/2 mv² = 1/2 × 3 × 4²".
        if (sum.size() == 1 && sum[0].is_calculation() && &sum != &line.read.sums.back()) continue;
        if (const Side* calculation = calculation_in(sum)) {
          add_step(line, std::span(calculation, &sum.back() + 1), sources);
        } else if (const std::optional<Side> turned = last_step_turned_over(sum.back())) {
          add_step(line, std::array{*turned, sum.back()}, sources);
        } else if (!read_.worked.empty() && (&line == &lines.back() || read_.worked.size() > before)) {
          conclude(line, sum.back());
        }
      }
      if (((read_.worked.size() == before && line.read.has_unread) || ends_unread(line)) && !is_law)
        refuse(line, "example-unread");
    }
    if (read_.worked.empty()) throw Refusal(Refusal::BadInput, "example-without-sums");
    return std::move(read_);
  }

 private:
  [[noreturn]] static void refuse(const LabelledLine& line, const char* key, double value = 0) {
    throw Refusal(
        Refusal::BadInput, key,
        {{"line", std::to_string(line.number)}, {"text", line.text}, {"value", format_number(value)}});
  }

  /// In a change of unit, as 500 g = 0.5 kg is, the first side.
  static const Side* calculation_in(const Reckoning& sum) {
    const auto found = std::ranges::find_if(sum, &Side::is_calculation);
    if (found != sum.end()) return &*found;
    return nearly_equal(sum.front().value, sum.back().value) ? nullptr : sum.data();
  }

  [[nodiscard]] double value_of(const Expr& formula) const {
    return evaluate(formula, {read_.steps, values_, {}});
  }

  /// The R = 12 under 1/R = 1/20 + 1/30 = 1/12.
  [[nodiscard]] std::optional<Side> last_step_turned_over(const Side& stated) const {
    if (read_.worked.empty() || read_.worked.back().written.op != Op::Divide ||
        !nearly_equal(read_.worked.back().value * stated.value, 1))
      return std::nullopt;
    const Expr turned = over(literal(1), read_.worked.back().written);
    return Side{turned, turned, stated.value};
  }

  /// Whether a calculation on an earlier result comes back to a known value on other numbers too, as 29 + 21
  /// = 50 does after 50 - 21 = 29.
  [[nodiscard]] bool only_checks(const Expr& formula) const {
    const auto is_result = [&](const Expr& part) {
      return part.op == Op::Step && part.slot >= std::ssize(known_);
    };
    if (!any_node(formula, is_result)) return false;
    const double value = value_of(formula);
    std::vector<double> others = values_;
    for (std::size_t i = 0; i < others.size(); ++i)
      others[i] *= 1 + 0.01 * std::sqrt(static_cast<double>(i) + 2);
    const double moved = evaluate(formula, {read_.steps, others, {}});
    for (int step = 0; step < std::ssize(known_); ++step) {
      if (nearly_equal(value, values_[step]) && nearly_equal(moved, others[step])) return true;
    }
    return false;
  }

  /// `sides` run from the calculation to its result, which may be absent.
  void add_step(const LabelledLine& line, std::span<const Side> sides, NumberSources& sources) {
    const Side& calculation = sides.front();
    const Side& result = sides.back();
    const auto first_with_unit = std::ranges::find_if(sides, has_unit, &Side::typed);
    const double factor = first_with_unit < sides.end() - 1 ? change_of_unit(*first_with_unit, result) : 1;
    const std::vector<Expr> as_written = senses_of(calculation.typed, factor, result);
    const std::vector<Expr> traced =
        senses_of(sources.traced(calculation.typed, line.number), factor, result);
    std::size_t sense = sides.size() == 1 ? 1 : 0;
    const bool has_result = sides.size() > 1;
    while (has_result && sense < traced.size() && !comes_to(evaluate(as_written[sense]), result) &&
           !comes_to(value_of(traced[sense]), result))
      ++sense;
    if (sense == traced.size())
      refuse(line,
             calculation.is_calculation() && !calculation.among_words && !is_sum(result.typed)
                 ? "example-false"
                 : "example-unread",
             evaluate(as_written[1]));
    for (std::size_t i = 1; i + 1 < sides.size(); ++i) {
      const Equality holds =
          equality_of(sides[i], result, [](const Expr& number) { return number.number.exponent < 0; });
      if (holds == Equality::Fails || holds == Equality::RunsOn)
        refuse(line, "example-false", sides[i].value);
    }
    const double value = value_of(traced[sense]);
    if (!std::isfinite(value)) refuse(line, "example-unread");
    const bool is_fraction = result.bare.op == Op::Divide && written_number(result.bare.args[0]) &&
                             written_number(result.bare.args[1]);
    const Expr written = has_result && (is_fraction || !result.is_calculation())
                             ? result.bare
                             : literal(round_to_digits(value, 10));
    const bool is_last_sum = same_form(result.typed, line.read.sums.back().back().typed);
    const std::string key = "name:" + std::to_string(read_.worked.size() + 1);
    const bool has_label = read_.worked.empty() || read_.worked.back().line != line.number;
    const std::string label = choices_.contains(key) ? std::string(trim(choices_.at(key)))
                              : has_label            ? line.label
                                                     : "";
    std::vector<std::string> taken;
    for (const Step& step : read_.steps) taken.push_back(step.name);
    read_.steps.push_back({formula_name_for(label, "step" + std::to_string(read_.worked.size() + 1), taken),
                           {},
                           traced[sense]});
    read_.uses.push_back(0);
    if (read_.worked.empty() || !only_checks(traced[sense])) read_.answer = read_.worked.size();
    read_.worked.push_back({line.number, line.text, label,
                            is_last_sum && has_result ? unit_after(line.sums_text) : "", written, value});
    if (std::abs(evaluate(written) - value) > slight_rounding * std::abs(value) &&
        evaluate(written) == std::round(evaluate(written)))
      round_last_step(line, true);
  }

  /// Asks how the last step's value became the whole number that is written.
  void round_last_step(const LabelledLine& line, bool may_stay) {
    WorkedStep& step = read_.worked.back();
    Expr& formula = read_.steps.back().formula;
    Doubt doubt{"rounding:" + std::to_string(read_.worked.size()),
                say({"example.how-rounded",
                     {{"line", std::to_string(line.number)},
                      {"value", format_number(step.value, 4)},
                      {"number", to_text(step.written)}}}),
                {},
                ""};
    for (const Op op : {Op::Round, Op::Ceil, Op::Floor}) {
      const std::string name(function_name(op));
      if (value_of(node(op, formula)) == evaluate(step.written))
        doubt.options.emplace_back(name, say({"example.rounded-" + name}));
    }
    if (doubt.options.empty()) refuse(line, "example-false", step.value);
    if (may_stay) doubt.options.emplace_back("exact", say({"example.not-rounded"}));
    // Whoever rounds in a sentence of its own is counting whole things.
    doubt.chosen = doubt.options.back().first;
    const std::string chosen = settle(std::move(doubt), choices_, read_.doubts);
    if (chosen == "exact") return;
    formula = node(find_function(chosen)->op, formula);
    step.value = value_of(formula);
  }

  /// A value on its own, as in "So it takes 24 min", says which result is the answer, or rounds it.
  void conclude(const LabelledLine& line, const Side& stated) {
    const bool is_last = &stated == &line.read.sums.back().back();
    for (std::size_t i = read_.worked.size(); i-- > 0;) {
      WorkedStep& step = read_.worked[i];
      if (!nearly_equal(evaluate(step.written), stated.value) &&
          !(nearly_equal(step.value, stated.value, slight_rounding) && comes_to(step.value, stated)))
        continue;
      read_.answer = i;
      if (!nearly_equal(evaluate(step.written), stated.value)) step.written = stated.bare;
      if (step.unit.empty() && is_last) step.unit = unit_after(line.sums_text);
      return;
    }
    if (std::ranges::any_of(known_,
                            [&](const KnownValue& each) { return nearly_equal(each.value, stated.value); }) &&
        std::abs(stated.value - read_.worked.back().value) >= 1)
      return;
    if (std::abs(stated.value - read_.worked.back().value) >= 1)
      refuse(line, "example-other-answer", stated.value);
    read_.worked.back().written = stated.bare;
    if (is_last) read_.worked.back().unit = unit_after(line.sums_text);
    round_last_step(line, false);
  }

  const std::vector<KnownValue>& known_;
  const Choices& choices_;
  std::vector<double> values_;
  WorkedLines read_;
};

}  // namespace

std::string settle(Doubt doubt, const Choices& choices, std::vector<Doubt>& doubts) {
  for (const auto& [value, words] : doubt.options) {
    if (choices.contains(doubt.key) && choices.at(doubt.key) == value) doubt.chosen = value;
  }
  return doubts.emplace_back(std::move(doubt)).chosen;
}

WorkedLines read_worked_lines(const std::vector<std::string>& lines, const std::vector<KnownValue>& known,
                              const Choices& choices) {
  constexpr std::size_t longest_line = 1000;
  const auto is_long = [](const std::string& line) { return line.size() > longest_line; };
  if (lines.size() > max_working_lines || std::ranges::any_of(lines, is_long))
    throw Refusal(Refusal::TooLarge, "example-too-long");
  try {
    const Budget budget(opening_effort);
    std::vector<LabelledLine> read;
    for (std::size_t number = 0; const std::string& line : lines) {
      if (trim(line).empty()) continue;
      if (++number == 1 || !is_a_check(line)) read.push_back(labelled(number, line));
    }
    return WorkedReader(known, choices).run(read);
  } catch (const OverBudget&) {
    throw Refusal(Refusal::TooLarge, "example-too-long");
  }
}

}  // namespace misstep
