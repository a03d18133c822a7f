#include <fmt/format.h>

#include "grading/variants.hpp"
#include "support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(grade_test)

namespace {

std::string with_form(const std::string& marking, const std::string& answer) {
  const Result result =
      grade(load(braking_problem, "format: 1\nparts:\n  total: {" + marking + "}"), "total", answer);
  return summary(result);
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_mistake_in_an_early_step_is_named_in_a_later_part) {
  const Variant van = load(braking_problem, braking_rubric);
  BOOST_TEST(summary(grade(van, "total", "56 m")) == "correct");
  BOOST_TEST(summary(grade(van, "braking", "80")) == "incorrect kept-full-speed");
  BOOST_TEST(summary(grade(van, "total", "0.096 km")) == "incorrect kept-full-speed");
  BOOST_TEST(grade(van, "total", "96").feedback.in(Lang::En) == "Does the van do 20 m/s all the way?");
  BOOST_TEST(grade(van, "total", "40").score == 0.25);
}

BOOST_AUTO_TEST_CASE(the_course_mistakes_are_named_on_any_numbers) {
  Random random(5);
  for (int i = 0; i < 40; ++i) {
    const double a = 1 + static_cast<double>(random.below(30)) / 4;
    const double b = a * static_cast<double>(5 + random.below(4));
    const auto text = [](double value) { return fmt::format("{:.5g}", value); };
    const Variant cars = variant("fuel-economy", 0, {{"e1", a}, {"e2", b}});
    BOOST_TEST(summary(grade(cars, "same-distance", text(2 * a * b / (a + b)))) == "correct");
    BOOST_TEST(summary(grade(cars, "same-distance", text((a + b) / 2))) == "incorrect averaged-km-per-litre");
    const Variant normals = variant("dual-midpoints", 0, {{"m", 2}, {"v1", a}, {"v2", b}});
    const double mean_sd = (std::sqrt(a) + std::sqrt(b)) / 2;
    BOOST_TEST(summary(grade(normals, "m-midpoint", "N(2, " + text(mean_sd * mean_sd) + ")")) ==
               "incorrect averaged-sigma");
    const Variant cloud = variant("gaussian-cloud", 0, {{"D", b}, {"x_end", a}});
    BOOST_TEST(summary(grade(cloud, "origin", text(a / std::sqrt(1 + 2 * b)))) == "correct");
    BOOST_TEST(summary(grade(cloud, "origin", text(a * std::sqrt(1 + 2 * b)))) ==
               "incorrect added-velocity-backward");
  }
}

BOOST_AUTO_TEST_CASE(a_right_answer_never_gets_a_mistakes_hint) {
  // With a mean of 0 the second moment is the variance, so that mistake gives the right answer here.
  BOOST_TEST(summary(grade("deep-ensemble", "combined", "N(0, 3.5)")) == "correct");
}

BOOST_AUTO_TEST_CASE(two_mistakes_combine_and_the_earlier_step_comes_first) {
  const Variant van = load(braking_problem, braking_rubric);
  BOOST_TEST(summary(grade(van, "total", "80")) == "incorrect kept-full-speed no-reaction");
  BOOST_TEST(says(grade(van, "total", "80").feedback, "Does the van do"));
  BOOST_TEST(summary(grade("dual-midpoints", "e-midpoint", "N(0, 2)")) ==
             "incorrect averaged-sigma sd-for-variance");
}

BOOST_AUTO_TEST_CASE(a_named_parameter_is_no_mistake_of_notation) {
  BOOST_TEST(summary(grade("dual-midpoints", "e-midpoint", "N(0, 1.342)")) == "incorrect sd-for-variance");
  BOOST_TEST(grade("dual-midpoints", "e-midpoint", "mean 0, variance 1.342").mistakes.empty());
}

BOOST_AUTO_TEST_CASE(a_swap_is_no_cycle) {
  const Variant van =
      load(braking_problem,
           "format: 1\nmistakes:\n  m: {instead: {time: mean_speed, mean_speed: 2 * time}, hints: [Why]}");
  BOOST_TEST(summary(grade(van, "braking", "80")) == "incorrect m");
}

BOOST_AUTO_TEST_CASE(explanations_that_tie_are_told_apart_by_the_other_answers) {
  const Variant van =
      load(braking_problem, replaced(braking_rubric, "{total: braking}", "{total: v * delay + 2 * braking}"));
  BOOST_TEST(grade(van, "total", "96").alternatives.size() == 1U);
  BOOST_TEST(summary(grade(van, "total", "96", {{"braking", "40"}})) == "incorrect no-reaction");
}

BOOST_AUTO_TEST_CASE(right_work_from_an_earlier_wrong_answer_earns_credit) {
  const Result result = grade("crowd-velocity", "speed-a", "0.07", {{"flux", "7"}});
  BOOST_TEST(summary(result) == "follow-through");
  BOOST_TEST(result.score == 1);
  BOOST_TEST(says(result.feedback, "part 1"));
  BOOST_TEST(summary(grade("crowd-velocity", "speed-a", "0.05", {{"flux", "7"}})) == "correct");
  BOOST_TEST(summary(grade("crowd-velocity", "speed-a", "0.05", {{"flux", "(("}})) == "correct");
  BOOST_TEST(
      grade(load(braking_problem, "format: 1\nfollow_through: 0.5"), "total", "66", {{"braking", "50"}})
          .score == 0.5);
}

BOOST_AUTO_TEST_CASE(a_degenerate_earlier_answer_earns_nothing) {
  const Result result = grade("crowd-velocity", "speed-a", "0", {{"flux", "0"}});
  BOOST_TEST(summary(result) == "incorrect");
  BOOST_TEST(result.score == 0);
}

BOOST_AUTO_TEST_CASE(a_follow_through_that_happens_to_be_round_earns_credit) {
  // A flux of 20 through a density of 20 is a speed of 1.
  const Variant crowd = variant("crowd-velocity", 0, {{"D", 2}, {"drop", 20}, {"rho_a", 200}, {"rho_b", 20}});
  BOOST_TEST(summary(grade(crowd, "speed-b", "1", {{"flux", "20"}})) == "follow-through");
  BOOST_TEST(summary(grade(crowd, "speed-b", "0", {{"flux", "e^99 - e^99"}})) == "incorrect");
}

BOOST_AUTO_TEST_CASE(a_round_answer_is_asked_about_and_not_stated) {
  const Variant van = load(braking_problem, braking_rubric);
  BOOST_TEST(grade(van, "braking", "80").sure);
  BOOST_TEST(!grade(van, "total", "80").sure);
  BOOST_TEST(says(grade(van, "total", "80").feedback, "can't be sure"));
  BOOST_TEST(grade(van, "total", "80.00").sure);
  BOOST_TEST(!grade(van, "total", std::string(400, '9')).slip);
  BOOST_TEST((grade(van, "braking", "20").slip && !grade(van, "braking", "20").sure));
  BOOST_TEST((grade(van, "braking", "20.00").slip && grade(van, "braking", "20.00").sure));
}

BOOST_AUTO_TEST_CASE(answers_that_doubles_confuse_are_no_repeats) {
  BOOST_TEST(grade("fuel-economy", "same-distance", "7 + e^99 - e^99").value == "7");
}

BOOST_AUTO_TEST_CASE(a_slip_is_found_with_no_rubric_and_its_formula_is_not_shown) {
  const Variant triangle = load(R"(format: 1
title: Slope
given: {a: 7, b: 11, angle: 25}
steps: {squares: a^2 + b^2, side: sqrt(squares), radians: angle * pi / 180, rise: side * sin(radians)}
statement: A slope.
parts: {rise: {ask: "How high?", answer: rise}})");
  const double sine = std::sin(25 * std::numbers::pi / 180);
  const std::map<std::string, double> slips{
      {"side", 170 * sine}, {"squares", std::sqrt(72) * sine}, {"rise", std::sqrt(170) / sine}};
  for (const auto& [step, value] : slips)
    BOOST_TEST(summary(grade(triangle, "rise", fmt::format("{:.5g}", value))) == "incorrect slip:" + step);
  const Result forgot_root = grade(triangle, "rise", fmt::format("{:.5g}", 170 * sine));
  BOOST_TEST(says(forgot_root.feedback, "square root"));
  BOOST_TEST(!says(forgot_root.feedback, "sqrt"));
}

BOOST_AUTO_TEST_CASE(random_answers_are_seldom_explained) {
  Random random(6);
  int explained = 0;
  constexpr int answers = 1500;
  for (int i = 0; i < answers; ++i) {
    const Result result =
        grade("gaussian-cloud", "position-mid",
              fmt::format("{:#.{}g}", std::pow(10, 2 * random.fraction() - 0.5), 3 + i % 2));
    explained += result.slip || result.mistakes.size() > 1 ? 1 : 0;
  }
  BOOST_TEST(explained <= answers * 3 / 100);
}

BOOST_AUTO_TEST_CASE(a_numerical_solution_falls_in_the_near_band) {
  BOOST_TEST(says(grade("gaussian-cloud", "origin", "1.345").feedback, "more precisely"));
  BOOST_TEST(summary(grade("gaussian-cloud", "origin", "11.69")) == "incorrect added-velocity-backward");
}

BOOST_AUTO_TEST_CASE(a_right_value_rounded_too_coarsely_is_told_so) {
  BOOST_TEST(says(grade("fuel-economy", "same-distance", "13").feedback, "rounded too coarsely"));
}

BOOST_AUTO_TEST_CASE(the_rubric_may_ask_for_a_form) {
  BOOST_TEST(with_form("significant_figures: 3", "56.0") == "correct");
  BOOST_TEST(with_form("significant_figures: 3", "56.00") == "invalid");
  BOOST_TEST(with_form("decimals: 2", "56.00") == "correct");
  BOOST_TEST(with_form("decimals: 2", "56") == "invalid");
  BOOST_TEST(with_form("calculation: false", "16 + 40") == "invalid");
  BOOST_TEST(with_form("count: true", "56") == "correct");
  BOOST_TEST(with_form("count: true", "56.1") != "correct");
}

BOOST_AUTO_TEST_CASE(a_wrong_option_may_name_a_mistake) {
  BOOST_TEST(summary(grade("crowd-velocity", "who-is-faster", "B")) == "correct");
  BOOST_TEST(summary(grade("crowd-velocity", "who-is-faster", "same")) == "incorrect same-flux-same-speed");
  BOOST_TEST(summary(grade("crowd-velocity", "who-is-faster", "c")) == "invalid");
}

BOOST_AUTO_TEST_CASE(a_slip_uses_no_number_that_the_student_has_yet_to_see) {
  const std::string problem = R"(format: 1
title: t
given: {a: 7, b: 11, c: 37}
steps: {area: a * b}
statement: "{{a}} by {{b}}"
parts:
  area: {ask: Area, answer: area}
  volume: {ask: "With a depth of {{c}}", answer: area * c}
)";
  BOOST_TEST(summary(grade(load(problem), "area", "259")) == "incorrect");
  BOOST_TEST(summary(grade(load(replaced(problem, "by {{b}}", "by {{b}} by {{c}}")), "area", "259")) ==
             "incorrect slip:area");
}

BOOST_AUTO_TEST_CASE(a_fraction_given_for_a_percentage_is_asked_about) {
  // 900 of the 5,850 who test positive are ill.
  BOOST_TEST(says(grade("medical-test", "chance", "0.154").feedback, "fraction of 1"));
}

BOOST_AUTO_TEST_CASE(a_call_for_help_in_the_box_is_told_where_help_is) {
  for (const char* typed : {"I don’t know", "idk", "Help!", "잘 모르겠어요", "도와주세요"}) {
    const Result result = grade("medical-test", "chance", typed);
    BOOST_TEST(summary(result) == "invalid");
    BOOST_TEST(says(result.feedback, "stuck"));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
