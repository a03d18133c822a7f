#include "authoring/number_sources.hpp"

#include <fmt/format.h>
#include <utility>

#include "authoring/stated_numbers.hpp"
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

/// 22/7, or a product that ends in it.
bool is_school_pi(const Expr& formula) {
  if (formula.op != Op::Divide || !same_form(formula.args[1], literal(7))) return false;
  return same_form(formula.args[0].op == Op::Multiply ? formula.args[0].args[1] : formula.args[0],
                   literal(22));
}

/// How strongly the number stands as a constant does: from 0, through a * 2 and a / 2, to x^2, 1/2 and 1 - p.
int constancy_of(const Expr& number, const Expr* parent) {
  if (parent == nullptr || parent->args.size() != 2) return 0;
  const double value = number.number.value;
  const bool is_second = &number == &parent->args[1];
  const bool is_under_one =
      parent->op == Op::Divide && is_second && parent->args[0].number.value == 1 && value == 2;
  if (value == 1 || is_under_one || (parent->op == Op::Power && (is_second || value == 10))) return 3;
  if (!is_product(*parent) || !contains(everyday_constants, value) || (!is_second && value > 2)) return 0;
  return parent->op == Op::Divide ? 2 : 1;
}

void list_numbers(const Expr& formula, const Expr* parent, std::multimap<double, int>& occurrences) {
  if (formula.op == Op::Number) occurrences.emplace(formula.number.value, constancy_of(formula, parent));
  if (is_power_of_unit(formula)) return;
  for (const Expr& arg : formula.args) list_numbers(arg, &formula, occurrences);
}

/// The -17 of -17 / 4 comes back as -(-step / 4).
void cancel_signs(Expr& negation) {
  Expr* first = negation.args.data();
  while (is_product(*first)) first = first->args.data();
  if (first->op != Op::Negate) return;
  *first = Expr(first->args[0]);
  negation = Expr(negation.args[0]);
}

}  // namespace

NumberSources::NumberSources(const std::vector<KnownValue>& known, std::span<const Expr* const> calculations,
                             const Choices& choices, WorkedLines& read)
    : known_(known), choices_(choices), read_(read) {
  for (const Expr* calculation : calculations) list_numbers(*calculation, nullptr, occurrences_);
}

Expr NumberSources::traced(Expr calculation, std::size_t line) {
  if (std::exchange(line_, line) != line) in_line_.clear();
  trace(calculation, nullptr);
  return calculation;
}

void NumberSources::trace(Expr& formula, const Expr* parent) {
  if (formula.op == Op::Number) {
    formula = source_of(formula, constancy_of(formula, parent));
    return;
  }
  if (is_power_of_unit(formula) || trace_fraction(formula)) return;
  for (Expr& arg : formula.args) trace(arg, &formula);
  if (formula.op == Op::Negate) cancel_signs(formula);
}

/// A result that was left as 5/12 comes back so, or as 12/5.
bool NumberSources::trace_fraction(Expr& formula) {
  if (is_school_pi(formula) && as_it_stands(literal(22)).empty()) {
    if (Expr& top = formula.args[0]; top.op == Op::Multiply) trace(top.args[0], &top);
    return true;
  }
  if (formula.op != Op::Divide || formula.args[0].op != Op::Number || formula.args[1].op != Op::Number)
    return false;
  for (std::size_t i = read_.worked.size(); i-- > 0;) {
    const Expr& written = read_.worked[i].written;
    const bool is_upturned = same_form(written, node(Op::Divide, formula.args[1], formula.args[0]));
    if (!is_upturned && !same_form(written, formula)) continue;
    const Expr step = call_of(read_.steps, static_cast<int>(known_.size() + i));
    formula = is_upturned ? node(Op::Divide, literal(1), step) : step;
    ++read_.uses[step.slot];
    return true;
  }
  return false;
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
      if (!occurrences_.contains(known_[i].value) && !known_[i].is_percent && (factor != 2 || value > 2))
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

Expr NumberSources::source_of(const Expr& number, int constancy) {
  const double value = number.number.value;
  const std::size_t nth = ++in_line_[value];
  const std::string key = fmt::format("number:{}:{}:{}", line_, value, nth);
  std::vector<Source> sources = as_it_stands(number);
  const bool is_direct = !sources.empty();
  const bool is_count = value > 2 && std::ranges::any_of(known_, [&](const KnownValue& each) {
                          return static_cast<double>(each.list_length) == value;
                        });
  if (!is_direct && !is_count && constancy < 3) sources = changed_in_the_head(value);
  if (sources.empty() && (constancy > 0 || is_count || value == 0 || is_constant_of_nature(value) ||
                          contains(everyday_constants, value)))
    return number;
  read_.has_unsourced = read_.has_unsourced || sources.empty();
  const auto least_used =
      std::ranges::min_element(sources, {}, [&](const Source& source) { return read_.uses[source.step]; });
  // Its sources go first to those of its kind that look less like a constant.
  const auto [first, last] = occurrences_.equal_range(value);
  const auto ahead = std::count_if(first, last, [&](const auto& other) { return other.second < constancy; });
  // A small number that comes again may count something: the sides of a square, or the items of a list.
  const bool is_reused = !sources.empty() && read_.uses[least_used->step] > 0;
  const bool may_count = !sources.empty() &&
                         (is_reused || std::distance(first, last) > std::ssize(sources)) && value <= 12 &&
                         value == std::round(value) && least_used->step < std::ssize(known_);
  const bool is_constant = sources.empty() || (constancy > 0 && ahead >= std::ssize(sources)) ||
                           ((constancy > 1 || is_count) && is_reused);
  std::string chosen = is_constant ? "constant" : std::to_string(least_used - sources.begin());
  if (sources.size() != 1 || constancy > 0 || may_count ||
      (!is_direct && !known_[sources[0].step].is_percent)) {
    Doubt doubt{key,
                say({sources.empty() ? "example.from-nowhere" : "example.which-number",
                     {{"number", to_text(number) + (nth > 1 ? fmt::format(" (#{})", nth) : "")},
                      {"line", std::to_string(line_)}}}),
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
