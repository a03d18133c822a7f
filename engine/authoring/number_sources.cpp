#include "authoring/number_sources.hpp"

#include <fmt/format.h>
#include <utility>

#include "base/catalogue.hpp"
#include "base/strings.hpp"
#include "math/doubles.hpp"
#include "math/print.hpp"
#include "math/units.hpp"
#include "working/sums.hpp"

namespace misstep {
namespace {

constexpr std::array everyday_constants{0.5,  1.0,   2.0,   10.0,  12.0,   24.0,
                                        60.0, 100.0, 180.0, 360.0, 1000.0, 3600.0};
constexpr std::array changes_of_unit{2.0, 60.0, 100.0, 1000.0, 3600.0, 1e4, 1e6};

bool is_power_of_unit(const Expr& formula) {
  return formula.op == Op::Power && formula.args[0].op == Op::Name;
}

/// Whether the number stands as the constants of x^2, 1 - p, a / 2 and r * 100 do.
bool stands_as_constant(const Expr& number, const Expr* parent) {
  if (parent == nullptr || parent->args.size() != 2) return false;
  const double value = number.number.value;
  const bool is_second = &number == &parent->args[1];
  return value == 1 || (parent->op == Op::Power && (is_second || value == 10)) ||
         (is_product(*parent) && contains(everyday_constants, value) && (is_second || value <= 2));
}

void count_numbers(const Expr& formula, std::map<double, std::size_t>& occurrences) {
  if (formula.op == Op::Number) ++occurrences[formula.number.value];
  if (is_power_of_unit(formula)) return;
  for (const Expr& arg : formula.args) count_numbers(arg, occurrences);
}

}  // namespace

NumberSources::NumberSources(const std::vector<KnownValue>& known, std::span<const Expr* const> calculations,
                             const Choices& choices, WorkedLines& read)
    : known_(known), choices_(choices), read_(read) {
  for (const Expr* calculation : calculations) count_numbers(*calculation, occurrences_);
}

Expr NumberSources::traced(Expr calculation, std::size_t line) {
  if (std::exchange(line_, line) != line) numbers_in_line_ = 0;
  trace(calculation, nullptr);
  return calculation;
}

void NumberSources::trace(Expr& formula, const Expr* parent) {
  if (formula.op == Op::Number) {
    formula = source_of(formula, stands_as_constant(formula, parent));
    return;
  }
  if (is_power_of_unit(formula)) return;
  for (Expr& arg : formula.args) trace(arg, &formula);
  if (formula.op == Op::Negate && formula.args[0].op == Op::Negate) formula = Expr(formula.args[0].args[0]);
}

/// The latest result first, then the question's numbers in their order.
std::vector<NumberSources::Source> NumberSources::as_it_stands(const Expr& number) const {
  std::vector<Source> sources;
  const auto add = [&](std::size_t index, double value, Wording described) {
    const Expr step = call_of(read_.steps, static_cast<int>(index));
    sources.push_back(
        {value < 0 ? node(Op::Negate, step) : step, static_cast<int>(index), std::move(described)});
  };
  for (std::size_t i = read_.worked.size(); i-- > 0;) {
    const WorkedStep& step = read_.worked[i];
    if (nearly_equal(std::abs(evaluate(step.written)), number.number.value) ||
        (number.number.digits.size() >= 3 && number.number.exponent < 0 &&
         is_written_as(std::abs(step.value), number)))
      add(known_.size() + i, step.value, say({"example.result-of", {{"line", std::to_string(step.line)}}}));
  }
  for (std::size_t i = 0; i < known_.size(); ++i) {
    if (nearly_equal(std::abs(known_[i].value), number.number.value))
      add(i, known_[i].value, everywhere(known_[i].described));
  }
  return sources;
}

/// As 0.15 and 1.15 come from 15%, and 0.5 from a 500 g that the working never shows.
std::vector<NumberSources::Source> NumberSources::changed_in_the_head(double value) const {
  std::vector<Source> sources;
  for (int i = 0; i < std::ssize(known_); ++i) {
    const Expr given = call_of(read_.steps, i);
    const Expr share = node(Op::Divide, given, literal(100));
    std::vector<Expr> forms;
    if (known_[i].is_percent)
      forms = {share, node(Op::Add, literal(1), share), node(Op::Subtract, literal(1), share),
               node(Op::Add, literal(100), given), node(Op::Subtract, literal(100), given)};
    if (known_[i].value < 1)
      forms = {node(Op::Subtract, literal(1), given), node(Op::Add, literal(1), given)};
    for (const double factor : changes_of_unit) {
      if (!occurrences_.contains(known_[i].value) && !known_[i].is_percent)
        forms.insert(forms.end(),
                     {node(Op::Divide, given, literal(factor)), node(Op::Multiply, given, literal(factor))});
    }
    for (const Expr& form : forms) {
      Expr shown = form;
      for_each_node(shown, [&](Expr& part) { part = part.op == Op::Step ? literal(known_[i].value) : part; });
      if (nearly_equal(evaluate(shown), value))
        sources.push_back({form, i, everywhere(fmt::format("{}: {}", known_[i].described, to_text(shown)))});
    }
  }
  return sources;
}

Expr NumberSources::source_of(const Expr& number, bool is_idiom) {
  const double value = number.number.value;
  const std::string key = fmt::format("number:{}:{}", line_, ++numbers_in_line_);
  std::vector<Source> sources = as_it_stands(number);
  const bool is_direct = !sources.empty();
  const bool is_everyday = is_idiom || value == 0 || contains(everyday_constants, value);
  if (!is_direct) sources = changed_in_the_head(value);
  if (sources.empty() && is_everyday) return number;
  const auto least_used =
      std::ranges::min_element(sources, {}, [&](const Source& source) { return read_.uses[source.step]; });
  const bool is_left_over =
      is_idiom && (is_direct ? occurrences_[value] > sources.size()
                             : !sources.empty() && occurrences_.contains(known_[least_used->step].value));
  std::string chosen =
      sources.empty() || is_left_over ? "constant" : std::to_string(least_used - sources.begin());
  if (sources.size() != 1 || is_everyday || (!is_direct && !known_[sources[0].step].is_percent)) {
    Doubt doubt{key,
                say({sources.empty() ? "example.from-nowhere" : "example.which-number",
                     {{"number", to_text(number)}, {"line", std::to_string(line_)}}}),
                {},
                chosen};
    for (const Source& source : sources)
      doubt.options.emplace_back(std::to_string(doubt.options.size()), source.described);
    doubt.options.emplace_back("constant", say({"example.a-constant"}));
    chosen = settle(std::move(doubt), choices_, read_.doubts);
  }
  if (chosen == "constant") return number;
  const Source& source = sources.at(std::stoul(chosen));
  ++read_.uses[source.step];
  return source.formula;
}

}  // namespace misstep
