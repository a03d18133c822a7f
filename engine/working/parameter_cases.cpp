#include "working/parameter_cases.hpp"

#include "math/real_set.hpp"

namespace misstep {
namespace {

/// Of a set with ends: each that it has, and two arbitrary places in each of its stretches. They are
/// fractions, since a decimal would count as rounded.
std::vector<Expr> values_from(const RealSet& set) {
  std::vector<Expr> values;
  for (std::size_t i = 0; i <= set.ends.size(); ++i) {
    const bool is_top = i == set.ends.size();
    if (!is_top && set.has_end(i)) values.push_back(set.ends[i]);
    if (!set.has_gap(i)) continue;
    const Expr& from = set.ends[is_top ? i - 1 : i];
    const Expr reach = is_top ? literal(8) : i == 0 ? literal(-8) : node(Op::Subtract, set.ends[i - 1], from);
    for (const double share : {7, 83})
      values.push_back(node(Op::Add, from, times(reach, over(literal(share), literal(97)))));
  }
  return values;
}

}  // namespace

std::optional<Expr> ParameterCases::supposed_by(const Line& line, const Expr& origin,
                                                std::span<const Readings> later) const {
  const Expr& range = line.supposed ? *line.supposed : line.formula;
  const std::vector<int> letters = letters_of(range);
  const bool is_heading = same_form(range, line.formula);
  if (line.type != Line::Condition || letters.size() != 1 || !uses(origin, letters[0]) || is_system(origin) ||
      letters_of(origin).size() < 2 || (is_heading && std::ranges::all_of(later, &Readings::empty)))
    return std::nullopt;
  const bool is_open = std::ranges::count(following_->assumed, letters[0], &Assumption::slot) > 0;
  const auto solves_for_another = [&](const Readings& each) {
    const std::optional<int> solved = each.empty() ? std::nullopt : letter_isolated_by(each[0].formula);
    return solved && solved != letters[0] && uses(origin, *solved);
  };
  const bool is_parameter = following_->unknown.value_or(letters[0]) != letters[0] ||
                            std::ranges::any_of(later, solves_for_another);
  const bool is_case =
      line.supposed || (is_solved(range) && (is_open || (is_parameter && !is_equations(range))));
  return is_case && !solve(range, letters[0]).ends.empty() ? std::optional(range) : std::nullopt;
}

Line ParameterCases::suppose(const Expr& range, const Line& above) {
  const int slot = letters_of(range).at(0);
  const RealSet allowed = solve(range, slot);
  std::vector<Assumption>& assumed = following_->assumed;
  const std::size_t depth = std::ranges::find(assumed, slot, &Assumption::slot) - assumed.begin();
  Case begun{depth < open_.size() ? open_[depth].divided : above, allowed.is_finite()};
  assumed.resize(depth);
  open_.resize(depth);
  assumed.push_back({slot, values_from(allowed)});
  return open_.emplace_back(std::move(begun)).divided;
}

bool ParameterCases::is_special() const { return std::ranges::any_of(open_, &Case::is_special); }

}  // namespace misstep
