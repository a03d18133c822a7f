#include "grading/pair.hpp"
#include "support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(reader_test)

namespace {

using Texts = std::vector<std::string>;

Result compared(const char* kind, const std::string& expected, const std::string& answer,
                const char* tolerance = nullptr) {
  return grade_pair(
      {kind, expected, answer, tolerance != nullptr ? parse_tolerance(tolerance) : std::nullopt}, Lang::En);
}

void expect(const char* verdict, const char* kind, const std::string& expected, const Texts& answers,
            const char* tolerance = nullptr) {
  for (const std::string& answer : answers) {
    const Result result = compared(kind, expected, answer, tolerance);
    BOOST_TEST(summary(result) == verdict, answer << " for " << expected << " is " << summary(result) << ": "
                                                  << result.feedback.in(Lang::En));
  }
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_number_has_many_spellings) {
  expect(
      "correct", "number", "2.5",
      {"2.5",     " 2.50 ",   "2,5",        "5/2",        "2 1/2",     "2½",           "250%", "25e-1",
       "0.25E+1", "0.25×10¹", "25 x 10^-1", "２．５",     "2\u200B.5", "√6.25",        "5÷2",  "\\frac{5}{2}",
       "$2.5$",   "x = 2.5",  "≈ 2.5",      "10/4 = 2.5", "about 2.5", "약 2.5입니다", "2.5."},
      "exact");
  expect("correct", "number", "-1234567", {"−1,234,567", "-1 234 567", "-1.234.567,0", "–1.234567e6"},
         "exact");
}

BOOST_AUTO_TEST_CASE(dividing_by_a_power_that_underflows_is_still_graded) {
  expect("correct", "expression", "ln(x) 2^(-x)", {"ln(x)/2^x"});
  expect("correct", "expression", "abs(x) - 3^(-x)", {"abs(x) - 1/3^x"});
  expect("incorrect", "expression", "abs(x) - 3^(-x)", {"x - 1/3^x"});
}

BOOST_AUTO_TEST_CASE(korean_sums_of_money_are_read_as_they_are_written) {
  expect("correct", "quantity", "52500 원",
         {"52,500원", "52,500 원", "5만 2500원", "5만2,500원", "5만 2천 5백원"}, "exact");
  expect("invalid", "quantity", "52500 원", {"5천 47500원"});
}

BOOST_AUTO_TEST_CASE(a_division_sign_takes_a_whole_fraction_or_monomial) {
  expect("correct", "number", "4",
         {"6 ÷ 1½", "6/1½", "6 ÷ 1 1/2", "2 ÷ 1/2", "2 divided by 1/2", "24 ÷ 3 ÷ 2", "6 ÷ 3 × 2"});
  expect("incorrect", "number", "3/8", {"3/4 ÷ 1/2"});
  expect("correct", "quantity", "10 L", {"100 km ÷ 10 km/L", "20 ÷ 2 L"});
  expect("correct", "expression", "2x^2", {"8x^3 ÷ 4x"});
  expect("invalid", "number", "9", {"6÷2(1+2)", "1.8×10^4 ÷ 2×10^3"});
}

BOOST_AUTO_TEST_CASE(a_stray_word_or_sign_is_refused) {
  expect("invalid", "number", "1", {"1except7", "1 but"});
  expect("invalid", "chemical", "H2O", {"+", "--"});
  expect("invalid", "set", "[1, 2]", {"[∈<=O4", "∈ [1, 2] <"});
}

BOOST_AUTO_TEST_CASE(maximas_constants_are_no_percentages) {
  expect("correct", "number", "2 pi e^2", {"2*%pi*%e^2", "2%pi %e^2"});
  expect("correct", "expression", "e^(pi x)", {"%e^(%pi*x)"});
  expect("correct", "set", "pi, e", {"{%pi, %e}"});
}

BOOST_AUTO_TEST_CASE(an_ambiguous_answer_is_asked_about_whatever_the_key) {
  for (const char* key : {"1333", "1.333", "7"})
    BOOST_TEST(says(compared("number", key, "1,333").feedback, "1333 or 1.333"));
  expect("invalid", "normal", "N(0, 1.8)", {"N(0,1,8)"});
  expect("invalid", "expression", "x/2", {"1/2x", "x2"});
  expect("invalid", "number", "3", {"3 or 4", "3 4", "6/2 = 4"});
}

BOOST_AUTO_TEST_CASE(an_unreadable_answer_says_why) {
  const std::map<std::string, std::string> cases{{"", "Type an answer"},
                                                 {"(3", "never closed"},
                                                 {"3)", "closes nothing"},
                                                 {"3 @ 4", "\"@\""},
                                                 {"1/0", "no value"},
                                                 {"9^9^9", "too large"},
                                                 {std::string(2001, '1'), "2000"},
                                                 {"\xFF", "cannot be read"}};
  for (const auto& [answer, why] : cases) {
    BOOST_TEST(summary(compared("number", "3", answer)) == "invalid");
    BOOST_TEST(says(compared("number", "3", answer).feedback, why));
  }
  expect("invalid", "number", "3", {std::string(900, '(') + "3" + std::string(900, ')')});
}

BOOST_AUTO_TEST_CASE(a_normal_is_read_by_place_or_by_name) {
  expect("correct", "normal", "N(1, 4)",
         {"N(1,4)", "𝒩(1, 2²)", "\\mathcal{N}(1; 4)", "X ~ N(1, 4)", "variance 4, mean 1", "μ=1, σ=2",
          "평균 1, 표준편차 2", "평균이 1이고 분산이 4인 정규분포"});
  expect("incorrect", "normal", "N(1, 4)", {"N(4, 1)", "N(1, 2)", "mean 1, sd 4"});
  expect("invalid", "normal", "N(1, 4)", {"4", "N(1, -4)", "N(1, 0)"});
}

BOOST_AUTO_TEST_CASE(units_convert_with_their_tolerance) {
  // A mile is 1609.344 m, so 60 mph is 26.8224 m/s.
  expect("correct", "quantity", "26.8224 m/s",
         {"60 mph", "96.56064 km/h", "2682.24 cm s^-1", "초속 26.8224미터"}, "exact");
  expect("correct", "quantity", "10 m", {"1010 cm", "0.0099 km"}, "0.1");
  expect("incorrect", "quantity", "10 m", {"1011 cm", "10 mm"}, "0.1");
  expect("invalid", "quantity", "0 m", {"0", "0 s"});
  BOOST_TEST(says(compared("quantity", "12.5 km/L", "8 L/100km").feedback, "reciprocal"));
}

BOOST_AUTO_TEST_CASE(symbols_run_together_are_read_by_the_kind_of_quantity) {
  expect("correct", "quantity", "9.8 m/s^2", {"9.8 ms^-2", "9.8 ms⁻²", "9.8ms-2", "9.8 Nkg^-1"});
  expect("correct", "quantity", "10 m/s", {"36 kmh^-1", "1000 cms^-1"});
  expect("correct", "quantity", "1 g/mL", {"1000 kgm^-3", "1 gcm^-3"});
  expect("correct", "quantity", "4.2 J/(g K)", {"4200 J/kgK", "4200 Jkg^-1K^-1"});
  expect("correct", "quantity", "5 J", {"5 Ws", "5 kgm^2/s^2"});
  expect("incorrect", "quantity", "5 m/s", {"6 ms^-1"});
  expect("correct", "quantity", "5 kHz", {"5 ms^-1"});
  expect("invalid", "quantity", "5 m^3", {"5 mm^2"});
  expect("invalid", "quantity", "5 J", {"5 mN"});
}

BOOST_AUTO_TEST_CASE(a_unit_in_the_wrong_case_is_read_only_where_it_can_be_nothing_else) {
  expect("correct", "quantity", "5 kPa", {"5 kpa", "5 KPa", "5000 pa"});
  for (const char* key : {"5 mV", "5 MV"})
    BOOST_TEST(says(compared("quantity", key, "5 mv").feedback, "5 mV"));
  expect("invalid", "quantity", "5 mV", {"5 mv"});
  expect("invalid", "quantity", "5 s", {"5 S"});
  BOOST_TEST(says(compared("quantity", "10 m/s", "36 km/H").feedback, "mean 36 km/h?"));
  BOOST_TEST(says(compared("quantity", "25 °C", "77 F").feedback, "mean 77 °F?"));
}

BOOST_AUTO_TEST_CASE(a_temperature_is_not_a_difference) {
  expect("correct", "quantity", "100 °C", {"373.15 K", "212 °F"}, "exact");
  expect("incorrect", "quantity", "100 °C", {"100 K", "180 °F"});
  expect("correct", "quantity", "10 Δ°C", {"10 K", "18 Δ°F"}, "exact");
}

BOOST_AUTO_TEST_CASE(bounds_are_inclusive_on_the_decimals_as_typed) {
  expect("correct", "number", "0.3", {"0.4", "0.2"}, "0.1");
  expect("incorrect", "number", "0.3", {"0.40000000000000000001"}, "0.1");
  expect("correct", "number", "200", {"201", "199"});
  expect("incorrect", "number", "200", {"201.0000001"});
}

BOOST_AUTO_TEST_CASE(overflow_and_cancellation_decide_nothing) {
  expect("correct", "expression", "0", {"sin(500pi)", "(0.1 - 0.1)^2", "(x + 10^30) - 10^30 - x"});
  expect("incorrect", "expression", "0", {"10^-400", "e^(-1000) x"});
  expect("correct", "expression", "x", {"e^1000 x / e^1000"});
  expect("incorrect", "expression", "(x+1)^600", {"(x+1)^601"});
}

BOOST_AUTO_TEST_CASE(formulas_are_compared_across_their_domain) {
  expect("correct", "expression", "1 - cos(x)^2",
         {"sin^2(x)", "sin x sin x", "\\sin^{2} x", "(1 - cos 2x)/2", "|sin(x)|**2"});
  expect("incorrect", "expression", "x", {"sqrt(x^2)", "|x|", "x + 10^-25"});
  const auto on = [](double from, double to, const char* answer) {
    return grade_pair({"expression", "x", answer, {}, {.variables = {{"x", Domain{from, to}}}}}, Lang::En);
  };
  BOOST_TEST(summary(on(0, 5, "sqrt(x^2)")) == "correct");
  BOOST_TEST(summary(on(-5, 5, "sqrt(x)^2")) == "incorrect");
  BOOST_TEST(says(on(1, 5, "x^2").feedback, "at x = "));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
