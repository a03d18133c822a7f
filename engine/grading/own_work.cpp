#include "grading/own_work.hpp"

#include <bit>

#include "answer/equivalence.hpp"
#include "base/strings.hpp"
#include "math/formula_parser.hpp"

namespace misstep {
namespace {

/// Every combination of this many earlier answers is tried.
constexpr std::size_t max_followed = 6;

/// The steps that an answer stands for: those that the part asks for by their bare names.
std::vector<Replacement> steps_answered(const OwnAnswer& own, const Variant& variant,
                                        const std::vector<int>& needed) {
  std::vector<Replacement> replaced;
  const auto stand_for = [&](const Expr& asked, const Expr& typed) {
    const auto in_order = [&](const Expr& arg) { return arg.slot == &arg - asked.args.data(); };
    const bool bare = asked.op == Op::Step &&
                      (asked.args.size() == own.part->form.variables().size() || !has_op(typed, Op::Local)) &&
                      std::ranges::all_of(asked.args, in_order);
    if (bare && is_formula_name(variant.problem().steps[asked.slot].name) && contains(needed, asked.slot))
      replaced.push_back({asked.slot, &typed});
  };
  const Expr* whole = own.part->whole_answer();
  const bool is_condition_on_a_letter =
      whole != nullptr && whole == own.part->answer.data() && !whole->args.empty();
  if (whole != nullptr && !is_condition_on_a_letter) {
    if (own.answer.as_list) stand_for(*whole, *own.answer.as_list);
    return replaced;
  }
  for (std::size_t i = 0; i < own.answer.components.size(); ++i)
    stand_for(own.part->answer[i], own.answer.components[i].value);
  return replaced;
}

}  // namespace

std::vector<OwnAnswer> read_own_answers(const Variant& variant, const Question& question,
                                        const OtherAnswers& typed) {
  std::vector<OwnAnswer> answers;
  for (const Question& part : variant.problem().parts) {
    const auto text = typed.find(part.id);
    if (text == typed.end() || &part == &question || part.form.is_picked()) continue;
    Budget::spend(1);
    Reading reading = part.form.read(text->second);
    if (auto* answer = std::get_if<Answer>(&reading)) answers.push_back({&part, std::move(*answer)});
  }
  return answers;
}

std::vector<OwnWork> ways_to_follow(const Variant& variant, const Question& question,
                                    const std::vector<OwnAnswer>& answers) {
  // A smaller question is asked to find the right value, so it builds on nothing.
  if (answers.empty() || variant.problem().find_part(question.id) != &question) return {};
  const std::vector<int> needed = steps_behind(question.answer, variant.scope());
  std::vector<OwnWork> singles;
  for (const OwnAnswer& own : answers) {
    if (own.part > &question || singles.size() == max_followed) break;
    std::vector<Replacement> replaced = steps_answered(own, variant, needed);
    Replay earlier(variant.scope(), *own.part);
    // An answer that is right up to a constant or a multiple measures as the key does, but may be another.
    const bool is_own = own.part->form.amount_rules().up_to != UpTo::Nothing ||
                        !same_values(earlier.values_of(own.answer), earlier.values());
    if (!replaced.empty() && is_own) singles.push_back({{&own}, std::move(replaced)});
  }
  std::vector<OwnWork> ways;
  for (unsigned subset = (1U << singles.size()) - 1; subset > 0; --subset) {
    OwnWork& work = ways.emplace_back();
    for (std::size_t i = 0; i < singles.size(); ++i) {
      if ((subset >> i & 1U) == 0) continue;
      work.used.push_back(singles[i].used[0]);
      work.replaced.insert(work.replaced.end(), singles[i].replaced.begin(), singles[i].replaced.end());
    }
  }
  std::ranges::stable_sort(ways, std::greater{}, [](const OwnWork& work) { return work.used.size(); });
  return ways;
}

bool lacks_follow_through(const Variant& variant, const Question& earlier, const Question& later) {
  if (earlier.form.is_picked() || later.form.is_picked() || earlier.answer.size() != 1 ||
      earlier.answer[0].op != Op::Step)
    return false;
  const Problem& problem = variant.problem();
  const int result = earlier.answer[0].slot;
  const std::vector<int> needed = steps_behind(later.answer, variant.scope());
  if (is_formula_name(problem.steps[result].name))
    return result >= static_cast<int>(problem.stated) && contains(needed, result) &&
           later.marking.follow_through == 0;
  // Its formula has no name by which a later step could use the student's value, so that step writes it out
  // again.
  const Expr& formula = problem.steps[result].formula;
  return !formula.args.empty() && std::ranges::any_of(needed, [&](int step) {
    return step != result && any_node(problem.steps[step].formula,
                                      [&](const Expr& piece) { return same_form(piece, formula); });
  });
}

bool trivialises(const OwnWork& work, const Variant& variant, const Question& question) {
  const Values result = Replay(variant.scope(work.replaced), question).values();
  const auto is_copied = [&](double given) {
    return std::ranges::all_of(
        result, [given](double value) { return nearly_equal(std::abs(value), std::abs(given)); });
  };
  return std::ranges::any_of(work.used, [&](const OwnAnswer* own) {
    Replay earlier(variant.scope(), *own->part);
    const Values typed = earlier.values_of(own->answer);
    const double negligible = 1e-30 * typical_size(earlier.values());
    if (std::ranges::all_of(typed, [&](double value) { return std::abs(value) <= negligible; })) return true;
    // An earlier 1 lets itself, or a given, be copied out as the answer.
    return std::ranges::all_of(typed, [](double value) { return std::abs(value) == 1; }) &&
           (is_copied(0) || is_copied(1) || std::ranges::any_of(variant.given, is_copied));
  });
}

void rank_by_other_answers(std::vector<Mistakes>& explanations, const Variant& variant,
                           const std::vector<OwnAnswer>& answers) {
  if (explanations.size() < 2) return;
  std::ranges::stable_sort(explanations, std::greater{}, [&](const Mistakes& mistakes) {
    int fits = 0;
    for (const OwnAnswer& own : answers) {
      Mistakes acting = mistakes_allowed(variant.problem(), *own.part, own.part->id);
      std::erase_if(acting, [&](const Mistake* mistake) { return !contains(mistakes, mistake); });
      Replay replay(variant.scope(), *own.part);
      fits += within(replay.values_of(own.answer), replay.with(acting).values(), *own.part,
                     own.part->marking.tolerance)
                  ? 1
                  : 0;
    }
    return fits;
  });
}

}  // namespace misstep
