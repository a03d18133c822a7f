#include "base/random.hpp"
#include "chain_support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(chain_test)

BOOST_AUTO_TEST_CASE(sound_lines_pass_by_any_route) {
  expect_correct({
      "4(x + 1) = 18; x + 1 = 4.5; x = 3.5",
      "7x = 3; x = 0.43",
      "3x = 2; x = 0.66",
      "x^2 - x - 20 = 0; -5*4 = -20; b^2 - 4ac = 81; (x - 5)(x + 4) = 0",
      "(x + 1)^2 - 2(x - 3); (x + 1)^2 = x^2 + 2x + 1; x^2 + 7",
      "d/dx(x^2 e^x); u = x^2; du/dx = 2x; d/dx(e^x) = e^x; 2x e^x + x^2 e^x",
      "x^2 - 2x - 3 > 0; x = 3, x = -1; x < -1 or x > 3",
      "|x - 2| < 5; x < 7; x > -3; -3 < x < 7",
      "sqrt(x + 6) = x; x >= 0; x + 6 = x^2; x = 3; done",
      "x + y = 9; x - y = 1; (1) + (2): 2x = 10; x = 5; y = 4",
      "2x + 3 = 11; => 2x = 11 - 3; = 8; x = 8:2",
      "4x = 8,000; x = 2,000",
      "1) 2x + 1 = 9; 2x = 8 (take away one); 양변을 2로 나누면 x = 4; check: 2(4) + 1 = 9",
      "1/2x = 4; x = 1/8",
      "1/2x = 4; x = 8",
      "x^2 - 7x + 10 = 0; a = 1, b = -7, c = 10; D = 49 - 40 = 9; x = (7 ± sqrt(D))/2; L = {2, 5}",
      "(x - 1)(x - 6) = 0; x - 1 = 0; x = 1; x - 6 = 0; x = 6",
      "(x^2 + 1)(x - 6) = 0; x^2 + 1 = 0; x - 6 = 0; x = 6",
      "2 - x >= 5; x in (-inf, -3]",
      "6 - 2x > 10; -2x > 4; x < -2",
      "x^2 + 6x = 7; (x + 3)^2 = 16; x + 3 = ±4; x = 1 or x = -7",
      "sqrt(x + 6) = x; x + 6 = x^2; x = 3 or x = -2; x = 3",
      "x^4 - 10x^2 + 9 = 0; let u = x^2; u^2 - 10u + 9 = 0; u = 1 or u = 9; x = ±1 or x = ±3",
      "p = qr + s; p - s = qr; r = (p - s)/q",
      "x + y = 9 and x - y = 1; 2x = 10; x = 5, y = 4",
      "(y + 2)(y - 5); = y^2 - 5y + 2y - 10; = y^2 - 3y - 10",
      R"(\frac{x}{4} - 1 = 2; \frac{x}{4} = 3; x = 4 \cdot 3)",
      "d/dx(x^2 sin x); 2x sin x + x^2 d/dx(sin x); 2x sin x + x^2 cos x",
  });
}

BOOST_AUTO_TEST_CASE(school_notation_is_read_as_it_is_meant) {
  expect_correct({
      "9/4 ÷ 3/2; 9/4 × 2/3; 3/2",
      R"(2\frac{1}{4} \div 1\frac{1}{2}; \frac{3}{2})",
      "(2x)^3 ÷ 4x; 8x^3 ÷ 4x; 2x^2",
      "x : 4 = 3 : 2; x = 6",
      "x + 1 : 3 = 2 : 1; x = 5",
      R"(x^2 = 3x + 10; x = 5 \quad x = -2)",
      "x + y = 5, x - y = 3; x = 4 y = 1; (x, y) = (4, 1)",
      "2x + y = 7 (1); x - y = 2 ②; 3x = 9; x = 3; y = 1",
      R"(x^2 - 5x + 6 = 0; x_{1/2} = 2,5 \pm \sqrt{6,25 - 6}; x_1 = 3; x_2 = 2)",
      "3x + 5 = 20 /-5; 3x = 15 (÷3); x = 5 ✓",
      "2x + 30° = 180°; x = 75°",
      R"(6x = 1; x = 0.1\overline{6})",
      "3x = 2; x = 0,(6)",
      R"(x = 0.\overline{3}; 10x = 3.333...; 9x = 3)",
      R"(11x = 3; x = 0.\dot{2}\dot{7})",
      "(1) 2x + 3 = 13    -3; (2) 2x = 10    ÷2; (3) x = 5",
      "x + y = 5 --- (i); x - y = 1 (ii); 2x = 6",
      "x^2 > 9; x < -3    x > 3",
      "|x - 3| = 5; x - 3 = 5    -x + 3 = 5",
      "sin 30° = x/10; x = 5",
      "y = x^2 - 4x; y' = 2x - 4; 0 = 2x - 4; x = 2",
      "6×10^8 ÷ 2×10^3; 3×10^5",
      "(x - 1)^2 = 2; x - 1 = 1.41; x = 2.41; x - 1 = -1.41; x = -0.41",
      "-8x + y = 2, -4x + 10y = 10; 76x = -10; x = -0.13; y = 0.96",
      "sqrt(x + 2) = x; x + 2 = x^2; x = 2 or x = -1 (rejected)",
      "sqrt(x + 2) = x; x + 2 = x^2; x = -1 또는 x = 2; x = -1은 무연근",
      "|x - 3| = 2x; x - 3 = 2x; x = -3; x - 3 = -2x; x = 1",
      R"(y = x^3 - 3x; \frac{dy}{dx} = 3x^2 - 3; 3x^2 - 3 = 0; x = ±1)",
      "y = x^3; y' = 3x^2; y'' = 6x",
      "y = (2x + 1)^3; let u = 2x + 1; dy/du = 3u^2; du/dx = 2; dy/dx = 6(2x + 1)^2",
  });
}

BOOST_AUTO_TEST_CASE(values_may_be_rounded_one_at_a_time) {
  expect_correct({"x^2 = 5; x = 2.24; x = -2.24", "4x + 3y = 10, x - y = 1; 7x = 13; x = 1.857; y = 0.857",
                  "2x + y = 7, x - y = 3; x = 3.33, y = 0.33", "x^2 < 2; x = ±1.41; -1.41 < x < 1.41",
                  "0.5x = 1.25 * 1.5; 0.5x = 1.88", "x/3 = 2.5; 0.33x = 2.5"});
}

BOOST_AUTO_TEST_CASE(rounding_may_be_carried_from_line_to_line) {
  expect_correct({
      "9x^2 + 17x = 19; x^2 + 1.89x = 2.11; x^2 + 1.89x + 0.9 = 3.01; (x + 0.95)^2 = 3.01",
      "(x + 0.92)^2 = 4.02; x + 0.92 = ±2.0",
      "(x + 0.22)^2 = 0.19; x + 0.22 = ±0.44",
      "4x - 3y = 7, x - 6y = -2; x = 2.29; 9.16 - 3y = 7; y = 0.72; x = 2.29, y = 0.72",
  });
}

BOOST_AUTO_TEST_CASE(a_decimal_that_is_exact_excuses_no_other_number) {
  for (const char* lines : {
           "x^2 + 5x = 4; (x + 2.5)^2 = 10",
           "2x^2 + 10x = 8; (x + 2.5)^2 = 10.5",
           "x^2 + 5x - 4 = 0; (x + 2.5)^2 - 6.5 - 4 = 0",
           "x^2 + 5x - 4 = 0; x = -2.5 ± sqrt(6.25 + 4.2)",
           "2x + 5 = 8; x + 2.5 = 4.1",
           "7(x + 6.1) = 45.64; 7x + 42.7 = 45.66",
           "3x - 18 = 33; 0.6x - 3.6 = 6.8",
       })
    BOOST_TEST(judged(lines).wrong_line == 2U, lines << " is " << outcome(lines));
}

BOOST_AUTO_TEST_CASE(each_step_within_one_line_is_judged) {
  for (const char* joint :
       {"⇒", "⇔", "→", "=>", "<=>", "->", "∴", R"(\Rightarrow)", R"(\iff)", "so", "이므로"}) {
    const auto with = [&](const char* lines) { return outcome(fmt::format(fmt::runtime(lines), joint)); };
    BOOST_TEST(with("2x + 1 = 7 {0} 2x = 6 {0} x = 3") == "correct", joint);
    BOOST_TEST(with("2x + 1 = 7 {0} 2x = 8 {0} x = 4") == "1 moved-term", joint);
    BOOST_TEST(with("4x + 2 = 14; 2x + 1 = 7 {0} 2x = 7; x = 3") == "2 one-side", joint);
    BOOST_TEST(with("(x - 1)(x - 2) = 0; x - 1 = 0 {0} x = 1; x - 2 = 0 {0} x = 2") == "correct", joint);
    BOOST_TEST(with("x + y = 5, x - y = 1; x = 3; 3 + y = 5 {0} y = 2") == "correct", joint);
  }
  expect_correct({"x^2 = -9 → no solution", "ax > 6; a > 0 ⇒ x > 6/a; a < 0 ⇒ x < 6/a",
                  "x + y = 5, x - y = 1; x = 3; put x = 3 in (1) → 3 + y = 5 → y = 2",
                  "|x - 1| = 3; x ≥ 1 → x - 1 = 3 → x = 4; x < 1 → 1 - x = 3 → x = -2",
                  "sqrt(x + 2) = x; x + 2 = x^2; x = 2 or x = -1; x = -1 → rejected"});
  const Result result = judged("4x = 12; 2x = 6 → x = 4; x = 4");
  BOOST_TEST((result.marks == std::vector{LineMark::Sound, LineMark::Wrong, LineMark::Follows}));
  BOOST_TEST(says(result.feedback, "within line 2"));
  BOOST_TEST(outcome(fmt::format("{}", fmt::join(std::vector<std::string>(11, "x = 1"), " → "))) ==
             "invalid");
}

BOOST_AUTO_TEST_CASE(a_system_is_read_as_pupils_write_it) {
  expect_correct({
      "x + y = 7, x - y = -1; x = 3; y = 4; the solution is (3, 4)",
      "y = 2x, x + y = 12; x = 4; (4,8)",
      "y = x^2, y = x + 2; x = 2 or x = -1; (2, 4) and (-1, 1)",
      "x + y + z = 6, x - y = -1, y - z = -1; y = 2; x = 1, z = 3",
      "x + y + z = 6, x - y = -1, y - z = -1; 2x + z = 5, x - z = -2",
      "x + y = 5, x - y = 3; x = 4; x = 4를 ②에 대입하면 y = 1",
      "x + y = 5, x - y = 3; x = 4; sub x = 4 into (1): 4 + y = 5; y = 1",
      "x^2 = y^2, x^2 + y^2 = 8; if x = y, 2y^2 = 8; y = ±2; if x = -y, 2y^2 = 8; y = ±2",
  });
  BOOST_TEST(judged("x + y = 7, x - y = 1; x = y - 1; 2y - 1 = 7; y = 4; x = 3").wrong_line == 2U);
  BOOST_TEST(judged("x + y = 7, x - y = 1; x = 4; (3, 4)").wrong_line == 3U);
  BOOST_TEST(judged("x + y + z = 6, x - y = -1, y - z = -1; y = 2; x = 3, z = 1").wrong_line == 3U);
}

BOOST_AUTO_TEST_CASE(neither_rounding_nor_notation_hides_a_slip) {
  expect_wrong_lines({
      {"0.7x + 1.3 = 0.2x + 4.8; 0.5x = 3.3", 2},
      {"5.3x - 1.1x = 0.3 + 0.4; 4.3x = 0.7", 2},
      {"x^2 = 5; x = 2.24; x = -2.26", 3},
      {"4x + 3y = 10, x - y = 1; x = 1.857; y = 0.875", 3},
      {"3/4 ÷ 1/2; 3/4 × 1/2", 2},
      {"(x - 2)(x - 3) = 0; x = 2; x = -3", 3},
      {"1.3x - 0.7x = 39; 0.6x = 39; x = 41/0.6", 3},
      {"x/0.2 = -15; x = -15*0.2; x = -4", 3},
      {"x^2 + x = 12; x^2 + x + 12 = 0; x = 3; x = -4", 2},
      {"y = x^2, y = x + 2; x^2 = x - 2; x = 2, y = 4; x = -1, y = 1", 2},
      {"6x - 4 = 2x + 8; 4x = 13 which gives x = 3", 2},
      {"|x - 3| = 5; x - 3 = 5; x = 8; x + 3 = 5; x = 2", 4},
      {"(x + 3)^2 = 16; x + 3 = 4; x = 7", 2},
      {"3x = 15; x = 15/3 = 6", 2},
      {"2x + y = 7 (1); x - y = 2 (2); 3x = 11", 3},
      {"sqrt(x + 2) = x; x + 2 = x^2; x = -1 or x = 2 (rejected)", 3},
      {"|x - 3| = 2x; x - 3 = -2x; x = 1; x - 3 = 2x; x = -3", 5},
      {"y = x^3; y' = 3x^2; y'' = 3x", 3},
      {"y = (2x + 1)^3; let u = 2x + 1; dy/dx = 3u^2; dy/dx = 3(2x + 1)^2", 3},
  });
}

BOOST_AUTO_TEST_CASE(each_kind_of_slip_is_named_at_its_line) {
  for (const auto& [lines, expected] : std::initializer_list<std::pair<const char*, const char*>>{
           {"7x + 6 = 62; 7x = 56; x = 9", "3 arithmetic"},
           {"-4x = 28; x = 7", "2 sign"},
           {"6x + 5 = 23; 6x = 28", "2 moved-term"},
           {"6x + 5 = 23; 6x = 23", "2 one-side"},
           {"x/3 + 2 = 7; x + 2 = 21", "2 some-terms"},
           {"7(x + 3) = 35; 7x + 3 = 35", "2 brackets"},
           {"2 + 5(x + 1); 7(x + 1)", "2 order"},
           {"5x = 35; x = 5/35", "2 operation"},
           {"7x + 2y + 5; 7x + 2y", "2 dropped"},
           {"x^2 + 8x = 9; (x + 4)^2 = 9", "2 one-side"},
           {"(x - 1)(x + 6) = 0; x = -1 or x = 6", "2 sign"},
           {"sqrt(x + 7) = x - 5; x + 7 = x^2 + 25", "2 power"},
           {"kx + m = n; x + m = n/k", "2 some-terms"},
           {"3x = 10; x = 3.4", "2 arithmetic"},
           {"2x + 3 > 9; 2x > 5; x > 3", "2 arithmetic"},
           {"4x + 7; 11x", "2 unlike-terms"},
           {"√50 + √18; √68", "2 unlike-terms"},
           {"(x + 5)^2; x^2 + 25", "2 power"},
           {"1/x + 3/y; 4/(x + y)", "2 fraction"},
           {"-5x < 15; x < -3", "2 direction"},
           {"(x - 4)(x - 6) < 0; x < 4 or x > 6", "2 direction"},
           {"12.8x = -41.4; x = 3.23", "2 sign"},
           {"x(a - 2) = -20; x = -20/(a + 2)", "2 sign"},
           {"x^2 = 7x; x = 7", "2 lost-solution"},
           {"sqrt(x + 6) = x; x + 6 = x^2; x = 3 or x = -2", "3 extra-solution"},
           {"d/dx(sin(3x)); cos(3x)", "2 derivative"},
       })
    BOOST_TEST(outcome(lines) == expected, lines << " is " << outcome(lines));
}

BOOST_AUTO_TEST_CASE(later_lines_are_judged_from_the_wrong_one_and_the_place_is_held_back) {
  const Result result = judged("7(x + 3) = 38; 7x + 3 = 38; ; 7x = 35; x = 5");
  using enum LineMark;
  BOOST_TEST((result.marks == std::vector{Sound, Wrong, Blank, Follows, Follows}));
  BOOST_TEST(says(result.feedback, "x = 5"));
  BOOST_TEST(!says(result.feedback, "underline"));
}

BOOST_AUTO_TEST_CASE(what_cannot_be_read_is_neither_wrong_nor_passed) {
  BOOST_TEST(outcome("2x = 8; something about 2 halves; x = 4") == "invalid");
  BOOST_TEST(outcome("x^2 = 25; looking at the 1st quadrant; x = 5") == "invalid");
  BOOST_TEST(judged("x^2 = 25; looking at the 1st quadrant; x = 4").wrong_line == 3U);
  BOOST_TEST(outcome("x^2 - 7x + 12 = 0; x = (7 - 1)/2 = 3; x = (7 + 5)/2 = 4") == "invalid");
  BOOST_TEST(outcome("x^2 + y^2 = 25; dy/dx = -x/y") == "invalid");
  BOOST_TEST(says(grade_chain(std::vector<std::string>(61, "x = 1")).feedback, "more than 60 lines"));
}

BOOST_AUTO_TEST_CASE(lines_after_the_effort_for_a_working_is_spent_are_left_unjudged) {
  std::vector<std::string> lines{"x^2 - 3xy + 2y^2 = 0, x^2 + y^2 = 10"};
  for (int k = 1; k < 45; ++k)
    lines.push_back(fmt::format("x = y, {0}y^2 = 5*{0} → x = 2y, {0}y^2 = 2*{0}", k));
  lines.push_back(lines[0]);
  BOOST_TEST((grade_chain(lines).marks.back() == LineMark::Unread));
}

BOOST_AUTO_TEST_CASE(a_number_changed_at_random_is_found_and_seldom_given_a_story) {
  Random random(1, "chains");
  const auto any = [&](int from, int to) { return from + static_cast<int>(random.below(to - from + 1)); };
  constexpr int trials = 500;
  int stories = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const int a = any(2, 12);
    const int b = any(1, 30);
    const int x = any(2, 15);
    const auto chain = [&](int right) {
      return fmt::format("{0}x + {1} = {2}; {0}x = {3}", a, b, a * x + b, right);
    };
    BOOST_TEST(outcome(chain(a * x) + fmt::format("; x = {}", x)) == "correct");
    const std::string changed = outcome(chain(a * x + any(1, 150)));
    BOOST_TEST(changed.starts_with("2 "));
    stories += changed == "2 arithmetic" || changed == "2 unnamed" ? 0 : 1;
  }
  BOOST_TEST(stories <= trials * 3 / 100);
}

BOOST_AUTO_TEST_CASE(a_first_line_with_two_readings_and_no_value_is_left_unread) {
  BOOST_TEST(judged("3(x -:2);=9x3 - 6 = 9;3x = 1% x = 5").marks.size() == 3);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
