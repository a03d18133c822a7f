#include "tutor/proof.hpp"

#include <fmt/format.h>

#include <set>

#include "answer/agreement.hpp"
#include "base/strings.hpp"
#include "grading/cost.hpp"
#include "grading/giveaway.hpp"
#include "grading/grade.hpp"
#include "grading/key.hpp"
#include "grading/posing.hpp"
#include "grading/variants.hpp"
#include "math/arrays.hpp"
#include "working/marking.hpp"

namespace misstep {
namespace {

constexpr std::size_t counted_variants = 1000;
constexpr std::size_t tested_variants = 60;
constexpr std::size_t few_variants = 10;

/// For counting variants, and again for testing them. A costly problem gets fewer of each.
constexpr Effort search_effort = 4 * opening_effort;

Wording describe(const Variant& variant) {
  std::vector<std::string> numbers;
  for (const auto& [name, value] : numbers_by_name(variant))
    numbers.push_back(fmt::format("{} = {}", name, value));
  return numbers.empty()
             ? Wording{}
             : fault_text("with-numbers", {{"numbers", fmt::to_string(fmt::join(numbers, ", "))}});
}

std::string describe(std::string_view verdict, const Ids& mistakes) {
  return fmt::format("{}{}{}", verdict, mistakes.empty() ? "" : ": ", fmt::join(mistakes, ", "));
}

std::string describe(const Result& result) { return describe(name_of(result.verdict), result.mistakes); }

bool names(const Result& result, Ids expected) {
  const auto same = [&](const Ids& ids) { return std::ranges::is_permutation(ids, expected); };
  return same(result.mistakes) || std::ranges::any_of(result.alternatives, same);
}

class Prover {
 public:
  explicit Prover(const std::shared_ptr<const Scheme>& scheme)
      : problem_(scheme->problem), course_(draw_variant(scheme, 0)) {}

  Proof run() {
    guarded([&] { collect_variants(); }, 2 * search_effort);
    for (const Example& example : problem_.examples) guarded([&] { test_example(example); });
    const Budget budget(100 * search_effort);
    for (std::size_t i = 0; i < tested_.size(); ++i) {
      const Variant& variant = tested_[i];
      for (const Condition& check : problem_.checks)
        guarded([&] {
          test_check(joined(Op::And, entries_of(expanded(check.formula, variant.scope())), 1), check.place,
                     variant);
        });
      for (const Question& part : problem_.parts) guarded([&] { test_part(part, variant); });
      if (budget.spent() > search_effort) tested_.resize(std::min(i + 1, tested_.size()));
    }
    for (const Mistake& mistake : problem_.mistakes) {
      if (!mistake.notation) guarded([&] { test_mistake(mistake); });
    }
    for (const Question& part : problem_.parts) guarded([&] { test_secrecy(part); });
    return std::move(proof_);
  }

 private:
  /// A fault that holds on many variants is told once, with the `detail` of the first.
  void report(Fault fault, const Wording& detail = {}) {
    const Place& place = fault.place;
    if (!reported_.insert(fmt::format("{}:{}:{}", place.file, place.line, fault.cause.in(Lang::En))).second)
      return;
    fault.cause = join(fault.cause, detail, "");
    proof_.faults.push_back(std::move(fault));
  }

  void guarded(const std::function<void()>& test, Effort allowed = opening_effort) {
    try {
      within_budget(problem_, allowed, test);
    } catch (const BankError& error) {
      for (const Fault& fault : error.faults) report(fault);
    }
  }

  void collect_variants() {
    tested_.push_back(course_);
    const double combinations = count_combinations(problem_);
    proof_.variants = 1;
    if (combinations == 1) return report_twins(reject(course_));
    std::set<std::vector<double>> seen;
    std::map<std::string, std::pair<int, Rejection>> rejections;
    Random random(0, problem_.id);
    std::size_t served = 0;
    try {
      const Budget budget(search_effort);
      for (int draw = 0; draw < 4 * max_draws && served < counted_variants &&
                         static_cast<double>(seen.size()) < combinations;
           ++draw) {
        Variant variant{course_.scheme, draw_numbers(problem_, random)};
        if (!seen.insert(variant.given).second) continue;
        if (const auto rejection = reject(variant)) {
          ++rejections.try_emplace(explain(*rejection).in(Lang::En), 0, *rejection).first->second.first;
        } else if (++served <= tested_variants) {
          tested_.push_back(std::move(variant));
        }
      }
    } catch (const OverBudget&) {
      // Where most draws fail, some seeds take many times the mean.
      const std::size_t openings = search_effort / opening_effort * (seen.size() > 2 * served ? 8 : 1);
      if (served < openings) throw;
    }
    proof_.variants = served;
    proof_.more_variants = static_cast<double>(seen.size()) < combinations;
    // Below one draw in 200, some seed would soon find nothing in its max_draws.
    const bool enough =
        served >= std::clamp<std::size_t>(seen.size() / 4, 2, few_variants) && served * 200 >= seen.size();
    const auto is_the_courses = [](const auto& entry) {
      return entry.second.second.reason == Rejection::CourseNumbers;
    };
    if (enough ||
        (served > 0 && seen.size() < few_variants && std::ranges::all_of(rejections, is_the_courses)) ||
        rejections.empty())
      return;
    const Rejection& commonest = std::ranges::max_element(rejections, {}, [](const auto& entry) {
                                   return entry.second.first;
                                 })->second.second;
    if (served == 0) report_twins(commonest);
    report({problem_.given_place, complaint("few-variants", {{"served", std::to_string(served)},
                                                             {"tried", std::to_string(seen.size())}})},
           fault_text("few-variants.detail", {}, {{"reason", explain(commonest)}}));
  }

  void report_twins(const std::optional<Rejection>& rejection) {
    if (!rejection || rejection->reason != Rejection::TooClose) return;
    report({rejection->second->place, {explain(*rejection), fault_text("twins.repair")}});
  }

  static Wording explain(const Rejection& rejection) {
    const bool has_first = rejection.first != nullptr;
    const Message::Values names{{"where", rejection.where},
                                {"first", has_first ? rejection.first->id : ""},
                                {"second", rejection.second != nullptr ? rejection.second->id : ""}};
    switch (rejection.reason) {
      case Rejection::Requirement: return fault_text("require-fails");
      case Rejection::CourseNumbers: return fault_text("course-answers");
      case Rejection::KeyFails: return fault_text("part-key-fails", names);
      case Rejection::NotFinite: return fault_text(has_first ? "no-value-after" : "no-value", names);
      default: return fault_text(has_first ? "twins" : "twin-of-key", names);
    }
  }

  void test_example(const Example& example) {
    const Result result =
        grade_with_working(with_numbers(course_, example.given), part_named(problem_, example.part),
                           example.answer, {}, example.earlier);
    const bool is_choice = part_named(problem_, example.part).form.is_picked();
    if (name_of(result.verdict) == example.verdict &&
        (names(result, example.mistakes) || (is_choice && example.mistakes.empty())))
      return;
    report({example.place,
            complaint("example-fails", {{"answer", example.answer},
                                        {"graded", describe(result)},
                                        {"expected", describe(example.verdict, example.mistakes)}})});
  }

  void test_check(const Expr& check, const Place& place, const Variant& variant) {
    if (check.op == Op::And) {
      for (const Expr& half : check.args) test_check(half, place, variant);
      return;
    }
    static const Tolerance numerical{make_decimal("1", -6), true};
    const Scope scope = variant.scope();
    const bool holds = check.op == Op::Equal ? agree_at({check.args[0], scope}, {check.args[1], scope}, {},
                                                        {numerical}) == Agreement::Same
                                             : evaluate(check, scope) == 1;
    if (holds) return;
    const auto side = [&](std::size_t which) {
      return which < check.args.size() ? format_number(evaluate(check.args[which], scope), 8) : "?";
    };
    report({place, complaint("check-fails")},
           fault_text("check-fails.detail", {{"left", side(0)}, {"right", side(1)}},
                      {{"with", describe(variant)}}));
  }

  void test_key(const Question& question, const Variant& variant) {
    if (key_holds(variant, question)) return;
    report({question.place, complaint("key-fails")},
           fault_text("key-fails.detail", {{"answer", write_answer(variant, question)}},
                      {{"with", describe(variant)}}));
  }

  void test_part(const Question& part, const Variant& variant) {
    test_key(part, variant);
    for (const Text* text : {&problem_.background, &problem_.statement, &part.ask}) {
      if (shows_enough(variant, *text, part)) continue;
      report({part.place, complaint("shown-too-rounded", {{"part", part.id}}), true}, describe(variant));
    }
    for (const Question& smaller : part.walk) test_key(smaller, variant);
    // The course's numbers need not tell mistakes apart; a served variant must.
    const bool served = &variant != tested_.data();
    for (const Mistake* mistake : variant.scheme->mistakes_in(part)) {
      for (const Hint* hint : hints_for(*mistake, part.id)) {
        if (hint->question) test_key(*hint->question, variant);
      }
      if (!served || !can_write_answer(variant, part)) continue;
      const std::string wrong = write_answer(variant, part, {mistake});
      const Result result = grade(variant, part, wrong);
      // A count refuses a fraction before any mistake is sought, which is a fair reply to that mistake.
      if (result.mistakes == Ids{mistake->id} ||
          (part.form.amount_rules().count && result.verdict == Verdict::Invalid))
        continue;
      report({mistake->place, complaint("not-recognised", {{"mistake", mistake->id}, {"part", part.id}})},
             fault_text("not-recognised.detail", {{"answer", wrong}, {"graded", describe(result)}},
                        {{"with", describe(variant)}}));
    }
  }

  /// Parts open in order, so the questions of earlier ones are in sight too.
  void test_secrecy(const Question& part) {
    const auto test = [&](const Text& text, const char* fault_key, const std::string& asking) {
      if (prints_answer(text, part, tested_))
        report({part.place, complaint(fault_key, {{"part", part.id}, {"asking", asking}}), true});
    };
    test(problem_.background, "answer-in-background", "");
    test(problem_.statement, "answer-in-statement", "");
    for (const Question& shown : std::span(problem_.parts.data(), &part + 1))
      test(shown.ask, "answer-in-ask", shown.id);
    // In an exam the later ones are in sight as well, and there is no second try at this one.
    for (const Question& later : std::span(&part + 1, problem_.parts.data() + problem_.parts.size())) {
      const Message::Values names{{"part", part.id}, {"later", later.id}};
      const auto prints_it = [&](const Option& option) {
        return later.form.offers_options() && prints_answer(option.text, part, tested_);
      };
      if (prints_answer(later.ask, part, tested_) || std::ranges::any_of(later.options, prints_it))
        report({later.place, complaint("answer-in-later-ask", names), true});
      if (lacks_follow_through(course_, part, later))
        report({later.place, complaint("no-follow-through", names), true});
    }
  }

  void test_mistake(const Mistake& mistake) {
    bool shows = false;
    for (const Question& part : problem_.parts) {
      const bool replayed = contains(course_.scheme->mistakes_in(part), &mistake);
      if (!replayed && !part.names_mistake(mistake.id)) continue;
      shows = true;
      const auto hints = hints_for(mistake, part.id);
      if (hints.empty()) {
        report({mistake.place, complaint("no-hint-for-part", {{"mistake", mistake.id}, {"part", part.id}})});
      } else if (replayed && gives_answer_away(*hints.front(), mistake, part)) {
        report({hints.front()->place,
                complaint("answer-in-hint", {{"mistake", mistake.id}, {"part", part.id}})});
      }
    }
    if (!shows) {
      report({mistake.place, complaint("never-shows", {{"mistake", mistake.id}})});
    }
  }

  /// A number in a hint may equal the answer by chance, so it must do so on most variants, or be written out.
  [[nodiscard]] bool gives_answer_away(const Hint& hint, const Mistake& mistake, const Question& part) const {
    std::size_t times = 0;
    for (const Variant& variant : tested_) {
      const Wording words = word_hint(
          hint, variant, {.read_as = write_answer(variant, part, {&mistake}), .mistakes = {mistake.id}});
      const Values right = Replay(variant.scope(), part).values();
      const double size = std::abs(right.back());
      const auto has_answer = [&](const std::string& text) {
        if (part.form.is_formula() ||
            (right.size() > 2 && !std::holds_alternative<VectorKind>(part.form.kind)))
          return text.find(write_answer(variant, part)) != std::string::npos;
        return std::ranges::any_of(numbers_in(text),
                                   [&](double number) { return nearly_equal(number, size, 0.004); });
      };
      if (std::ranges::none_of(words.versions, has_answer)) continue;
      const bool in_statement = has_answer(fill(problem_.statement, variant.scope()).in(Lang::En) + ' ' +
                                           fill(part.ask, variant.scope()).in(Lang::En));
      const auto is_written_out = [&](const Text::Piece& piece) { return has_answer(piece.words); };
      const auto& versions = (hint.question ? hint.question->ask : hint.text).versions;
      const bool written_out = std::ranges::any_of(
          versions, [&](const auto& pieces) { return std::ranges::any_of(pieces, is_written_out); });
      const bool common_number = size == std::round(size) && size <= 2;
      if (&variant == tested_.data() && written_out && !in_statement && !common_number) return true;
      times += in_statement ? 0 : 1;
    }
    return 2 * times > tested_.size();
  }

  const Problem& problem_;
  Variant course_;
  std::vector<Variant> tested_;  ///< seed 0, then served variants
  std::set<std::string> reported_;
  Proof proof_;
};

}  // namespace

Proof prove(const std::shared_ptr<const Scheme>& scheme) { return Prover(scheme).run(); }

}  // namespace misstep
