#include "importing/stack/workings.hpp"

#include <fmt/format.h>

#include <numeric>

#include "base/random.hpp"
#include "importing/dialect.hpp"
#include "importing/skip.hpp"
#include "math/arrays.hpp"
#include "math/complex.hpp"
#include "math/doubles.hpp"
#include "math/formula_parser.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"

namespace misstep::importing {
namespace {

constexpr std::size_t sampled_draws = 40;
constexpr std::size_t shown_draws = 4;

bool is_finite(std::complex<double> value) { return std::isfinite(std::abs(value)); }

Expr bound(Expr formula, const Letters& letters) {
  for_each_node(formula, [](Expr& part) { part.op = part.op == Op::Local ? Op::Name : part.op; });
  try {
    bind_names(formula, {}, letters);
  } catch (const FormulaError& error) {
    throw Skip("unread-formula", {{"text", error.what()}});
  }
  return formula;
}

}  // namespace

Expr Workings::call_of_step(int step) const {
  Expr call = named(Op::Step, "", step);
  for (const std::string& name : steps_[step].parameters) call.args.push_back(letter(name));
  return call;
}

bool Workings::is_plain_call(const Expr& formula) const {
  return formula.op == Op::Step && same_form(formula, call_of_step(formula.slot));
}

bool Workings::is_random(const Expr& formula) const {
  return any_node(formula,
                  [this](const Expr& part) { return part.op == Op::Step && entries_[part.slot].random; });
}

Expr Workings::add(Entry entry, const Letters& letters, Expr bound_formula) {
  constexpr std::size_t most = 2000;
  if (entries_.size() >= most) throw Skip("too-long");
  if (letters.size() > max_parameters) throw Skip("many-letters");
  entries_.push_back(std::move(entry));
  steps_.push_back({"", letters, std::move(bound_formula)});
  return call_of_step(static_cast<int>(steps_.size()) - 1);
}

Expr Workings::add_given(std::vector<double> values, std::size_t count) {
  std::vector<Expr> numbers;
  for (std::size_t i = 0; i < count; ++i)
    numbers.push_back(named(Op::Given, "", static_cast<int>(numbers_ + i)));
  draws_.clear();
  return add({.random = true,
              .values = std::move(values),
              .first = std::exchange(numbers_, numbers_ + count),
              .count = count},
             {}, count == 1 ? numbers[0] : list_of(numbers));
}

Expr Workings::draw(std::vector<double> values) {
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  if (values.empty()) throw Skip("no-variant");
  return values.size() == 1 ? literal(values[0]) : add_given(std::move(values), 1);
}

std::vector<Expr> Workings::draw_places(std::size_t count, std::size_t among) {
  if (count == 0 || count > among) throw Skip("no-variant");
  std::vector<double> places(among);
  std::iota(places.begin(), places.end(), 1);
  if (count == 1) return {draw(std::move(places))};
  const Expr list = add_given(std::move(places), count);
  std::vector<Expr> drawn;
  for (std::size_t i = 1; i <= count; ++i)
    drawn.push_back(node(Op::Item, list, literal(static_cast<double>(i))));
  return drawn;
}

Expr Workings::column_of(const Expr& place, std::vector<std::string> words) {
  if (place.op != Op::Step || entries_[place.slot].count != 1) throw Skip("random-words");
  Expr column = add({.formula = place, .wanted = "words", .random = true, .table = place.slot}, {}, place);
  entries_[place.slot].columns.emplace_back(name_of_step(column.slot), std::move(words));
  return column;
}

void Workings::require(Expr condition) {
  if (std::ranges::any_of(requirements_, [&](const Expr& other) { return same_form(other, condition); }))
    return;
  requirements_.push_back(std::move(condition));
  draws_.clear();
}

bool Workings::fold_into(const Expr& given, const Expr& formula, bool inexact) {
  Entry& entry = entries_[given.slot];
  const auto is_it = [&](const Expr& part) { return part.op == Op::Step && part.slot == given.slot; };
  if (std::ranges::any_of(requirements_, [&](const Expr& each) { return any_node(each, is_it); }))
    return false;
  const Expr folded = bound(formula, {});
  std::vector<double> numbers(numbers_);
  std::set<double> values;
  for (const double value : entry.values) {
    numbers[entry.first] = value;
    const double exact = evaluate(folded, {steps_, numbers, {}});
    if (!std::isfinite(exact)) return false;
    const double plain = inexact ? round_to_digits(exact, 9) : std::round(exact);
    if (!nearly_equal(exact, plain, 1e-13) || std::abs(plain) > 1e15) return false;
    values.insert(plain + 0.0);
  }
  entry.values.assign(values.begin(), values.end());
  draws_.clear();
  return true;
}

Expr Workings::define(Expr formula, const std::string& bound_letter) {
  Letters letters = letters_of(formula);
  std::erase(letters, bound_letter);
  for (int step = 0; step < std::ssize(entries_); ++step) {
    if (entries_[step].wanted.empty() && entries_[step].count == 0 &&
        same_form(entries_[step].formula, formula))
      return call_of_step(step);
  }
  Expr for_evaluator = bound(formula, letters);
  const bool random = is_random(formula);
  return add({.formula = std::move(formula), .random = random}, letters, std::move(for_evaluator));
}

Expr Workings::name(const std::string& wanted, Expr formula, bool held) {
  for (int step = 0; step < std::ssize(entries_); ++step) {
    const Entry& entry = entries_[step];
    if (entry.wanted == wanted && entry.held == held && entry.count == 0 && same_form(entry.formula, formula))
      return call_of_step(step);
  }
  Expr call = is_plain_call(formula) ? std::move(formula) : define(std::move(formula));
  if (Entry& entry = entries_[call.slot]; entry.wanted.empty()) {
    entry.wanted = wanted;
    entry.held = held && entry.count == 0 && entry.formula.op != Op::Name;
  }
  return call;
}

std::optional<double> Workings::constant(const Expr& formula) {
  if (has_op(formula, Op::Local) || is_random(formula)) return std::nullopt;
  const double value = evaluate(bound(formula, {}), {steps_, {}, {}});
  return std::isnan(value) ? std::nullopt : std::optional(value);
}

const std::vector<std::vector<double>>& Workings::draws() {
  constexpr int most_tries = 4000;
  if (!draws_.empty()) return draws_;
  const Expr wanted = bound(joined(Op::And, requirements_, 1), {});
  Random random(1);
  for (int tried = 0; tried < most_tries && draws_.size() < (numbers_ == 0 ? 2 * shown_draws : sampled_draws);
       ++tried) {
    Budget::spend(static_cast<Effort>(entries_.size()));
    std::vector<double> numbers;
    for (const Entry& entry : entries_) {
      while (numbers.size() < entry.first + entry.count) {
        const double value = entry.values[random.below(entry.values.size())];
        if (!contains(std::span(numbers).subspan(entry.first), value)) numbers.push_back(value);
      }
    }
    if (evaluate(wanted, {steps_, numbers, {}}) == 1) draws_.push_back(std::move(numbers));
  }
  if (draws_.empty()) throw Skip("no-variant");
  return draws_;
}

Workings::Samples Workings::samples(const Expr& formula) {
  const Letters letters = letters_of(formula);
  const Expr ready = bound(formula, letters);
  Samples values;
  for (const std::vector<double>& numbers : draws()) {
    std::vector<double> point;
    for (const std::string& name : letters) point.push_back(0.2 + 2 * Random(values.size(), name).fraction());
    const Scope scope{steps_, numbers, {}};
    const double real = evaluate(ready, scope, point);
    values.push_back(std::isnan(real) ? complex_value(expanded(ready, scope), scope, point) : real);
  }
  return values;
}

double Workings::agreement(const Expr& a, const Expr& b) {
  if (same_form(a, b)) return 1;
  const Samples left = samples(a);
  const Samples right = samples(b);
  double compared = 0;
  double agreed = 0;
  for (std::size_t i = 0; i < left.size(); ++i) {
    if (!is_finite(left[i]) && !is_finite(right[i]) && left[i] != right[i]) continue;
    ++compared;
    agreed += left[i] == right[i] || (is_finite(left[i] - right[i]) &&
                                      std::abs(left[i] - right[i]) <= 1e-10 * std::abs(left[i]) + 1e-13)
                  ? 1
                  : 0;
  }
  return compared > 0 ? agreed / compared : 0;
}

std::vector<Expr> Workings::appearances(const Expr& formula) {
  const Expr ready = bound(formula, letters_of(formula));
  std::vector<Expr> shown;
  for (const std::vector<double>& numbers :
       std::span(draws()).first(is_random(formula) ? std::min(shown_draws, draws().size()) : 1))
    shown.push_back(written_out(ready, {steps_, numbers, {}}));
  return shown;
}

Expr Workings::simplified(Expr formula) {
  const bool is_recast =
      formula.op == Op::Name && contains(split("simplify expand factor together", ' '), formula.name);
  if (!has_op(formula, Op::Local) || is_recast ||
      (is_plain_call(formula) && !entries_[formula.slot].held && !entries_[formula.slot].wanted.empty()))
    return formula;
  Expr shorter = called("simplify", {formula});
  try {
    const Budget budget(comparing_effort);
    const std::vector<Expr> before = appearances(formula);
    const std::vector<Expr> after = appearances(shorter);
    const auto is_no_longer = [](const Expr& a, const Expr& b) { return size_of(a) <= size_of(b); };
    return std::ranges::equal(before, after, is_no_longer) ? std::move(formula) : std::move(shorter);
  } catch (const OverBudget&) {
    return formula;
  }
}

bool Workings::has_behind(const Expr& formula, const std::function<bool(const Expr&)>& holds) const {
  std::set<int> seen;
  const std::function<bool(const Expr&)> reaches = [&](const Expr& part) {
    return holds(part) || (part.op == Op::Step && seen.insert(part.slot).second &&
                           any_node(entries_[part.slot].formula, reaches));
  };
  return any_node(formula, reaches);
}

Expr Workings::opened(Expr formula, const std::function<bool(int)>& opens) const {
  for_each_node(formula, [&](Expr& part) {
    Budget::spend(copying_effort);
    if (is_plain_call(part) && entries_[part.slot].count == 0 && entries_[part.slot].table < 0 &&
        opens(part.slot))
      part = opened(entries_[part.slot].formula, opens);
  });
  if (size_of(formula) > max_nodes) throw Skip("too-long");
  return formula;
}

Expr Workings::written_for(const Expr& formula, const Numbers& given) {
  std::vector<double> numbers = draws().front();
  for (const Entry& entry : entries_) {
    for (std::size_t i = 0; i < entry.count; ++i) {
      const auto found = given.find(entry.count == 1 ? entry.name : fmt::format("{}[{}]", entry.name, i + 1));
      if (found != given.end()) numbers[entry.first + i] = found->second;
    }
  }
  return written_out(bound(formula, letters_of(formula)), {steps_, numbers, {}});
}

void Workings::reserve(const std::string& letter_name) {
  if (!taken_.insert(letter_name).second && std::ranges::count(entries_, letter_name, &Entry::name) > 0)
    throw Skip("unread-formula", {{"text", letter_name}});
}

const std::string& Workings::name_of_step(int step) {
  Entry& entry = entries_[step];
  const std::string stem = !entry.wanted.empty() ? entry.wanted : entry.count > 0 ? "drawn" : "step";
  if (entry.name.empty()) entry.name = free_name(stem, taken_);
  return entry.name;
}

std::string Workings::text_of(const Expr& formula, bool stated) {
  Expr written = opened(formula, [this](int step) { return entries_[step].wanted.empty(); });
  for_each_node(written, [&](Expr& part) {
    if (part.op == Op::Name && part.name == "simplify" && !has_op(part, Op::Local)) part = Expr(part.args[0]);
    if (part.op != Op::Step) return;
    part.name = name_of_step(part.slot);
    Entry& entry = entries_[part.slot];
    const bool is_newly_stated = stated && !std::exchange(entry.stated, true);
    if (used.insert(part.slot).second || is_newly_stated) text_of(entry.formula, stated);
  });
  return to_formula(written);
}

GivenSketch Workings::given_of(const Entry& entry, std::span<const double> numbers) {
  constexpr std::size_t most_listed = 4;
  const std::vector<double>& values = entry.values;
  GivenSketch given{.name = entry.name,
                    .value = {numbers.begin() + entry.first, numbers.begin() + entry.first + entry.count},
                    .columns = entry.columns};
  double stride = HUGE_VAL;
  for (std::size_t i = 1; i < values.size(); ++i)
    stride = std::min(stride, round_to_digits(values[i] - values[i - 1], 7));
  const double strides = std::round((values.back() - values.front()) / stride);
  std::vector<double> gaps;
  for (int i = 0; i <= strides && gaps.size() <= most_listed; ++i) {
    const double value = round_to_digits(values.front() + i * stride, 12);
    if (!std::ranges::binary_search(values, std::abs(value) < stride * 1e-9 ? 0 : value))
      gaps.push_back(std::abs(value) < stride * 1e-9 ? 0 : value);
  }
  const bool is_range = values.size() > 2 && gaps.size() <= most_listed && 2 * gaps.size() < values.size() &&
                        strides + 1 == static_cast<double>(values.size() + gaps.size());
  if (is_range)
    std::tie(given.from, given.to, given.by, given.except) =
        std::tie(values.front(), values.back(), stride, gaps);
  if (!is_range) given.choices = values;
  return given;
}

void Workings::write(Sketch& sketch) {
  const auto bears_on_the_rest = [this](const Expr& condition) {
    return has_behind(condition, [this](const Expr& part) {
      return part.op == Op::Step && entries_[part.slot].random && used.contains(part.slot);
    });
  };
  for (std::size_t i = requirements_.size(); i-- > 0;) {
    if (bears_on_the_rest(requirements_[i]))
      sketch.requirements.insert(sketch.requirements.begin(), text_of(requirements_[i]));
  }
  for (const int step : used) {
    const Entry& entry = entries_[step];
    const Letters& letters = steps_[step].parameters;
    const bool is_numeral =
        (entry.formula.op == Op::Negate ? entry.formula.args[0] : entry.formula).op == Op::Number;
    if (entry.count > 0) {
      sketch.givens.push_back(given_of(entry, draws().front()));
    } else if (is_numeral && entry.stated) {
      sketch.givens.push_back({entry.name, {evaluate(entry.formula)}});
    } else if (entry.table < 0) {
      sketch.steps.emplace_back(
          letters.empty() ? entry.name : fmt::format("{}({})", entry.name, fmt::join(letters, ", ")),
          text_of(entry.formula));
    }
  }
}

}  // namespace misstep::importing
