#include <fmt/format.h>

#include <regex>

#include "grading/key.hpp"
#include "grading/variants.hpp"
#include "support.hpp"
#include "tutor/figure_proof.hpp"
#include "tutor/proof.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(proof_test)

namespace {

std::string faults_of(const std::string& problem, const std::string& rubric) {
  std::string all;
  for (const Fault& fault : prove(load(problem, rubric).scheme).faults) all += render(fault) + '\n';
  return all;
}

}  // namespace

BOOST_AUTO_TEST_CASE(every_problem_of_the_bank_is_proved_with_enough_variants) {
  for (const std::string& id : library().bank().ids()) {
    const Proof proof = prove(library().today(id)->scheme);
    for (const Fault& fault : proof.faults) BOOST_ERROR(render(fault));
    for (const Fault& fault : prove_figures(library().today(id)->scheme)) BOOST_ERROR(render(fault));
    BOOST_TEST(proof.variants >= 40U, id << " has " << proof.variants);
  }
}

BOOST_AUTO_TEST_CASE(no_first_hint_holds_the_answer_on_the_course_numbers) {
  for (const std::string& id : library().bank().ids()) {
    const Variant course = variant(id);
    for (const Question& part : course.problem().parts) {
      if (part.form.is_picked() || part.form.is_formula()) continue;
      const std::string right = format_number(Replay(course.scope(), part).values().back(), 4);
      // A short answer such as 1 or 5 is often one of the problem's own numbers too.
      if (right.size() < 3) continue;
      for (const Mistake* mistake : course.scheme->mistakes_in(part)) {
        const Result result = grade(course, part.id, write_answer(course, part, {mistake}));
        for (const Lang lang : languages) {
          BOOST_TEST(
              !std::regex_search(result.feedback.in(lang), std::regex("(^|[^0-9.])" + right + "($|[^0-9])")),
              id << " " << mistake->id);
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_sound_rubric_has_no_faults) {
  BOOST_TEST(faults_of(braking_problem, braking_rubric) == "");
}

BOOST_AUTO_TEST_CASE(each_weakness_of_a_rubric_is_reported) {
  const auto in_rubric = [](const char* old_piece, const char* new_piece) {
    return faults_of(braking_problem, replaced(braking_rubric, old_piece, new_piece));
  };
  const auto in_problem = [](const char* old_piece, const char* new_piece) {
    return faults_of(replaced(braking_problem, old_piece, new_piece), braking_rubric);
  };
  BOOST_TEST(says(in_rubric("{total: braking}", "{total: braking + delay * v}"), "never shows"));
  BOOST_TEST(says(in_rubric("{total: braking}", "{time: 2 * v / a}"), "told apart"));
  BOOST_TEST(
      says(in_rubric("Did the van brake at once?", "'Is it not {{total}} m?'"), "contains the answer"));
  BOOST_TEST(says(in_rubric("96 m", "97 m"), "rubrics/p.yaml:17"));
  BOOST_TEST(says(in_problem("0, time)", "0, delay)"), "this check fails"));
  BOOST_TEST(says(in_problem("v > 2 * a", "v > 7 * a"), "too few variants"));
}

BOOST_AUTO_TEST_CASE(a_figure_with_nothing_to_see_is_reported) {
  const auto causes = [](const char* axis_end, const char* height) {
    const std::string figure = fmt::format(
        "figures:\n  f:\n    caption: c\n    sliders: {{s: {{from: 0, to: 9, label: s}}}}\n    panels:\n"
        "      - x: {{from: 0, to: {}}}\n        y: {{from: 0, to: 1}}\n"
        "        marks: [{{draw: point, x: 0, y: {}}}]\n",
        axis_end, height);
    std::string all;
    for (const Fault& fault : prove_figures(load(braking_problem + figure).scheme)) all += render(fault);
    return all;
  };
  BOOST_TEST(causes("time", "0.5").empty());
  BOOST_TEST(causes("time", "s - 8.5").empty());
  BOOST_TEST(says(causes("time", "v"), "never falls within"));
  BOOST_TEST(says(causes("time", "sqrt(-v)"), "never falls within"));
  BOOST_TEST(says(causes("v - v", "0.5"), "no length"));
}

BOOST_AUTO_TEST_CASE(a_drawn_variant_never_hides_a_mistake) {
  for (std::uint64_t seed = 1; seed <= 200; ++seed) {
    const auto given = numbers_by_name(variant("deep-ensemble", seed));
    const double mean = (given.at("m1") + given.at("m2")) / 2;
    const double variance = (given.at("v1") + given.at("v2")) / 2 + std::pow(given.at("m1") - mean, 2);
    // The second moment lies mean² above the variance; three tolerances are 1.5% of it.
    BOOST_TEST(mean * mean >= 0.015 * variance);
  }
}

BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_numbers_everywhere) {
  // Worked out apart from the engine, from the definition of SplitMix64 and the order of the givens.
  const Variant any = load(
      "format: 1\ntitle: t\ngiven: {a: {value: 0, from: 1, to: 1000, by: 1}, b: {value: 0, choices: [2, 3, "
      "5, 7]}}\n"
      "steps: {s: a + b}\nstatement: s\nparts: {p: {ask: a, answer: s}}");
  const std::map<std::uint64_t, std::vector<double>> pinned{
      {1, {537, 7}}, {42, {309, 7}}, {9007199254740991, {115, 5}}};
  for (const auto& [seed, numbers] : pinned)
    BOOST_TEST(draw_variant(any.scheme, seed).given == numbers, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
