#include <numbers>

#include "base/random.hpp"
#include "math/doubles.hpp"
#include "math/formula_parser.hpp"
#include "math/print.hpp"
#include "support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(formula_test)

namespace {

double value_of(const std::string& text) {
  Expr formula = parse_formula(text);
  bind_names(formula, {}, {});
  return evaluate(formula);
}

}  // namespace

BOOST_AUTO_TEST_CASE(operators_bind_as_in_mathematics) {
  const std::map<std::string, double> cases{
      {"2 + 3 * 4", 14}, {"-2^2", -4},      {"2^3^2", 512},          {"2^-1", 0.5},
      {"8 / 4 / 2", 1},  {"7 - 2 - 1", 4},  {"1 < 2 < 2", 0},        {"1 < 2 or 2 < 1 and 3 < 1", 1},
      {"mod(-1, 3)", 2}, {"round(2.5)", 3}, {"0.1 + 0.2 == 0.3", 1}, {"if(1 > 2, 1 / 0, 7)", 7}};
  for (const auto& [text, value] : cases) BOOST_TEST(value_of(text) == value, text);
}

BOOST_AUTO_TEST_CASE(calculus_agrees_with_closed_forms, *boost::unit_test::tolerance(1e-7)) {
  BOOST_TEST(value_of("log(e^3)") == 3.0);
  BOOST_TEST(value_of("integral(sin(x), x, 0, pi)") == 2.0);
  BOOST_TEST(value_of("integral(x^2, x, 3, 0)") == -9.0);
  BOOST_TEST(value_of("derivative(x^3, x, 2)") == 12.0);
  BOOST_TEST(value_of("ode(y, y, 1, t, 0, 1)") == std::numbers::e);
  BOOST_TEST(value_of("ode(y, y, 1, t, 1, 0)") == 1 / std::numbers::e);
}

BOOST_AUTO_TEST_CASE(a_method_that_fails_gives_no_number) {
  BOOST_TEST(std::isnan(value_of("integral(1 / x, x, 0, 1)")));
  BOOST_TEST(std::isnan(value_of("ode(y^2, y, 1, t, 0, 2)")));
}

BOOST_AUTO_TEST_CASE(a_fault_has_its_place) {
  const std::map<std::string, int> cases{
      {"2 * (3 + 4", 4}, {"2 x", 2}, {"1 + 0,5", 5}, {"1 + sqroot(4)", 4}, {"3 = 3", 2}};
  for (const auto& entry : cases) {
    BOOST_CHECK_EXCEPTION(value_of(entry.first), FormulaError,
                          [&](const FormulaError& error) { return error.span.begin == entry.second; });
  }
}

BOOST_AUTO_TEST_CASE(a_formula_past_the_limits_is_refused) {
  BOOST_TEST(says(failure_of([] { value_of(std::string(500, '(') + "1" + std::string(500, ')')); }),
                  "nests more than"));
  BOOST_TEST(says(failure_of([] { value_of(std::string(5000, '1')); }), "longer than"));
}

BOOST_AUTO_TEST_CASE(printing_keeps_only_the_brackets_that_matter) {
  for (const std::string text :
       {"a - (b - c)", "a / (b * c)", "(-a)^2", "-a^2", "(a^b)^c", "(a + b) * c", "a * b + c"}) {
    BOOST_TEST(to_formula(parse_formula("(" + text + ")")) == text);
  }
}

BOOST_AUTO_TEST_CASE(the_generator_is_splitmix64) {
  // The first outputs for the seed 1234567 of the reference implementation.
  Random random(1234567);
  BOOST_TEST(random.next() == 6457827717110365317U);
  BOOST_TEST(random.next() == 3203168211198807973U);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
