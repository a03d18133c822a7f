#include "working/line_slip.hpp"

#include <functional>
#include "answer/digits.hpp"
#include "base/strings.hpp"
#include "math/doubles.hpp"
#include "math/print.hpp"
#include "math/real_set.hpp"
#include "working/line.hpp"
#include "working/line_edits.hpp"

namespace misstep {
namespace {

constexpr std::size_t sample_count = 4;
using Samples = std::array<double, sample_count>;

/// A line in doubles, which is how hundreds of edits are tried in a millisecond. An expression is its left
/// side, and equations joined by "or" are the product of their gaps.
struct Sampled {
  Samples left{}, right{};

  [[nodiscard]] Samples gap() const {
    Samples gaps{};
    std::ranges::transform(left, right, gaps.begin(), std::minus{});
    return gaps;
  }
};

class Sampler {
 public:
  explicit Sampler(std::size_t letters) {
    for (std::size_t i = 0; i < sample_count; ++i) {
      for (std::size_t slot = 0; slot < letters; ++slot)
        points_[i].push_back(
            1.1 +
            std::fmod(2.713 * static_cast<double>(i + 1) + 4.177 * static_cast<double>(slot * (i + 2)), 9.3));
    }
  }

  /// Whether a comparison has its root where a solved line has, but for that one's rounding.
  bool has_root_of(const Expr& solved, const Expr& comparison) {
    const std::optional<Decimal> digits = written_number(solved.args[1]);
    const double rounding = digits && digits->exponent < -1 ? std::pow(10.0, digits->exponent) / 2 : 0;
    return std::ranges::all_of(points_, [&](std::vector<double> point) {
      const double root = evaluator_(solved.args[1], point);
      const auto gap_at = [&](double side) {
        point[solved.args[0].slot] = root + side * (rounding + 1e-9 * std::abs(root));
        return evaluator_(comparison.args[0], point) - evaluator_(comparison.args[1], point);
      };
      return gap_at(-1) * gap_at(1) < 0;
    });
  }

  Sampled operator()(const Expr& line) {
    if (line.op == Op::Or) {
      Samples product = (*this)(line.args[0]).gap();
      std::ranges::transform(product, (*this)(line.args[1]).gap(), product.begin(), std::multiplies{});
      return {product};
    }
    return is_comparison(line.op) ? Sampled{values(line.args[0]), values(line.args[1])}
                                  : Sampled{values(line)};
  }

 private:
  Samples values(const Expr& formula) {
    Samples all{};
    std::ranges::transform(points_, all.begin(),
                           [&](const std::vector<double>& point) { return evaluator_(formula, point); });
    return all;
  }

  std::array<std::vector<double>, sample_count> points_;
  Evaluator<Doubles> evaluator_{{}};
};

bool alike(const Samples& a, const Samples& b, double factor = 1) {
  int compared = 0;
  for (std::size_t i = 0; i < sample_count; ++i) {
    if (std::isnan(a[i] + b[i])) continue;
    if (std::abs(a[i] - factor * b[i]) > 1e-9 * std::abs(a[i]) + 1e-11) return false;
    ++compared;
  }
  return compared >= 2;
}

/// The closer the match, the less else was done in the same line, and the less likely it is chance.
enum class Match : std::uint8_t { None, Scaled, Rearranged, SideBySide };

Match match_of(const Sampled& edited, const Sampled& below, bool is_condition) {
  if ((alike(edited.left, below.left) && alike(edited.right, below.right)) ||
      (is_condition && alike(edited.left, below.right) && alike(edited.right, below.left)))
    return Match::SideBySide;
  if (!is_condition) return Match::None;
  const Samples a = edited.gap();
  const Samples b = below.gap();
  if (alike(a, b) || alike(a, b, -1)) return Match::Rearranged;
  return std::isnormal(a[0] / b[0]) && alike(a, b, a[0] / b[0]) && !nearly_equal(a[0], a[1]) ? Match::Scaled
                                                                                             : Match::None;
}

std::string with_underline(const Expr& line, const Expr* place) {
  const std::function<Expr(const Expr&)> marked = [&](const Expr& part) {
    if (&part == place) return named(Op::Local, "\x01");
    Expr copy = part;
    std::ranges::transform(part.args, copy.args.begin(), marked);
    return copy;
  };
  const bool is_whole =
      place == &line || (is_comparison(line.op) && (place == line.args.data() || place == &line.args[1]));
  const std::string inner = to_latex(*place);
  std::string latex = to_latex(marked(line));
  replace_all(latex, "\x01",
              "\\underline{" + (is_sum(*place) && !is_whole ? "\\left(" + inner + "\\right)" : inner) + '}');
  return latex;
}

class SlipFinder {
 public:
  SlipFinder(const Expr& above, const Expr& below, std::size_t letters)
      : above_(above),
        below_(below),
        is_condition_(is_condition(above.op)),
        hides_its_scale_(is_comparison(above.op) && is_comparison(below.op) &&
                         below.args[0].op == Op::Local && is_solved(below) &&
                         (has_decimal(below) || letters_of(below).size() > 1)),
        sample_(letters),
        before_(sample_(above)),
        after_(sample_(below)) {}

  std::optional<LineSlip> run() {
    if (is_comparison(above_.op)) consider(edits_across(above_), above_, after_);
    consider(edits_within(above_), above_, after_);
    consider(edits_undoing(below_), below_, before_);
    consider_lone_operation();
    // Any two linear equations match once they are scaled, if their one solution does.
    const bool is_convincing =
        match_ > Match::Scaled ||
        (match_ == Match::Scaled && (best_.kind == "sign" || (weight_ >= 8 && !differ_in_one_term())));
    if (is_convincing) return best_;
    if (const Expr* number = wrong_number()) return LineSlip{"arithmetic", with_underline(below_, number)};
    return match_ == Match::Scaled ? std::optional(best_) : std::nullopt;
  }

 private:
  void consider(const std::vector<LineEdit>& edits, const Expr& line, const Sampled& target) {
    for (const LineEdit& edit : edits) {
      Match match = match_of(sample_(edit.result), target, is_condition_);
      if (match == Match::None && hides_its_scale_ && &line == &above_ && edit.kind != "brackets" &&
          sample_.has_root_of(below_, edit.result))
        match = Match::Scaled;
      const double weight =
          edit.weight *
          (edit.kind == "moved-term" && match != Match::SideBySide && stays(*edit.place) ? 0.5 : 1);
      if (match == Match::None || std::pair(match, weight) <= std::pair(match_, weight_)) continue;
      match_ = match;
      weight_ = weight;
      best_ = {edit.kind, with_underline(line, edit.place)};
    }
  }

  /// Whether a term is still on its own side in the line below.
  [[nodiscard]] bool stays(const Expr& term) const {
    if (!is_comparison(below_.op)) return false;
    const std::size_t side =
        any_node(above_.args[0], [&](const Expr& part) { return &part == &term; }) ? 0 : 1;
    if (has_op(term, Op::Local) && !has_op(below_.args[1 - side], Op::Local)) return true;
    return std::ranges::any_of(terms_of(below_.args[side]),
                               [&](const SignedTerm& each) { return same_form(*each.size, term); });
  }

  /// One side is as it was, and the other has had something done to it in writing, or has been scaled
  /// throughout.
  void consider_lone_operation() {
    if (!is_comparison(above_.op) || !is_comparison(below_.op) || match_ == Match::SideBySide) return;
    for (const std::size_t side : {0, 1}) {
      const Samples& old = side == 0 ? before_.left : before_.right;
      const Samples& now = side == 0 ? after_.left : after_.right;
      const Expr& changed = below_.args[side];
      const bool other_stands =
          side == 0 ? alike(before_.right, after_.right) : alike(before_.left, after_.left);
      const bool wrapped = std::ranges::any_of(
          changed.args, [&](const Expr& part) { return same_form(part, above_.args[side]); });
      const bool scaled = is_sum(changed) && has_op(changed, Op::Local) && alike(now, old, now[0] / old[0]);
      if (!other_stands || (!wrapped && !scaled)) continue;
      match_ = Match::SideBySide;
      best_ = {"one-side", with_underline(below_, &below_.args[1 - side])};
    }
  }

  [[nodiscard]] bool differ_in_one_term() const {
    const Samples a = before_.gap();
    const Samples b = after_.gap();
    return nearly_equal(std::abs(a[0] - a[1]), std::abs(b[0] - b[1])) || alike(before_.left, after_.left) ||
           alike(before_.right, after_.right);
  }

  /// A number of the line below that only needs another value.
  const Expr* wrong_number() {
    const Expr* found = nullptr;
    Match best = Match::None;
    Expr trial = below_;
    std::vector<Expr*> numbers;
    std::vector<const Expr*> originals;
    for_each_node(trial, [&](Expr& part) { part.op == Op::Number ? numbers.push_back(&part) : void(); });
    for_each_node(below_,
                  [&](const Expr& part) { part.op == Op::Number ? originals.push_back(&part) : void(); });
    const Samples right = before_.gap();
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      double& value = numbers[i]->number.value;
      const auto miss = [&](double tried) {
        value = tried;
        const Samples gap = sample_(trial).gap();
        return is_condition_ ? gap[0] * right[1] - gap[1] * right[0] : gap[0] - right[0];
      };
      double earlier = originals[i]->number.value;
      double next = earlier + 0.5;
      for (int round = 0; round < 12 && std::isfinite(next) && !nearly_equal(next, earlier, 1e-13); ++round) {
        const double slope = (miss(next) - miss(earlier)) / (next - earlier);
        earlier = std::exchange(next, next - miss(next) / slope);
      }
      value = next;
      if (const Match match = match_of(sample_(trial), before_, is_condition_);
          match != Match::None && match >= best)
        std::tie(found, best) = std::pair(originals[i], match);
      value = originals[i]->number.value;
    }
    return found;
  }

  const Expr& above_;
  const Expr& below_;
  bool is_condition_;
  bool hides_its_scale_;  ///< the line below is solved, and is rounded or was divided by a parameter
  Sampler sample_;
  Sampled before_, after_;
  Match match_ = Match::None;
  double weight_ = 0;
  LineSlip best_;
};

bool only_direction_differs(const Expr& above, const Expr& below, const Following& following) {
  using enum Op;
  const auto is_order = [](const Expr& part) {
    return is_one_of(part.op, {Less, LessEqual, Greater, GreaterEqual});
  };
  if (!any_node(above, is_order) && !any_node(below, is_order)) return false;
  Expr turned = below;
  bool mends = false;
  for_each_node(turned, [&](Expr& part) {
    const Op written = part.op;
    for (const Op other : {Less, LessEqual, Greater, GreaterEqual, Equal}) {
      if (mends || !is_comparison(written) || other == written) continue;
      part.op = other;
      mends = following.same_solutions(above, turned);
    }
    part.op = written;
  });
  for_each_node(turned, [](Expr& part) {
    part.op = part.op == Less           ? Greater
              : part.op == Greater      ? Less
              : part.op == LessEqual    ? GreaterEqual
              : part.op == GreaterEqual ? LessEqual
                                        : part.op;
  });
  if (mends || following.same_solutions(above, turned)) return true;
  // Outside the roots for between them, or the reverse.
  if (turned.op != And && turned.op != Or) return false;
  turned.op = turned.op == And ? Or : And;
  return following.same_solutions(above, turned);
}

/// Whether the first has some of the second's solutions, and was not just moved along the line.
bool is_part_of(const Expr& part, const Expr& whole, const Following& following) {
  const std::vector<int> letters = letters_of(node(Op::And, part, whole));
  if (!has_op(part, Op::Local) || !has_op(whole, Op::Local) || !following.implies(part, whole)) return false;
  if (letters.size() > 1) return true;
  const RealSet some = solve(part, letters[0]);
  const RealSet all = solve(whole, letters[0]);
  return !some.ends.empty() && std::ranges::all_of(some.ends, [&](const Expr& end) {
    return std::ranges::any_of(
        all.ends, [&](const Expr& other) { return nearly_equal(evaluate(end), evaluate(other)); });
  });
}

/// Of lines with as many branches, the one pair that differs.
std::pair<const Expr*, const Expr*> differing_branches(const Expr& above, const Expr& below,
                                                       const Following& following) {
  if (above.op != below.op || (above.op != Op::And && above.op != Op::Or)) return {&above, &below};
  std::vector<const Expr*> before = operands_of(above.op, above);
  std::vector<const Expr*> after = operands_of(above.op, below);
  if (before.size() != after.size()) return {&above, &below};
  std::erase_if(before, [&](const Expr* branch) {
    const auto twin = std::ranges::find_if(
        after, [&](const Expr* other) { return following.same_solutions(*branch, *other); });
    if (twin == after.end()) return false;
    after.erase(twin);
    return true;
  });
  return before.empty() ? std::pair(&above, &below) : std::pair(before[0], after[0]);
}

}  // namespace

std::optional<LineSlip> find_line_slip(const Expr& above, const Expr& below, const Following& following) {
  if (!is_condition(above.op) || !is_condition(below.op)) {
    if (is_condition(above.op) || is_condition(below.op)) return std::nullopt;
    return SlipFinder(above, below, following.variables.size()).run();
  }
  const auto [before, after] = differing_branches(above, below, following);
  if (only_direction_differs(above, below, following)) return LineSlip{"direction"};
  if (before == &above && is_part_of(below, above, following)) return LineSlip{"lost-solution"};
  if (before == &above && is_part_of(above, below, following)) return LineSlip{"extra-solution"};
  const auto is_order = [](const Expr* line) { return is_comparison(line->op) && line->op != Op::Equal; };
  if (before->op == Op::And || after->op == Op::And || is_order(before) != is_order(after))
    return std::nullopt;
  if (before->op == Op::Equal && after->op == Op::Equal && !has_op(*after, Op::Sqrt) &&
      has_op(*before, Op::Sqrt)) {
    // The slip may be in the squaring.
    Expr squared = *before;
    for (Expr& side : squared.args)
      side = side.op == Op::Sqrt ? Expr(side.args[0]) : node(Op::Power, side, literal(2));
    if (auto slip = SlipFinder(squared, *after, following.variables.size()).run();
        slip && (slip->kind == "power" || slip->kind == "sign"))
      return slip;
  }
  return SlipFinder(*before, *after, following.variables.size()).run();
}

}  // namespace misstep
