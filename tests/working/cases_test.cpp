#include "chain_support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(cases_test)

BOOST_AUTO_TEST_CASE(a_line_need_hold_only_in_the_range_that_is_supposed) {
  expect_correct({
      "|x - 1| < 2x; x >= 1; x - 1 < 2x; x > -1; x >= 1; x < 1; 1 - x < 2x; 1/3 < x < 1; x > 1/3",
      "|x - 1| < 5; case 1: x >= 1; x - 1 < 5; x < 6; case 2: x < 1; 1 - x < 5; x > -4; -4 < x < 6",
      "|x - 1| < 5; if x >= 1, x - 1 < 5; x < 6; if x < 1 then 1 - x < 5; x > -4; -4 < x < 6",
      "|x - 1| < 5; (i) x ≥ 1일 때, x - 1 < 5; 1 ≤ x < 6; (ii) x < 1일 때; 1 - x < 5; -4 < x < 1",
      "(x + 1)/(x - 2) > 2; x > 2: x + 1 > 2x - 4; x < 5; x < 2: x + 1 < 2x - 4; no solution; 2 < x < 5",
      "|x| + |x - 2| = 4; x < 0; 2 - 2x = 4; x = -1; 0 <= x < 2; 2 = 4; x >= 2; 2x - 2 = 4; x = 3",
      "|x - 3| = 2x; x < 3: 3 - x = 2x; x = 1; x >= 3: x - 3 = 2x; x = -3 (rejected)",
      "|x - 1| = 3; Case 1 (x ≥ 1): x - 1 = 3; x = 4; 경우 2 (x < 1)",
      "|x - 1| = 3; if x ≥ 1, |x - 1| = x - 1; x - 1 = 3",
      R"(|x - 1| = 3; \text{if } x \geq 1; x - 1 = 3; x = 4; x < 1 \text{일 때}; 1 - x = 3)",
      "|x - 1| < 3; i) x ≥ 1; x - 1 < 3; 1 ≤ x < 4; ii) x < 1; 1 - x < 3; -2 < x < 1; -2 < x < 4",
      "|x - 1| = 2x - 5; x - 1 = 2x - 5; x = 4; x - 1 = 5 - 2x; x = 2 (rejected); x = 4",
      "x^4 - 3x^2 - 4 = 0; let u = x^2; u = 4 or u = -1 (rejected)",
      "x(x + 3) = 40; x = 5 or x = -8 (rejected since x > 0)",
      "x^2 = 25; x > 0; x = 5",
      "x^2 = 25; x = ±5; x = 5 (since x > 0)",
      "x^2 = 25; x > 0이므로 x = 5",
      "x^2 < 9; when -3 < x < 3",
      "|x - 1| = 3; if x >= 1, x - 1 = 3; x = 4; otherwise 1 - x = 3; x = -2",
      "sqrt(x + 2) = x; x + 2 = x^2; x = 2 or x = -1; reject x = -1; x = 2",
  });
}

BOOST_AUTO_TEST_CASE(neither_a_range_nor_a_rejection_hides_a_slip) {
  expect_wrong_lines({
      {"(x + 1)/(x - 2) > 0; x - 2 > 0; x > 2", 2},
      {"|x - 1| < 2x; x >= 1: x - 3 < 2x", 2},
      {"|x - 1| < 5; x >= 1: 1 - x < 5", 2},
      {"(x + 1)/(x - 2) > 2; x < 2: x + 1 > 2x - 4", 2},
      {"|x - 3| = 2x; x < 3: 3 - x = 2x; x = 1; x >= 3: x - 3 = 2x; x = -3", 5},
      {"|x - 1| = 3; if x < 1, x - 1 = 3; x = 4 (rejected); if x ≥ 1, 1 - x = 3", 2},
      {"|x - 1| = 2x - 5; if x < 1, 1 - x = 2x - 5; x = 3 (rejected)", 3},
      {"|x + 1| + |x - 2| < 5; x < -1일 때; -x + 1 - x + 2 < 5; x > -1", 3},
      {"|x - 1| < 3; case 1: x + 1 < 3; x < 2", 2},
      {"x^2 < 9; when x < 3", 2},
      {"|x - 1| = 3; if x >= 1, x - 1 = 3; x = 4; otherwise x + 1 = 3", 4},
      {"sqrt(x + 2) = x; x + 2 = x^2; x = 2 or x = -1; reject x = 2", 4},
      {"x^2 = 25; x > 0; x = -5", 3},
      {"x^2 = 7x; x ≠ 0; x = 7", 3},
      {"2x + 1 > 3; 2x > 4이므로 x > 2", 2},
      {"sqrt(x + 6) = x; x >= 0; x + 6 = x^2; x = 3 or x = -5", 4},
      {"sqrt(x + 2) = x; x + 2 = x^2; x = 2 or x = -3 (rejected)", 3},
  });
}

BOOST_AUTO_TEST_CASE(the_solutions_of_a_system_may_be_found_one_by_one) {
  const auto ending = [](const char* lines) {
    return judged(fmt::format("y = x^2, y = x + 2; x^2 = x + 2; x = 2 or x = -1; {}", lines));
  };
  for (const char* lines :
       {"x = 2, y = 4; x = -1, y = 1", "when x = 2, y = 4; when x = -1, y = 1", "x = 2; y = 4; x = -1; y = 1",
        "when x = 2, y = 2 + 2; y = 4; when x = -1, y = -1 + 2; y = 1"})
    BOOST_TEST((ending(lines).verdict == Verdict::Correct), lines);
  BOOST_TEST(ending("x = 2, y = 4").wrong_line == 4U);
  BOOST_TEST(ending("x = 2, y = 4; x = -1, y = 2").wrong_line == 5U);
}

BOOST_AUTO_TEST_CASE(a_case_on_a_parameter_is_judged_for_the_values_that_it_supposes) {
  expect_correct({
      "ax > 6; if a > 0, x > 6/a; if a < 0, x < 6/a; if a = 0, no solution",
      "ax > 6; a > 0; x > 6/a; a < 0; x < 6/a",
      "(a - 2)x < 4; x < 4/(a - 2) for a > 2; x > 4/(a - 2) for a < 2",
      "ax + 2 = 3x + a; (a - 3)x = a - 2; a ≠ 3일 때 x = (a - 2)/(a - 3); a = 3일 때 해가 없다",
      "(a - 1)x = a^2 - 1; case 1: a ≠ 1; x = a + 1; case 2: a = 1; 0 = 0; all real numbers",
      "ax = b; if a = 0; 0 = b; if b ≠ 0, no solution; if a ≠ 0, x = b/a",
      "A = πr^2; r^2 = A/π; r = sqrt(A/π) (r > 0)",
  });
  BOOST_TEST(outcome("ax > 6; if a < 0, x > 6/a") == "2 direction");
  expect_wrong_lines({
      {"ax > 6; a > 0; x > 6/a; a < 0; x > 6/a", 5},
      {"ax > 6; x > 6/a (a ≠ 0)", 2},
      {"(a - 1)x > a - 1; x > 1", 2},
      {"(a - 2)x < 4; if a > 0, x < 4/(a - 2)", 2},
      {"(a - 1)x = a^2 - 1; if a = 1, no solution", 2},
      {"ax = 6; if a ≠ 0, x = a/6", 2},
      {"x + y = 5, x - y = 1; x = 3; x = 3이므로 y = 1", 3},
  });
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
