#include <fmt/format.h>

#include "base/random.hpp"
#include "support.hpp"

namespace misstep::test {
namespace {

Variant with_step(const std::string& formula, const std::string& keys = "") {
  return load(fmt::format(R"(format: 1
title: T
steps:
  f(x): {}
parts:
  p: {{kind: expression, variables: {{x: {{from: 1, to: 2}}}}, ask: "Take {{{{f(x)}}}}", answer: f(x), {}}})",
                          formula, keys));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(algebra_test)

BOOST_AUTO_TEST_CASE(an_antiderivative_has_the_integrand_for_its_derivative) {
  Random random(7);
  for (int round = 0; round < 5; ++round) {
    for (const char* shape :
         {"{0} * x^{1} - 1 / x", "({0} * x + 1)^{1}", "x^2 * exp({0} * x) + {1}", "x * sin({0} * x + {1})",
          "{0} * x / (x^2 + {1})", "ln({0} * x) / {1}", "{0} / sqrt({1} * x + 3)"}) {
      const std::string integrand =
          fmt::format(fmt::runtime(shape), 2 + random.below(4), 2 + random.below(4));
      const Variant made = with_step(fmt::format("derivative(antiderivative({}, x), x)", integrand));
      BOOST_TEST(summary(grade(made, "p", integrand)) == "correct", integrand);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_rewritten_formula_is_shown_in_its_form) {
  for (const auto& [formula, shown] : {std::pair{"expand((x + 1) * (x + 2))", "x^{2} + 3 x + 2"},
                                       {"factor(x^2 + 2 * x + 1)", "\\left(x + 1\\right)^{2}"},
                                       {"simplify(2 * x + 3 * x)", "5 x"},
                                       {"together(1 + 1 / x)", "\\frac{x + 1}{x}"}}) {
    const Variant made = with_step(formula);
    BOOST_TEST(says(fill(made.problem().parts[0].ask, made.scope()), shown));
  }
}

BOOST_AUTO_TEST_CASE(a_formula_does_not_run_into_the_command_before_it) {
  const Variant made =
      load("format: 1\ntitle: T\nsteps: {f(x): x + 1}\nparts: {p: {ask: '$\\int{{f(x)}}$', answer: 1}}");
  BOOST_TEST(says(fill(made.problem().parts[0].ask, made.scope()), "\\int x"));
}

BOOST_AUTO_TEST_CASE(what_is_forbidden_is_refused_at_no_cost) {
  const Variant made = with_step("x / 2", "forbid: [decimals, unreduced, sin]");
  BOOST_TEST(summary(grade(made, "p", "x/2")) == "correct");
  for (const char* answer : {"0.5x", "(2/4) x", "x sin(pi/6)"})
    BOOST_TEST(summary(grade(made, "p", answer)) == "invalid");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
