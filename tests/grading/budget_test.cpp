#include "grading/variants.hpp"
#include "support.hpp"
#include "tutor/proof.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(budget_test)

namespace {

// The integral of xy over [0, a] × [0, b] is (ab)²/4.
const std::string plate = R"(format: 1
title: Plate
given: {a: {value: 2, from: 2, to: 900}, b: {value: 3, from: 2, to: 900}}
steps:
  half: a / 2
  mass: integral(integral(x * y, y, 0, b), x, 0, 2 * half)
statement: "{{a}} by {{b}}"
parts: {mass: {ask: Its mass, answer: mass}}
)";

}  // namespace

BOOST_AUTO_TEST_CASE(a_costly_answer_is_refused_at_no_cost) {
  std::string answer = "x+sin(10^9999)*10^9";
  for (int i = 0; i < 660; ++i) answer += "+e!";
  const Result result = grade("chain-rule", "power", answer);
  BOOST_TEST(summary(result) == "invalid");
  BOOST_TEST(says(result.feedback, "too much work"));
}

BOOST_AUTO_TEST_CASE(an_ordinary_double_integral_works) {
  const Variant course = load(plate);
  BOOST_TEST(summary(grade(course, "mass", "9")) == "correct");
  BOOST_TEST(summary(grade(course, "mass", "2.250")) == "incorrect slip:mass");
  BOOST_TEST(prove(course.scheme).faults.empty());
  const Variant bell = load(replaced(plate, "integral(integral(x * y, y, 0, b), x, 0, 2 * half)",
                                     "integral(integral(a * b * exp(-x^2 - y^2), y, -20, 20), x, -20, 20)"));
  BOOST_TEST(summary(grade(bell, "mass", "6pi")) == "correct");
  BOOST_TEST(prove(bell.scheme).faults.empty());
}

BOOST_AUTO_TEST_CASE(a_costly_problem_is_a_fault_that_names_its_step) {
  const std::string tight =
      replaced(plate, "x * y", "x * y * cos(x / a + y / b)") + "require: [mass < 0.0001 and mass > 0]";
  const std::string nested =
      replaced(plate, "x * y", "integral(integral(integral(x * y * u * v * w, u, 0, 1), v, 0, 1), w, 0, 1)");
  for (const std::string& problem : {tight, nested}) {
    const auto scheme = load(problem).scheme;
    BOOST_TEST(says(failure_of([&] { draw_variant(scheme, 1); }), "\"mass\" takes too much work"));
    BOOST_TEST(says(render(prove(scheme).faults.at(0)), "p.yaml:6:3: \"mass\" takes too much work"));
  }
}

BOOST_AUTO_TEST_CASE(an_inner_budget_does_not_depend_on_the_outer_one) {
  const Budget outer(10);
  {
    const Budget inner(100);
    Budget::spend(100);
    BOOST_CHECK_THROW(Budget::spend(1), OverBudget);
  }
  BOOST_CHECK_THROW(Budget::spend(0), OverBudget);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
