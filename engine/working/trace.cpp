#include "working/trace.hpp"

#include "base/strings.hpp"
#include "grading/giveaway.hpp"
#include "math/arrays.hpp"

namespace misstep {
namespace {

/// Arithmetic that notes the value of every step on the way.
struct Noting : Doubles {
  std::vector<std::pair<int, double>> steps;
  void note_step(int step, double value) { steps.emplace_back(step, value); }
};

}  // namespace

std::vector<std::pair<int, double>> steps_on_the_way(const Question& part, const Scope& scope) {
  Evaluator<Noting> evaluator(scope);
  for (const Expr& component : part.answer) evaluator(component);
  return std::move(evaluator.arithmetic().steps);
}

bool stands_for(const Expr& written, double value) {
  const double typed = evaluate(written);
  return nearly_equal(typed, value, 2e-3) ||
         (nearly_equal(typed, value, 0.03) && is_written_as(value, written));
}

Trace::Trace(std::span<const std::string> lines, const Variant& variant, const Question& part)
    : variant_(variant), right_(steps_on_the_way(part, variant.scope())), stated_(variant.given) {
  for (const Text* text : {&variant.problem().statement, &part.ask}) {
    for (const double number : numbers_in(fill(*text, variant.scope()).in(Lang::En)))
      stated_.push_back(number);
  }
  for (const std::string& line : lines) add_line(line);
}

std::vector<int> Trace::reached() const {
  std::vector<int> steps;
  for (const Outcome& outcome : outcomes_) {
    if (outcome.false_from != nullptr) break;
    const auto step = std::ranges::find_if(right_, [&](const auto& each) {
      const bool is_working = each.first >= static_cast<int>(variant_.problem().stated) &&
                              variant_.problem().steps[each.first].parameters.empty();
      return is_working && stands_for(outcome.written(), each.second) && !contains(steps, each.first);
    });
    if (step != right_.end()) steps.push_back(step->first);
  }
  return steps;
}

void Trace::add_line(const std::string& text) {
  SumsLine line = read_sums(text);
  LineMark mark = trim(text).empty() ? LineMark::Blank : LineMark::Unread;
  bool all_checked = !line.has_unread;
  const std::size_t first = outcomes_.size();
  for (Reckoning& sum : line.sums) {
    Outcome& outcome = outcomes_.emplace_back(Outcome{marks_.size(), std::move(sum)});
    for (std::size_t i = 0; i + 1 < outcome.sum.size(); ++i) {
      const Equality equality = equality_of(outcome.sum[i], outcome.sum[i + 1],
                                            [this](const Expr& number) { return may_be_rounded(number); });
      if (equality == Equality::Fails && outcome.false_from == nullptr) outcome.false_from = &outcome.sum[i];
      if (equality == Equality::RunsOn) mark = LineMark::RunsOn;
      all_checked = all_checked && equality != Equality::Unknown;
    }
    trace(outcome);
    // A value that is only stated is checked by being one that belongs.
    all_checked =
        all_checked && (outcome.sum.size() > 1 || (outcome.strays.empty() && !outcome.is_calculated()) ||
                        is_right(outcome.written()));
  }
  const auto own = std::span(outcomes_).subspan(first);
  marks_.push_back(std::ranges::any_of(own, &Outcome::false_from)            ? LineMark::Wrong
                   : mark == LineMark::Unread && all_checked && !own.empty() ? LineMark::Sound
                                                                             : mark);
}

bool Trace::may_be_rounded(const Expr& number) const {
  const auto is_it = [&](double value) { return nearly_equal(std::abs(value), number.number.value); };
  const auto gives_it = [&](double given) {
    return std::ranges::any_of(std::array{given, given / 100, 1 + given / 100, 1 - given / 100}, is_it);
  };
  if (std::ranges::any_of(stated_, gives_it)) return false;
  for (const Outcome& outcome : std::span(outcomes_).first(outcomes_.size() - 1)) {
    if (!outcome.is_calculated() || !is_it(outcome.value())) continue;
    if (!is_it(outcome.sum.front().value)) return outcome.false_from == nullptr;
    if (!has_decimal(outcome.sum.front().bare)) return false;
  }
  const auto is_its_value = [&](const auto& step) { return is_it(step.second); };
  return (number.number.exponent < 0 || number.number.exponent > 6) &&
         std::ranges::none_of(right_, is_its_value);
}

bool Trace::is_partly_right(const Expr& written) const {
  return std::ranges::any_of(right_, [&](const auto& step) {
    const Expr& formula = variant_.problem().steps[step.first].formula;
    return !has_op(formula, Op::Local) && any_node(formula, [&](const Expr& part) {
      return part.args.size() == 2 && !is_list(part) && stands_for(written, evaluate(part, variant_.scope()));
    });
  });
}

bool Trace::is_right(const Expr& written) const {
  return std::ranges::any_of(right_, [&](const auto& step) { return stands_for(written, step.second); });
}

bool Trace::is_plain(double number) const {
  static constexpr std::array constants{0.0,   0.5,   1.0,    2.0, 3.0,  4.0, 12.0, 24.0,  60.0,
                                        180.0, 360.0, 3600.0, 3.6, 3.14, 9.8, 9.81, 273.0, 273.15};
  const auto but_for_tens = [number](double known) {
    const double tens = std::log10(number / std::abs(known));
    return std::abs(tens - std::round(tens)) < 1e-9;
  };
  return contains(constants, number) || but_for_tens(1) || std::ranges::any_of(stated_, but_for_tens);
}

std::optional<std::set<std::size_t>> Trace::source_of(const Expr& number, std::size_t before) const {
  const auto gives = [&](double value) { return stands_for(number, std::abs(value)); };
  for (std::size_t i = before; i-- > 0;) {
    if (gives(outcomes_[i].value())) return std::set{i};
  }
  if (std::ranges::any_of(stated_, gives)) return std::nullopt;
  for (std::size_t i = before; i-- > 0;) {
    const double a = outcomes_[i].value();
    if (std::ranges::any_of(std::array{a * a, std::sqrt(a), 1 / a, 2 * a, a / 2, 100 * a, a / 100}, gives))
      return std::set{i};
    const auto combines = [&](double b) {
      return std::ranges::any_of(std::array{a + b, a - b, a * b, a / b, b / a}, gives);
    };
    for (std::size_t j = i; j-- > 0;) {
      if (combines(outcomes_[j].value())) return std::set{i, j};
    }
    if (!is_right(number) && std::ranges::any_of(variant_.given, combines)) return std::set{i};
    // The 990 who are left after 1000 × 0.01 = 10.
    const Expr& calculation = outcomes_[i].sum.front().bare;
    if (calculation.op == Op::Multiply &&
        nearly_equal(evaluate(calculation.args[0]) - a, number.number.value))
      return std::set{i};
  }
  return std::nullopt;
}

void Trace::trace(Outcome& outcome) const {
  for_each_node(outcome.sum.front().bare, [&](const Expr& part) {
    if (part.op != Op::Number) return;
    if (const auto source = source_of(part, outcomes_.size() - 1)) {
      outcome.rests_on.insert(source->begin(), source->end());
    } else if (!is_plain(part.number.value) && !is_right(part)) {
      outcome.strays.push_back(&part);
    }
  });
}

std::set<std::size_t> Trace::feeding_into(const Answer& answer) const {
  std::set<std::size_t> feeding;
  for (const Component& component : answer.components) {
    if (!std::isnormal(component.nearest)) continue;
    const Expr size = literal(round_to_digits(
        std::abs(component.nearest), component.precision.digits > 0 ? component.precision.digits : 9));
    if (auto source = source_of(size, outcomes_.size())) feeding.merge(*source);
  }
  for (std::size_t i = outcomes_.size(); i-- > 0;) {
    if (feeding.contains(i)) feeding.insert(outcomes_[i].rests_on.begin(), outcomes_[i].rests_on.end());
  }
  return feeding;
}

bool Trace::draws_on(std::size_t index, const Expr& number) const {
  std::set<std::size_t> sources{index};
  for (std::size_t i = index + 1; i-- > 0;) {
    if (!sources.contains(i)) continue;
    if (any_node(outcomes_[i].sum.front().bare, [&](const Expr& part) {
          return part.op == Op::Number && stands_for(part, number.number.value);
        }))
      return true;
    sources.insert(outcomes_[i].rests_on.begin(), outcomes_[i].rests_on.end());
  }
  return false;
}

}  // namespace misstep
