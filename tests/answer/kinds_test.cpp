#include <fmt/format.h>

#include "base/random.hpp"
#include "grading/pair.hpp"
#include "support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(kinds_test)

namespace {

using Answers = std::vector<std::string>;

Result tried(Pair pair, const std::string& answer) {
  pair.answer = answer;
  return grade_pair(pair, Lang::En);
}

void judge(const Pair& pair, const Answers& right, const Answers& wrong, const Answers& refused = {}) {
  for (const auto& [verdict, answers] :
       {std::pair{"correct", &right}, {"incorrect", &wrong}, {"invalid", &refused}}) {
    for (const std::string& answer : *answers) {
      const Result result = tried(pair, answer);
      BOOST_TEST(name_of(result.verdict) == verdict, answer << " for " << pair.expected << ", read as "
                                                            << result.read_as << ": "
                                                            << result.feedback.in(Lang::En));
    }
  }
}

Pair in_form(const char* kind, const char* key, WrittenAs form) {
  return {kind, key, "", default_tolerance, {.written_as = form}};
}

}  // namespace

BOOST_AUTO_TEST_CASE(roots_come_in_any_order_and_spelling) {
  judge({"set", "{-3, 2}"},
        {"-3; 2", "{2,-3}", "x=2,-3", "2 and -3", "2와 -3", "x = 2 or -3", "t₁ = 2, t₂ = -3",
         R"(x \in \{2, -3\})", "S = {-3, 2}", "2, -3, 2", "x = -1/2 ± 5/2", "해는 2 또는 -3입니다",
         "x = 4/2 = 2, x = -3", "2 = x or -3 = x"},
        {"3, -2", "2, -3, 0", "(-3, 2)", "[-3, 2]", "none", "x != 2"},
        {"2,3", "(2, -3)", "x^2 + x = 6", "2, apples", "x ="});
  judge({"set", "{1.5, 2}"}, {"1,5; 2", "3/2, 2"}, {"1,5,2"}, {"1,5, 2"});
  judge({"set", "{2, 2, 5}", "", {}, {.repeats = true}}, {"2, 5, 2", "2 (double root), 5"},
        {"2, 5", "2, 5, 5"});
  judge({"set", "1 ± 2i", "", {}, {.complex = true}}, {"1 - 2j, 1 + 2j", "x = (2 ± sqrt(-16))/2"},
        {"1 + 2i", "-1 ± 2i", "1 ± 2"});
}

BOOST_AUTO_TEST_CASE(what_is_nearly_a_known_spelling_keeps_its_own_sense) {
  judge({"set", "x != 2"}, {"(-∞, 2) and (2, ∞)"}, {"(-∞, 2) ∩ (2, ∞)", R"((-\infty, 2) \cap (2, \infty))"});
  judge({"set", "[3.79, 11.61]", "", default_tolerance, {.margin = true}},
        {"3.79, 11.61", "3.79–11.61", "between 3.79 and 11.61"}, {"3.79, 12", "7.7"});
  judge({"equation", "x - 3y = -2", "", default_tolerance}, {"y - 1 = 0.3333(x - 1)", "y(x) = (x + 2)/3"},
        {"y + 1 = 0.3333(x - 1)"});
  judge({"equation", "x + 4y = -46"}, {"y=-0,25x-11,5"}, {});
  judge({"number", "dne"}, {"DNE"}, {"∞"}, {"∞ (DNE)"});
  judge({"vector", "(300, 0)", "", default_tolerance}, {"(301, 0)", "(300, 0.01)"}, {"(300, 1)"});
  judge({"vector", "(9, 3)"}, {"x = 9 and y = 3", "y = 3, x = 9"}, {"y = 9, x = 3"});
}

BOOST_AUTO_TEST_CASE(a_part_of_the_line_is_the_same_however_it_is_told) {
  judge({"set", "(-inf, 1) U [4, inf)"},
        {"x<1, x>=4", "x ≥ 4 또는 x < 1", "R \\ [1, 4)", "]-∞; 1[ ∪ [4; +∞[",
         R"(\left(-\infty,1\right)\cup\left[4,\infty\right))", "(-oo,1)u[4,oo)", "(-inf, 1) and [4, inf)",
         "-∞ < x < 1 or 4 ≤ x < ∞", "{x ∈ R : x < 1 or x ≥ 4}"},
        {"x < 1 and x >= 4", "x <= 1 or x >= 4", "[1, 4)", "4 <= x < 1"},
        {"|x - 2.5| > 1.5", "x < 1, x < 4"});
  judge({"set", "x != 2"},
        {"R - {2}", "all real numbers except 2", "x ≠ 2인 모든 실수", "2가 아닌 모든 실수", "x<2 or x>2"},
        {"R", "2"});
  judge({"set", "x != 1 and x != -1"}, {"x ≠ ±1", "x != 1, -1", "x ≠ 1, x ≠ -1"}, {"x != 1 or x != -1"});
  judge({"set", "[7.3, 9.16]", "", {}, {.margin = true}},
        {"8.23 ± 0.93", "(7.30, 9.16)", "7.3 to 9.16", "7.3 ~ 9.16", "7.3 < μ < 9.16", "7.3, 9.16"},
        {"8.23 ± 0.90"});
}

BOOST_AUTO_TEST_CASE(feedback_uses_the_shape) {
  const auto told = [](const Pair& pair, const char* answer) { return tried(pair, answer).feedback; };
  BOOST_TEST(says(told({"set", "{1, 2}"}, "2"), "missing"));
  BOOST_TEST(says(told({"set", "[1, 2]"}, "(1, 2]"), "open that should be closed"));
  BOOST_TEST(says(told({"matrix", "[1 2; 3 4]"}, "[1 3; 2 4]"), "rows and columns"));
  BOOST_TEST(says(told(in_form("expression", "x^4 - 1", WrittenAs::Factored), "(x^2+1)(x^2-1)"),
                  "x^{2} - 1$ can still"));
  BOOST_TEST(says(told({"chemical", "CH2O"}, "C6H12O6"), "ratios"));
}

BOOST_AUTO_TEST_CASE(equations_are_alike_if_their_solutions_are) {
  judge({"equation", "x + y = 3 and x - y = 1"},
        {"x = 2, y = 1", "y = 1 and x = 2", "(x-2)^2 + (y-1)^2 = 0", "x+y=3,2x=4"},
        {"x = 1, y = 2", "x + y = 3", "x = 2 or y = 1"});
  judge({"equation", "(x-100)^2 + y^2 = 1/10000"}, {"x^2 - 200x + y^2 = -9999.9999"},
        {"(x-100)^2 + y^2 = -1", "(x-100)^2 + y^2 = 0"});
  judge({"equation", "sqrt(x + 7) = x - 5"}, {"x = 9"}, {"x = 2 or x = 9", "x + 7 = (x - 5)^2"});
  judge({"equation", "2^x = 8"}, {"x = 3", "x ln(2) = ln(8)", "4^x - 7*2^x = 8"},
        {"x = 3.0001", "x = 3 + 10^-40"});
  judge({"equation", "x^5 - x = 1"}, {"x^5 = x + 1", "(x^5 - x - 1)(x^2 + 1) = 0"}, {"x = 1.16730397826"});
  judge({"equation", "cos(x) = x"}, {"2x - 2cos(x) = 0", "x^3 = cos(x)^3"},
        {"x = 0.7390851332", "sin(x) = x"});
  judge({"equation", "sin(x) = 1"}, {"cos(x - pi/2) = 1"}, {"cos(x) = 0", "x = pi/2"});
  judge({"equation", "y = e^(2x)"}, {"x = ln(y)/2", "ln y = 2x"}, {"y = 2e^x", "y^2 = e^(4x)"},
        {"e^(2x)", "y = floor(x)"});
  judge({"equation", "1/x < 2"}, {"x < 0 or x > 1/2"}, {"x > 1/2", "1 < 2x"});
  judge({"equation", "3y = x + 5", "", default_tolerance}, {"y = 0.3333x + 1.667"},
        {"y = 0.3x + 1.7", "y < 0.3333x + 1.667"});
}

BOOST_AUTO_TEST_CASE(a_random_polynomial_inequality_has_the_solutions_of_its_factors) {
  Random random(14);
  for (int round = 0; round < 40; ++round) {
    const int a = static_cast<int>(random.below(9)) - 9;
    const int b = a + 1 + static_cast<int>(random.below(6));
    const int c = b + 1 + static_cast<int>(random.below(6));
    const std::string cubic =
        fmt::format("x^3 - ({})x^2 + ({})x - ({}) >= 0", a + b + c, a * b + b * c + a * c, a * b * c);
    judge({"equation", cubic}, {fmt::format("{} <= x <= {} or x >= {}", a, b, c)},
          {fmt::format("{} <= x < {} or x >= {}", a, b, c)});
  }
}

BOOST_AUTO_TEST_CASE(matrices_and_vectors_are_read_as_people_write_them) {
  judge({"matrix", "[[1, -2], [0.5, 4]]"},
        {"[1 -2; 1/2 4]", "1 -2\n0.5 4", "A^-1 = (1, -2; 0,5, 4)", "[2 -4; 1 8]/2", "{{1,-2},{0.5,4}}",
         "[1 -2][0.5 4]", "[3 - 2, -2; 0.5, 4]",
         R"(\frac{1}{2}\left[\begin{array}{cc}2&-4\\1&8\end{array}\right])"},
        {"[1 0.5; -2 4]", "-[1 -2; 0.5 4]"}, {"[1 - 2; 0.5 4]", "1, -2, 0.5, 4", "5"});
  judge({"vector", "(1, -2, 0)", "", {}, {.up_to = UpTo::Multiple}},
        {"[-3 6 0]", "x = 1, y = -2, z = 0", "(x, y, z) = (2, -4, 0)", "(1, -2, 0)/√5",
         "(0.4472, -0.8944, 0)", "1/3 (1, -2, 0)"},
        {"(1, 2, 0)", "(0, 0, 0)", "(1000, -2001, 0)", "(0, 0, 1)"});
}

BOOST_AUTO_TEST_CASE(an_antiderivative_may_differ_by_a_constant_alone) {
  const AmountForm open{.up_to = UpTo::Constant};
  judge({"expression", "ln(abs(x)) + x^3/3", "", default_tolerance, open},
        {"ln|2x| + x^3/3 + k", "0.3333x^3 + ln(x^2)/2 + constant", "F(x) = ln|x| + x^3/3 + C (C는 적분상수)"},
        {"ln|x| + x^3 + C", "ln|x| + x^3/3 + floor(x)"}, {"C ln|x| + x^3/3", "ln|x| + x^3/3 + a + b"});
  judge({"expression", "ln(abs(x))", "", {}, {.variables = {{"x", Domain{-3, -1}}}, .up_to = UpTo::Constant}},
        {"ln(-x) + C"}, {"ln(-x) + 0sqrt(-x - 2)"});
  judge({"expression", "x^2", "", {}, {.up_to = UpTo::Constant, .needs_constant = true}}, {"x^2 + c"},
        {"x^2", "x^2 + 1"});
}

BOOST_AUTO_TEST_CASE(a_right_value_in_the_wrong_form_is_incorrect) {
  using enum WrittenAs;
  judge(in_form("number", "3/4", LowestTerms), {"3/4", "¾"},
        {"6/8", "0.75", "1/2 + 1/4", "-3/-4", "301/400"});
  judge(in_form("number", "pi", Exact), {"π", "2pi/2"}, {"3.14159", "355/113"});
  judge(in_form("number", "360", Factored), {"2^3 * 3^2 * 5"}, {"8 * 9 * 5", "360"});
  judge(in_form("expression", "x^2 - 2", Factored), {"x^2 - 2", "(x - √2)(x + √2)"}, {});
  judge(in_form("expression", "(x+1)^2", Expanded), {"1 + 2x + x^2"}, {"x^2 + x + x + 1", "x(x + 2) + 1"});
  judge(in_form("expression", "2x^2 + 4x - 4", CompletedSquare), {"2(x+1)^2 - 6", "2((x+1)^2 - 3)"},
        {"2(x+1)^2 - 2 - 4", "2x(x+2) - 4", "(x+1)^2 + (x+1)^2 - 6"});
  judge(in_form("expression", "1/(x^2-1)", PartialFractions),
        {"1/(2(x-1)) - 1/(2x+2)", "(1/2)(1/(x-1) - 1/(x+1))"}, {"1/((x-1)(x+1))"});
  judge(in_form("set", "1 ± sqrt(2)", Exact), {"1 - √2, 1 + √2"}, {"2.414, -0.4142"});
}

BOOST_AUTO_TEST_CASE(any_number_may_be_unbounded_a_count_of_ways_or_complex) {
  judge({"number", "-inf"}, {"-∞", "minus infinity", R"(-\infty)", "음의 무한대"}, {"∞", "DNE", "-10^400"});
  judge({"number", "DNE"}, {"the limit does not exist", "존재하지 않아요"}, {"inf", "0"});
  judge({"number", "10"}, {"5C2", "nCr(5, 3)", R"(\binom{5}{2})"}, {"∞", "C(5, 1)"});
  judge({"number", "0.0228"}, {"1 - Φ(2)", "Phi(-2)"}, {"Φ(2)"});
  judge({"number", "3 + 4i", "", {}, {.complex = true}}, {"5∠53.13°", "(2 + j)^2", "z = 4i + 3"},
        {"4 + 3i", "5"}, {"1/(i - i)"});
}

BOOST_AUTO_TEST_CASE(words_ticks_and_chemical_formulas) {
  judge({"chemical", "C2H6O"}, {"CH3CH2OH", "C₂H₅OH (l)", R"(\ce{(CH3)2O})"}, {"C2H6", "C2H6OS", "C2H6O^-"},
        {"c2h6o", "C2H60x"});
  judge({"chemical", "SO4^2-"}, {"SO₄²⁻"}, {"SO4", "SO4-"}, {"SO42-"});
  judge({"text", "limiting reagent"}, {"The Limiting-Reagent."}, {"limiting reagant", "excess"});
  BOOST_TEST(tried({"several", "a, b, c, d"}, "a, b, c, x").score == 0.5);
}

BOOST_AUTO_TEST_CASE(what_is_too_large_to_decide_costs_nothing) {
  judge({"equation", "y = x"}, {}, {}, {"(x + y + z + w)^60 = (x - y)^59 + 1"});
  judge(in_form("expression", "(x-a)^6000", WrittenAs::Factored), {"(a-x)^6000"}, {});
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
