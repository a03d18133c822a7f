#include <fmt/format.h>

#include "base/random.hpp"
#include "grading/key.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"
#include "support.hpp"

// These run on the shipped problems, with their own tolerances and domains.
namespace misstep::test {
BOOST_AUTO_TEST_SUITE(bank_property_test)

namespace {

using Texts = std::vector<std::string>;

void for_each_part(std::uint64_t seeds, const std::function<void(const Variant&, const Question&)>& visit) {
  for (const std::string& id : library().bank().ids()) {
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
      const Variant drawn = variant(id, seed);
      for (const Question& part : drawn.problem().parts) {
        if (!part.form.is_picked()) visit(drawn, part);
      }
    }
  }
}

/// Those whose components can be put through any arithmetic, and stay right or become wrong by it alone.
void for_each_plain_part(std::uint64_t seeds,
                         const std::function<void(const Variant&, const Question&)>& visit) {
  for_each_part(seeds, [&](const Variant& drawn, const Question& part) {
    const AmountForm& demands = part.form.amount_rules();
    const bool is_plain = !part.form.is_formula() || part.form.name() == "expression";
    const bool has_demands = demands.written_as != WrittenAs::Anything || demands.up_to != UpTo::Nothing ||
                             demands.complex || demands.significant_figures || demands.decimals ||
                             !demands.calculation || !part.conditions.empty();
    const bool is_bounded = std::abs(Replay(drawn.scope(), part).value(0)) < 1e300;
    if (is_plain && !has_demands && is_bounded && part.form.name() != "chemical" &&
        part.form.name() != "matrix")
      visit(drawn, part);
  });
}

Texts key_of(const Variant& drawn, const Question& part) {
  if (part.form.is_formula()) return {write_answer(drawn, part)};
  Texts key;
  for (const double value : Replay(drawn.scope(), part).values())
    key.push_back(fmt::format("{:.12g}", value));
  return key;
}

/// The key with one component put through `pattern`, where {0} is the component and {1} a variable.
std::string changed(Texts key, std::size_t component, const char* pattern, const Question& part) {
  key[component] = fmt::format(fmt::runtime(pattern), key[component],
                               part.form.variables().empty() ? "" : part.form.variables()[0].name);
  const std::string all = fmt::to_string(fmt::join(key, ", "));
  if (key.size() > 1) return (part.form.name() == "normal" ? "N(" : "(") + all + ')';
  return part.form.name() == "quantity" ? fmt::format("({}) {}", all, part.unit.in(Lang::En)) : all;
}

double share_sure(int digits) {
  Random random(digits);
  int sure = 0;
  int wrong = 0;
  for_each_plain_part(3, [&](const Variant& drawn, const Question& part) {
    for (int i = 0; i < 40 && std::holds_alternative<NumberKind>(part.form.kind); ++i) {
      const double value = Replay(drawn.scope(), part).value(0) * std::pow(10, 2 * random.fraction() - 1);
      const Result result = misstep::grade(drawn, part, format_number(round_to_digits(value, digits)));
      wrong += result.verdict == Verdict::Incorrect ? 1 : 0;
      sure += result.sure && (result.slip || result.mistakes.size() > 1) ? 1 : 0;
    }
  });
  return static_cast<double>(sure) / wrong;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_rewritten_key_is_always_correct) {
  for_each_plain_part(12, [](const Variant& drawn, const Question& part) {
    const Texts key = key_of(drawn, part);
    for (const char* pattern : {"{0}", "(3({0}))/3", "-(-({0}))", "(({0}) + 7) - 7", "({0}) + e^99 - e^99",
                                "({0})(sin(2)^2 + cos(2)^2)", "sqrt(9)({0})/3", "({0}) + sin(500pi)"}) {
      for (std::size_t i = 0; i < key.size(); ++i) {
        const std::string answer = changed(key, i, pattern, part);
        BOOST_TEST(summary(misstep::grade(drawn, part, answer)) == "correct", part.id << ": " << answer);
      }
    }
  });
}

BOOST_AUTO_TEST_CASE(a_formula_with_its_numbers_rounded_is_correct) {
  for_each_plain_part(12, [](const Variant& drawn, const Question& part) {
    if (!part.form.is_formula()) return;
    const std::string answer = changed(key_of(drawn, part), 0, "1.732({0})/sqrt(3)", part);
    BOOST_TEST(summary(misstep::grade(drawn, part, answer)) == "correct", part.id << ": " << answer);
  });
}

BOOST_AUTO_TEST_CASE(a_perturbed_key_is_never_correct) {
  for_each_plain_part(12, [](const Variant& drawn, const Question& part) {
    const Texts key = key_of(drawn, part);
    std::vector<const char*> patterns{"1.03({0})", "-({0})", "e^200 - e^200", "999sin(9^99)",
                                      "({0}) + ({0})(1 + e^99 - e^99)"};
    if (part.form.is_formula())
      patterns.insert(patterns.end(), {"{0} + 1", "{0} - 0.001", "{0} + {1}/1000", "{0} + 10^-20 {1}^2",
                                       "{0} + max(0, {1} - 1.99)", "1.001({0}) + 0.0001{1}^9"});
    for (const char* pattern : patterns) {
      for (std::size_t i = 0; i < key.size(); ++i) {
        // A mean is held to a share of σ, so 3% of a small one is within tolerance.
        const bool small_mean =
            part.form.name() == "normal" && i == 0 && std::pow(std::stod(key[0]), 2) < std::stod(key[1]) / 9;
        if (key[i] == "0" || key[i] == "-0" || small_mean) continue;
        const std::string answer = changed(key, i, pattern, part);
        BOOST_TEST(!is_accepted(misstep::grade(drawn, part, answer).verdict), part.id << ": " << answer);
      }
    }
  });
}

BOOST_AUTO_TEST_CASE(in_every_kind_a_key_is_right_on_its_own_numbers_and_on_no_others_with_other_values) {
  for_each_part(6, [](const Variant& drawn, const Question& part) {
    if (!can_write_answer(drawn, part)) return;
    BOOST_TEST(summary(misstep::grade(drawn, part, write_answer(drawn, part))) == "correct",
               part.id << ": " << write_answer(drawn, part));
    const Variant other = variant(drawn.problem().id, 99);
    const Values own = Replay(drawn.scope(), part).values();
    if (!part.conditions.empty() ||
        part.form.distance(Replay(other.scope(), part).values(), own, default_tolerance) < 10)
      return;
    BOOST_TEST(!is_accepted(misstep::grade(drawn, part, write_answer(other, part)).verdict),
               part.id << ": " << write_answer(other, part));
  });
}

BOOST_AUTO_TEST_CASE(made_up_answers_seldom_get_a_sure_slip_or_pair) {
  for (int digits = 1; digits <= 4; ++digits)
    BOOST_TEST(share_sure(digits) <= 0.015, digits << " digits: " << share_sure(digits));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
