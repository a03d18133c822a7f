#include "chain_support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(asides_test)

BOOST_AUTO_TEST_CASE(a_rule_may_be_quoted_and_a_letter_named_in_passing) {
  expect_correct({
      "x^2 + x - 3 = 0; x = (-b ± √(b^2 - 4ac))/2a; = (-1 ± √13)/2",
      "y = x/(x + 1); u = x, v = x + 1; y' = (u'v - uv')/v^2; = 1/(x + 1)^2",
      "y = x sin x; y' = (x)' sin x + x(sin x)'; = sin x + x cos x",
      "y = (x^2 + 1)^3; y = u^3 where u = x^2 + 1; dy/dx = 3u^2*2x",
      "y = (x^2 + 1)^3; let u = x^2 + 1, y = u^3; dy/dx = 3u^2*2x",
      "4^x - 2^x - 2 = 0; 2^x = t (t > 0)로 놓으면; t^2 - t - 2 = 0; t = 2; x = 1",
      "e^(2x) - e^x - 6 = 0; e^x = 3 or e^x = -2 (impossible); x = ln 3",
      "x(x + 3) = 40; x = 5 or x = -8; x = 5 (length cannot be negative)",
      "x(x + 3) = 40; x = 5 or x = -8; x는 자연수이므로 x = 5",
      R"(3x-5=10\quad|+5; 3x=15\quad\mid:3; \frac{x}{5}=1 |\cdot5; x=5)",
      R"(\left\{\begin{array}{l}x+y=7\\x-y=1\end{array}\right.; x=4)",
      R"(px=4; x=\frac{4}{p}\quad\left(p\ne0\right))",
      "3x + 4 = 19; -4  -4; 3x = 15; ÷3  ÷3; x = 5",
  });
  BOOST_TEST(outcome("y = x sin x; y' = u'v + uv'; = sin x - x cos x") == "3 derivative");
  BOOST_TEST(judged("x^2 + x - 3 = 0; x = (b ± √(b^2 - 4ac))/2a").wrong_line == 2U);
  BOOST_TEST(judged("x(x + 3) = 40; x = 5 or x = -8; x is positive so x = -8").wrong_line == 3U);
}

BOOST_AUTO_TEST_CASE(a_false_discriminant_or_coefficient_is_marked_once_a_line_is_built_on_it) {
  using enum LineMark;
  // b² - 4ac is 49 - 40.
  const auto marks = [](const char* rest) {
    return judged(fmt::format("x^2 - 7x + 10 = 0; {}", rest)).marks;
  };
  for (const char* rest :
       {"D = 49 + 40 = 89; x = (7 ± sqrt(89))/2", "b^2 - 4ac = 89; x = (7 ± sqrt(89))/2",
        "Δ = -9; no real solutions", "a = 1, b = 7, c = 10; x = (-7 ± 3)/2", "D = 25; x = (7 + 5)/2"})
    BOOST_TEST((marks(rest).at(1) == Wrong), rest);
  BOOST_TEST((marks("D = 89; x = (7 ± sqrt(D))/2") == std::vector{Sound, Wrong, Follows}));
  BOOST_TEST((marks("a = 1; b = 7; c = 10; x = (-7 ± 3)/2").at(2) == Wrong));
  BOOST_TEST((marks("D = 9; x = (-7 ± 3)/2") == std::vector{Sound, Sound, Wrong}));
  BOOST_TEST((marks("D = 2.25; x = 3.5 ± 1.5") == std::vector{Sound, Unread, Sound}));
  BOOST_TEST(outcome("x^2 - 7x + 10 = 0; D = 49 - 40 = 8; x = (7 ± sqrt(8))/2") == "2 arithmetic");
}

BOOST_AUTO_TEST_CASE(a_condition_on_the_discriminant_starts_a_task_of_its_own) {
  BOOST_TEST(outcome("x^2 + kx + 4 = 0; D = k^2 - 16 > 0; k > 4 or k < -4") == "correct");
  BOOST_TEST(outcome("x^2 + kx + 1 > 0; k^2 - 4 < 0") == "correct");
  BOOST_TEST(outcome("kx^2 + 4x + 1 = 0; 16 - 4k > 0; k < 4, k ≠ 0") == "correct");
  BOOST_TEST(outcome("kx^2 + kx + 1 > 0; k > 0; k^2 - 4k < 0; 0 < k < 4") == "correct");
  BOOST_TEST(judged("kx^2 + 4x + 1 = 0; 16 - 4k > 0; k < 4, k ≠ 1").wrong_line == 3U);
  BOOST_TEST(outcome("x^2 + kx + 4 = 0; k^2 - 16 = 0; k = 4") == "3 lost-solution");
  BOOST_TEST(judged("x^2 + kx + 4 = 0; k^2 - 4 = 0; k = ±2").wrong_line == 2U);
}

BOOST_AUTO_TEST_CASE(the_factors_of_a_product_may_be_named_and_differentiated_on_the_side) {
  for (const char* asides :
       {"f(x) = x^2; g(x) = sin x; f'(x) = 2x; g'(x) = cos x", "u = x^2, v = sin x; u' = 2x, v' = cos x",
        "u = x^2, u' = 2x; v = sin x, v' = cos x", "let f(x) = x^2 and g(x) = sin x; f'(x) = 2x",
        "u = x^2; v = sin x; dy/dx = u dv/dx + v du/dx"})
    BOOST_TEST(outcome(fmt::format("d/dx(x^2 sin x); {}; 2x sin x + x^2 cos x", asides)) == "correct",
               asides);
  BOOST_TEST(outcome("y = x^2 sin x; u = x^2, v = sin x; u' = 2x, v' = cos x; y' = 2x sin x + x^2 cos x") ==
             "correct");
  BOOST_TEST(outcome("f(x) = x^2; g(x) = sin x; f'(x) = 2x; g'(x) = cos x") == "correct");
  BOOST_TEST(outcome("d/dx(x^2 sin x); u = x^2, v = sin x; u' = 2x, v' = -cos x") == "3 derivative");
  BOOST_TEST(judged("f(x) = (x + 1)^2; f(x) = x^2 + 1; f'(x) = 2x").wrong_line == 2U);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
