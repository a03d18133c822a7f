#include "grading/pair.hpp"
#include "support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(verdict_test)

namespace {

using Texts = std::vector<std::string>;

void expect(const char* verdict, Pair pair, const Texts& answers) {
  for (const std::string& answer : answers) {
    pair.answer = answer;
    const Result result = grade_pair(pair, Lang::En);
    BOOST_TEST(summary(result) == verdict, answer << " for " << pair.expected << " is " << summary(result)
                                                  << ": " << result.feedback.in(Lang::En));
  }
}

Pair number(const char* key) { return {"number", key}; }
Pair quantity(const char* key) { return {"quantity", key}; }

/// With the tolerance that problems have.
Pair formula(const char* key, std::vector<Variable> variables) {
  return {"expression", key, "", default_tolerance, {.variables = std::move(variables)}};
}
Pair formula(const char* key, double from, double to) { return formula(key, {{"x", Domain{from, to}}}); }

std::string in_box(const std::string& part, const std::string& answer) {
  return summary(
      grade(load("format: 1\ntitle: t\nstatement: s\nparts:\n  p: {ask: a, " + part + "}"), "p", answer));
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_wide_ball_is_never_agreement) {
  expect("incorrect", number("13.33"), {"e^99-e^99", "e^200-e^200", "999sin(9^99)", "13.33+e^99+1-e^99"});
  expect("incorrect", number("1.6e-40"), {"sin(pi)", "0.1+0.2-0.3"});
  expect("correct", number("13.33"), {"13.33+e^200-e^200"});
  expect("invalid", number("13.33"), {"99sin(10^9999)", "e^9999-e^9999"});
  expect("correct", number("0"), {"sin(500pi)", "e^99-e^99"});
  expect("incorrect", number("1"), {"floor(1-10^-50)", "sign(1-10^-50-1)"});
}

BOOST_AUTO_TEST_CASE(a_tolerance_is_for_rounded_numbers) {
  expect("correct", formula("sqrt(3)x^2+x/3", -5, 5),
         {"1.732x^2+0.3333x", "1.73x^2+x/3", "x(5.196x+1)/3", "1.732(x^2+0.19245x)"});
  expect("correct", formula("1.5sqrt(1+8x)", 0, 2), {"4.243sqrt(x+0.125)"});
  expect("correct", formula("e^(-x/3)/(x-sqrt(2))", 0, 5), {"e^(-0.3333x)/(x-1.41421)"});
  expect("correct", formula("40000x/3", 0, 5), {"13300x", "13333x"});
  expect("correct", formula("3.14x^2", 0, 5), {"pi x^2"});
  expect("correct", formula("sqrt(sqrt(2)-x)", 0, 1.4142), {"sqrt(1.414-x)"});
  expect("correct", formula("(-1)^n/3", {{"n", Domain{1, 9, true}}}), {"0.3333(-1)^n"});
  expect("correct", formula("sin(120pi x)", 0, 1), {"sin(377x)", "sin(377.0x)"});
  expect("correct", formula("sin(pi x)", {{"x"}}), {"sin(3.142x)"});
  expect("correct", formula("(sqrt(3)+sqrt(2))x+7", 0, 5), {"1.732x+1.414x+7", "3.146x+10-3"});
  expect("correct", formula("e^(x/20)", 0, 5), {"1.0513^x", "1.051^x", "2.718^(0.05x)"});
  expect("correct", formula("x^(1/3)", 1, 5), {"x^0.333", "x^0.3333"});
  Pair coarse = formula("x^2+x/3", 0, 50);
  coarse.answer = "x^2+0.33x";
  BOOST_TEST(says(grade_pair(coarse, Lang::En).feedback, "rounded too coarsely"));
}

BOOST_AUTO_TEST_CASE(a_tolerance_hides_no_term) {
  expect("incorrect", formula("648x^7+24x", -2, 2),
         {"648x^7+24x+1", "648x^7", "648x^7+23x", "649x^7+24x", "648x^7+24x+0.001x", "648x^7+24x+10^-40"});
  expect("incorrect", formula("sqrt(3)e^x", 50, 90), {"1.732e^x+1", "1.732e^x+0.001", "1.732e^x-x"});
  expect("incorrect", formula("x+1000", 0, 5), {"x+1001", "x+1000+1"});
  expect("incorrect", formula("24x(3x^2+1)^3", -2, 2),
         {"24x(3x^2+1)^3+1001-1000", "24x(3x^2+1)^3+1000.5-999.5", "24x(3x^2+1)^3+0.501x-0.5x",
          "24x(3x^2+1)^3+1001(x+1)-1000x-1000", "24x(3x^2+1)^3*1.001^x", "24x(3x^2+1)^3.001",
          "651.0x^7+648x^5+216x^3+24x"});
  expect("incorrect", formula("1000*1.005^x", 0, 2), {"1000*1.007^x", "1000*1.003^x"});
  expect("incorrect", formula("x+273.15", 0, 100), {"x+274.15", "x+272.15"});
  expect("incorrect", formula("1.052^x", 0, 100), {"1.05^x"});
  expect("incorrect", formula("x", 0, 5), {"x tanh(100+x)", "x+e^(-1000(x-3)^2)", "x+sin(x)/10000"});
  expect("invalid", formula("x", 1, 5), {"x+10^-5000"});
}

BOOST_AUTO_TEST_CASE(a_rounded_number_cannot_be_magnified_into_a_term) {
  expect("incorrect", formula("24x(3x^2+1)^3", -2, 2),
         {"24.01x(3x^2+1)^3+1000ln(1.004)", "24.01x(3x^2+1)^3+100x*cos(1.57)",
          "648x^7+648x^5+216x^3+24x*1.004^100", "648x^7+648x^5+216x^3+x*tan(1.535)"});
  expect("incorrect", formula("250x(x+1)+x", 0, 5), {"250x(x+1)", "(x+1)x*250"});
  expect("incorrect", formula("301x+300", 0, 5), {"300(x+1)"});
  expect("correct", formula("8314(x+273.15)", 0, 100), {"8314(x+273)", "8310(x+273.2)"});
  expect("correct", formula("x ln(sqrt(3))+(sqrt(3)-sqrt(2))", 0, 5), {"x ln(1.732)+(1.732-1.414)"});
}

BOOST_AUTO_TEST_CASE(every_piece_of_the_domain_is_compared) {
  const std::vector<Variable> square{{"x", Domain{0, 10}}, {"y", Domain{0, 10}}};
  expect("incorrect", formula("max(0,x+y-19.9)", square), {"0"});
  expect("incorrect", formula("x+y", square), {"x+y+max(0,0.01-(x-3)^2-(y-7)^2)", "x+y+max(0,x-y-9.9)"});
  expect("incorrect", formula("abs(x-1)", 0, 1000), {"x-1"});
  expect("incorrect", formula("x^2-1001x+250500", 0, 1000),
         {"|x^2-1001x+250500|", "sqrt((x^2-1001x+250500)^2)"});
  expect("incorrect", formula("x", 0, 9),
         {"x+max(0,x-8)(1+e^99-e^99)", "x+max(0,x-8+e^99-e^99)", "x+10^-30max(0,x-8)", "min(x,8.9)"});
  expect("incorrect", formula("floor(x)", 0, 9.5), {"ceil(x)-1"});
  expect("incorrect", formula("ln(abs(x))", -0.001, 1000), {"ln(x)"});
  expect("invalid", formula("x", 0, 9), {"x+max(0,x-8)sin(10^9999)"});
  expect("correct", formula("abs(x-1)", 0, 1000),
         {"sqrt((x-1)^2)", "max(x-1,1-x)", "(x-1)sign(x-1)", "(x-1)^2/|x-1|"});
  expect("correct", formula("x+1", 0, 2), {"(x^2-1)/(x-1)", "(x^2+x)/x"});
}

BOOST_AUTO_TEST_CASE(a_small_whole_domain_is_gone_through) {
  const auto whole = [](const char* key, double to) { return formula(key, {{"n", Domain{1, to, true}}}); };
  expect("incorrect", whole("cos(n pi)", 10), {"1", "-1"});
  expect("incorrect", whole("n", 1000), {"n+max(0,1-|n-617|)", "n(n-617)/(n-617)"});
  expect("correct", whole("cos(n pi)", 1e6), {"(-1)^n"});
  expect("correct", whole("n^2", 2), {"3n-2"});
}

BOOST_AUTO_TEST_CASE(with_no_domain_formulas_are_compared_where_both_have_values) {
  expect("correct", {"expression", "asin(x-20)"}, {"pi/2-acos(x-20)"});
  expect("correct", {"expression", "ln(x^2)"}, {"2ln(x)"});
  expect("correct", {"expression", "x+ln(1+e^-x)"}, {"ln(1+e^x)"});
  expect("incorrect", {"expression", "sqrt(x)"}, {"sqrt(-x)"});
  expect("incorrect", {"expression", "abs(x-10000)"}, {"10000-x"});
  expect("incorrect", {"expression", "0.3x"}, {"0.3x+0.1max(0,x-1000000)", "min(0.3x,10^9)"});
}

BOOST_AUTO_TEST_CASE(only_a_name_is_dropped_from_the_left) {
  expect(
      "correct", formula("3x-1", -5, 5),
      {"y=3x-1", "f'(x) = 3x-1", "dy/dx = 3x-1", "\\frac{dy}{dx}=3x-1", "d/dx (1.5x^2-x) = 3x-1",
       "v_x = 3x-1", "f^-1(x)=3x-1", "y = 3(x-1)+2 = 3x-1", "the slope at x is 3x-1", "y-2=3(x-1) → y=3x-1"});
  expect("invalid", formula("3x-1", -5, 5),
         {"y+5=3x-1", "-y=3x-1", "2y=3x-1", "xy=3x-1", "x=3x-1", "y^2=3x-1", "ln y=3x-1", "f(2x)=3x-1",
          "f(2)=3x-1", "y/x=3x-1", "y+5: 3x-1", "y+5 is 3x-1", "y = 3x = 3x-1", "0=3x-1", "dy/dx+y=3x-1",
          "twice y = 3x-1"});
  expect("correct", number("3"),
         {"x = 3", "P(X<=2) = 3", "E[X] = 3", "σ² = 3", "v = d/t = 6/2 = 3", "연비는 3", "x(1) = 3", "3 = x",
          "cost = 3"});
  expect(
      "invalid", number("3"),
      {"x-2=3", "x^2=3", "1/x=3", "sqrt(x)=3", "sqrt(4)=3", "x(x+1)=3", "5=4=3", "x plus 2 is 3", "|x|=3"});
  expect("invalid", {"normal", "N(2, 5)"},
         {"η = (2, 5)", "2X ~ N(2, 5)", "(μ, σ) = (2, 5)", "(a = 2, b = 5)", "1/μ = 2, σ^2 = 5"});
  expect("correct", {"normal", "N(2, 5)"}, {"M = N(2, 5)", "(2, 5)", "X ~ (2, 5)"});
  expect("correct", {"vector", "(1, 2)"}, {"v = (1, 2)", "(x, y) = (1, 2)", "(2/2, 4/2) = (1, 2)"});
  expect("invalid", {"vector", "(1, 2)"},
         {"2v = (1, 2)", "(y, x) = (1, 2)", "(y=1, x=2)", "(5, 5) = (1, 2)"});
}

BOOST_AUTO_TEST_CASE(what_has_two_readings_is_asked_about) {
  expect("invalid", number("3"),
         {"log(8,2)", "+-3", "-+3", "{-2,2}", "(2,5)", "4.2 x 10-3", "0·25", "2·5", "round(2,5)"});
  expect("invalid", formula("x", 0, 1), {"2e-2x", "2e+2x", "2e2(x)"});
  expect("correct", number("3"), {"pow(9, 0.5)", "In(e^3)", "2·(3/2)", "3·10^0", "2*(1,5)"});
}

BOOST_AUTO_TEST_CASE(units_are_read_as_they_are_meant) {
  expect("correct", quantity("1 GB"), {"8 Gb", "8 Gbit", "1000000 KB"});
  expect("invalid", quantity("1 GB"), {"1 gb", "1 dB"});
  expect("correct", quantity("250 kcal"), {"250 Calories", "250 Cal"});
  expect("correct", quantity("90 deg"), {"100 grad", "0.25 rev"});
  expect("correct", quantity("0.576 g"),
         {"0.576 g CO2", "0.576 g CO₂", "576 mg of salt", "0.576 g Ca(OH)2", "0.576 g C"});
  expect("invalid", quantity("0.576 g"), {"0.576 g K^-1", "0.576 CO2", "0.576 g Xy"});
  expect("invalid", quantity("5 m"), {"5 m Pa", "5 m N"});
  expect("invalid", quantity("13 km/L"), {"13 km/L K"});
  expect("correct", quantity("5 mL"), {"5 cm^3 H2O", "5 mL HCl"});
  expect("correct", quantity("5 mg/L"), {"5 mg/L Cl"});
  expect("invalid", quantity("5 people/min"), {"5 rad/min"});
  BOOST_TEST(in_box("answer: 19.47, unit: °", "asin(sin(30°)/1.5)") == "correct");
  expect("invalid", quantity("25 K"), {"25 K CO2"});
  expect("correct", number("1.3"), {"pH 1.3", "1.3이죠"});
}

BOOST_AUTO_TEST_CASE(cycles_are_no_radians) {
  expect("correct", quantity("50 Hz"),
         {"3000 rpm", "3000 bpm", "50 rev/s", "50 1/s", "50 beats/s", "314.2 rad/s"});
  expect("incorrect", quantity("50 Hz"), {"50 rad/s"});
  expect("correct", quantity("12 rad/s"), {"12 s^-1", "1.91 Hz", "114.6 rpm"});
  expect("incorrect", quantity("12 rad/s"), {"12 Hz"});
  expect("correct", quantity("0.125 /s"), {"0.125 1/s", "0.125 Hz", "7.5 rpm", "450 customers/h"});
}

BOOST_AUTO_TEST_CASE(a_temperature_may_be_rounded_on_its_own_scale_or_be_a_difference) {
  expect("correct", quantity("2 °C"), {"275.2 K", "275.15 K", "35.60 °F"});
  expect("incorrect", quantity("2 °C"), {"275 K", "275.3 K", "275.20 K"});
  for (const std::string unit : {"K", "°C"}) {
    const std::string rise = "answer: 1.5, difference: true, unit: " + unit;
    for (const char* right : {"1.5", "1.5 K", "1.5 °C", "2.7 °F"})
      BOOST_TEST(in_box(rise, right) == "correct", right);
    for (const char* wrong : {"-271.65 °C", "274.65 K"})
      BOOST_TEST(in_box(rise, wrong) == "incorrect", wrong);
  }
  BOOST_TEST(
      says(failure_of([] { in_box("answer: 1, unit: m, difference: true", "1"); }), "only a temperature"));
}

BOOST_AUTO_TEST_CASE(digits_count_in_the_unit_of_the_part) {
  const std::string length = "answer: 12.34, unit: m, decimals: 2";
  BOOST_TEST(in_box(length, "0.01 km") == "invalid");
  BOOST_TEST(in_box(length, "0.01234 km") == "correct");
  BOOST_TEST(in_box(length, "1234 cm") == "correct");
  BOOST_TEST(in_box("answer: 9.6, significant_figures: 2", "10") == "incorrect");
  BOOST_TEST(in_box("answer: 5, unit: °C, significant_figures: 2", "280 K") == "incorrect");
  for (const std::string tolerance : {"exact", "0.01"}) {
    BOOST_TEST(in_box("answer: 1234.567, decimals: 2, tolerance: " + tolerance, "1234.57") == "correct");
    BOOST_TEST(in_box("answer: 1234.567, decimals: 2, tolerance: " + tolerance, "1234.56") == "incorrect");
  }
}

BOOST_AUTO_TEST_CASE(an_inverse_function_gives_radians_whatever_the_box_says) {
  // tan 54.246° = 25/18.
  const std::string angle = "answer: 54.246, unit: °";
  for (const char* right : {"arctan(25/18)", "arctan(25/18)°", "arctan(25/18)*180/pi", "0.9468 rad"})
    BOOST_TEST(in_box(angle, right) == "correct", right);
  for (const char* unclear : {"90 - arctan(18/25)", "0.3pi"})
    BOOST_TEST(in_box(angle, unclear) == "invalid", unclear);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
