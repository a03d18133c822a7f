#include <cmath>

#include "importing/skip.hpp"
#include "importing/stack/maxima.hpp"

namespace misstep::importing {
namespace {

Value drawn_from(std::vector<double> values, bool inexact, Workings& workings) {
  Expr given = workings.draw(std::move(values));
  const bool fresh = given.op == Op::Step;
  return {.formula = std::move(given), .inexact = inexact, .fresh = fresh};
}

std::vector<double> all_between(double from, double to, double stride) {
  constexpr double most = 100'000;
  const double strides = std::floor((to - from) / stride + 1e-9);
  if (!(strides >= 0 && strides < most)) throw Skip("no-variant");
  std::vector<double> values;
  for (int i = 0; i <= strides; ++i)
    values.push_back(
        std::abs(from + i * stride) < std::abs(stride) * 1e-9 ? 0 : round_to_digits(from + i * stride, 12));
  return values;
}

/// A bound that depends on the draw becomes the widest range that it has, and a requirement.
Value whole_between(const Value& from, const Value& to, const std::vector<Value>& excepted,
                    Workings& workings) {
  const auto extreme = [&](const Value& bound, double sign) {
    double farthest = -HUGE_VAL;
    for (const std::complex<double> sample : workings.samples(scalar_of(bound)))
      farthest = std::max(farthest, sign * sample.real());
    if (has_op(bound.formula, Op::Local) || !(std::abs(farthest - std::round(farthest)) < 1e-9))
      throw Skip("no-variant");
    return sign * std::round(farthest);
  };
  std::vector<double> values = all_between(extreme(from, -1), extreme(to, 1), 1);
  std::vector<std::pair<Op, Expr>> limits{{Op::GreaterEqual, from.formula}, {Op::LessEqual, to.formula}};
  for (const Value& each : excepted) {
    limits.emplace_back(Op::NotEqual, scalar_of(each));
    if (const std::optional<double> fixed = workings.constant(each.formula)) std::erase(values, *fixed);
  }
  Value drawn = drawn_from(std::move(values), false, workings);
  for (const auto& [comparison, limit] : limits) {
    if (!workings.constant(limit) && !has_op(limit, Op::Local))
      workings.require(node(comparison, drawn.formula, limit));
  }
  return drawn;
}

bool is_letter_value(const Value& value) {
  return value.type == Value::Formula && value.formula.op == Op::Local;
}

/// The formulas here have their letters for good.
bool keeps_first_letters(const std::vector<Value>& among, In in) {
  if (!std::ranges::all_of(among, is_letter_value)) return false;
  if (among.size() > 1) in.maxima.sketch->notes.insert("fixed-letter");
  return true;
}

Value one_of(const std::vector<Value>& among, In in) {
  if (among.empty()) throw Skip("no-variant");
  if (keeps_first_letters(among, in)) return among[0];
  std::vector<double> values;
  for (const Value& each : among) {
    const bool is_plain = each.type == Value::Formula && !any_node(each.formula, [](const Expr& part) {
                            return part.op != Op::Number && part.op != Op::Negate;
                          });
    if (is_plain) values.push_back(in.maxima.fixed_number(each));
  }
  if (values.size() == among.size())
    return drawn_from(std::move(values), std::ranges::any_of(among, &Value::inexact), in.workings);
  return among.size() == 1 ? among[0]
                           : picked(in.workings.draw_places(1, among.size())[0], among, in.workings);
}

Value any_of(In in) {
  constexpr double float_steps = 1000;
  if (in[0].type == Value::Matrix)
    return entry_by_entry(in[0],
                          [&](const Value& entry) { return any_of({in.maxima, in.workings, {entry}}); });
  if (in[0].has_items()) return one_of(in[0].items, in);
  if (!in[0].inexact)
    return whole_between(number_value(0), combined(Op::Subtract, in[0], number_value(1)), {}, in.workings);
  const double bound = in.maxima.fixed_number(in[0]);
  return drawn_from(all_between(0, bound - bound / float_steps, bound / float_steps), true, in.workings);
}

Value in_steps(In in) {
  const Value stride = in.all.size() > 2 ? in[2] : number_value(1);
  const bool inexact = std::ranges::any_of(in.all, &Value::inexact);
  const auto [from, to] =
      std::pair(in.workings.constant(scalar_of(in[0])), in.workings.constant(scalar_of(in[1])));
  const double by = in.maxima.fixed_number(stride);
  const bool is_whole = by == std::round(by) && (!from || *from == std::round(*from));
  if (from && to && (inexact || is_whole))
    return drawn_from(all_between(*from, *to, by), inexact, in.workings);
  if (by == 1 && is_whole) return whole_between(in[0], in[1], {}, in.workings);
  const Value strides = formula_value(
      node(Op::Floor, combined(Op::Divide, combined(Op::Subtract, in[1], in[0]), stride).formula));
  return combined(Op::Add, in[0],
                  combined(Op::Multiply, stride, whole_between(number_value(0), strides, {}, in.workings)));
}

Value selection(const std::vector<Value>& among, std::size_t count, In in) {
  if (count > among.size()) throw Skip("no-variant");
  if (count == 0 || keeps_first_letters(among, in))
    return list_value({among.begin(), among.begin() + static_cast<std::ptrdiff_t>(count)});
  const auto is_option = [](const Value& each) {
    return each.items.size() > 1 && each.items[1].type == Value::Truth;
  };
  if (count == among.size() && std::ranges::all_of(among, is_option)) {
    Value options = list_value(among);
    options.unordered = true;
    return options;
  }
  std::vector<Value> chosen;
  for (const Expr& place : in.workings.draw_places(count, among.size()))
    chosen.push_back(picked(place, among, in.workings));
  return list_value(std::move(chosen));
}

}  // namespace

const BuiltIns& random_built_ins() {
  static const BuiltIns all{
      {"rand/1", any_of},
      {"rand_with_step/3", in_steps},
      {"rand_range/2", in_steps},
      {"rand_range/3", in_steps},
      {"rand_with_prohib/3", [](In in) { return whole_between(in[0], in[1], items_of(in[2]), in.workings); }},
      {"rand_selection/2",
       [](In in) { return selection(items_of(in[0]), in.maxima.fixed_count(in[1]), in); }},
      {"random_permutation/1", [](In in) { return selection(items_of(in[0]), in[0].items.size(), in); }},
  };
  return all;
}

}  // namespace misstep::importing
