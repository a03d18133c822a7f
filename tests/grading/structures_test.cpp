#include <set>

#include "base/strings.hpp"
#include "grading/key.hpp"
#include "grading/variants.hpp"
#include "math/formula_parser.hpp"
#include "support.hpp"

// Steps that hold lists, matrices, sets and formulas, and the givens and texts that go with them.
namespace misstep::test {
BOOST_AUTO_TEST_SUITE(structures_test)

namespace {

Variant with(const std::string& body, const std::string& mistakes = "", const std::string& statement = "s") {
  return load("format: 1\ntitle: t\nstatement: '" + statement + "'\n" + body,
              mistakes.empty() ? "" : "format: 1\nmistakes:\n" + mistakes);
}

double worked(const char* formula) {
  Expr parsed = parse_formula(formula);
  bind_names(parsed, {}, {});
  return evaluate(parsed);
}

std::string printed(const std::string& statement) {
  const Variant numbers = with(
      "given: {a: 1, b: -5, c: 0, m: 50.0, h: 0.25, v: {value: [3, 1.5]}}\nsteps: {f(x): a * x^2 + b * x + "
      "c}\nparts: {p: {ask: a, answer: a}}",
      "", statement);
  return fill(numbers.problem().statement, numbers.scope()).in(Lang::En);
}

}  // namespace

BOOST_AUTO_TEST_CASE(functions_give_the_values_of_the_tables) {
  for (const auto& [formula, value] :
       std::vector<std::pair<const char*, double>>{{"sum(k^2, k, 1, 4)", 30},
                                                   {"product(k, k, 1, 5)", 120},
                                                   {"choose(10, 3)", 120},
                                                   {"gcd(12, 18) + lcm(4, 6)", 18},
                                                   {"median([9, 1, 4, 2])", 3},
                                                   {"population_sd([2, 4, 4, 4, 5, 5, 7, 9])", 2},
                                                   {"variance([1, 2, 6])", 7},
                                                   {"det([[2, 0, 1], [1, 3, 2], [1, 1, 4]])", 18},
                                                   {"inverse([[1, 2], [3, 4]])[2, 1]", 1.5},
                                                   {"([[1, 2], [3, 4]]^2 * [1, 0])[2]", 15},
                                                   {"cross([1, 0, 0], [0, 1, 0])[3]", 1},
                                                   {"sum([4, 5, 6][k] * k, k, 1, 3)", 32},
                                                   {"roots(x^3 - 2, x)[1]", 1.259921},
                                                   {"count(roots(x^4 - 5 * x^2 + 4, x))", 4},
                                                   {"modulus((1 + i)^4)", 4},
                                                   {"normal_quantile(0.975, 0, 1)", 1.959964},
                                                   {"t_quantile(0.975, 10)", 2.228139},
                                                   {"chi2_quantile(0.95, 2)", 5.991465},
                                                   {"f_quantile(0.95, 3, 10)", 3.708265},
                                                   {"binomial_cdf(1, 4, 0.5)", 0.3125},
                                                   {"poisson_pmf(0, 2)", 0.135335},
                                                   {"binomial_quantile(0.6, 4, 0.5)", 2}}) {
    BOOST_TEST(nearly_equal(worked(formula), value, 3e-6), formula << " is " << worked(formula));
  }
  BOOST_TEST(std::isnan(worked("det([[1, 2], [3]])")));
}

BOOST_AUTO_TEST_CASE(a_formula_prints_as_a_textbook_would) {
  BOOST_TEST(printed("${{f(x)}}$") == "$x^{2} - 5 x{}$");
  BOOST_TEST(printed("${{derivative(f(x), x)}}$") == "$2 x - 5$");
  BOOST_TEST(printed("${{a}}x^2 + {{b}}x - {{b}}$") == "$x^2 - 5x + 5$");
  BOOST_TEST(printed("$3 - {{b}}$") == "$3 - (-5)$");
  BOOST_TEST(printed("{{m}} g, {{decimals(h * 12, 2)}}, {{figures(h * 8, 3)}}, {{v}}") ==
             "50.0 g, 3.00, 2.00, 3, 1.5");
  BOOST_TEST(printed("${{exact(a / b)}}$") == R"($-\frac{1}{5}$)");
}

BOOST_AUTO_TEST_CASE(givens_are_drawn_distinct_without_zero_and_by_the_row) {
  const Variant course = with(R"(given:
  r: {value: [1, 2, 3], from: -2, to: 2, except: 0, distinct: true}
  gas: {rows: [{name: methane, mass: 16}, {name: oxygen, mass: 32}]}
parts: {p: {ask: a, answer: "mass * r[1]"}})",
                              "", "{{name}} {{mass}}");
  std::set<std::string> statements;
  for (std::uint64_t seed = 1; seed < 30; ++seed) {
    const Variant drawn = draw_variant(course.scheme, seed);
    BOOST_TEST((std::set<double>{drawn.given[0], drawn.given[1], drawn.given[2], 0}).size() == 4U);
    statements.insert(fill(drawn.problem().statement, drawn.scope()).in(Lang::En));
  }
  BOOST_TEST(statements == (std::set<std::string>{"methane 16", "oxygen 32"}));
}

BOOST_AUTO_TEST_CASE(a_matrix_has_mistakes_pairs_slips_and_follow_through) {
  const Variant numbers = with(R"(given: {a: 2, b: 7, c: 3, d: 13}
steps: {divisor: a * d - b * c, turned: [[d, -b], [-c, a]], undone: turned / divisor, x: "undone * [1, 2]"}
parts: {inverse: {kind: matrix, ask: a, answer: undone}, solve: {kind: vector, ask: a, answer: x}})",
                               R"(  signs: {instead: {turned: [[d, b], [c, a]]}, hints: h}
  added: {instead: {divisor: a * d + b * c}, hints: h})");
  BOOST_TEST(summary(grade(numbers, "inverse", "[13 7; 3 2]/5")) == "incorrect signs");
  BOOST_TEST(grade(numbers, "inverse", "[13 7; 3 2]/47").mistakes.size() == 2U);
  BOOST_TEST(summary(grade(numbers, "inverse", "[65 -35; -15 10]")) == "incorrect slip:undone");
  BOOST_TEST(summary(grade(numbers, "solve", "(27/5, 7/5)", {{"inverse", "[13 7; 3 2]/5"}})) ==
             "follow-through");
}

BOOST_AUTO_TEST_CASE(sets_and_equations_have_mistakes_and_follow_through) {
  const Variant numbers = with(R"(given: {a: 3, b: 7}
steps:
  ends: roots(abs(x - a) == b, x)
  far(x): x < min(ends) or x > max(ends)
  slope: b / a
parts:
  ends: {kind: set, ask: a, answer: ends}
  far: {kind: set, ask: a, answer: far(x)}
  line: {kind: equation, variables: [x, y], ask: a, answer: y == slope * x + b})",
                               R"(  inside: {instead: {far: min(ends) < x < max(ends)}, hints: h
}
  run-over-rise: {instead: {slope: a / b}, hints: h})");
  BOOST_TEST(summary(grade(numbers, "far", "(-4, 10)")) == "incorrect inside");
  BOOST_TEST(summary(grade(numbers, "far", "x < -10 or x > 4", {{"ends", "4, -10"}})) == "follow-through");
  BOOST_TEST(summary(grade(numbers, "ends", "4, -10")) == "incorrect slip:ends");
  BOOST_TEST(summary(grade(numbers, "line", "3x - 7y + 49 = 0")) == "incorrect run-over-rise");
}

BOOST_AUTO_TEST_CASE(a_property_takes_any_answer_that_meets_its_conditions) {
  const Variant numbers = with(R"yaml(given: {b: {value: [1, 2, 2]}}
steps: {mine: [2, -1, 0]}
parts:
  across: {kind: vector, ask: a, answer: mine, conditions: [{holds: "dot(yours, b) == 0", hint: Dot it}, norm(yours) > 0]}
  length: {ask: a, answer: norm(mine)}
  curve: {kind: expression, variables: [x], ask: a, answer: exp(2 * x), conditions: ["derivative(yours(x), x) == 2 * yours(x)", yours(0) > 0]})yaml");
  BOOST_TEST(summary(grade(numbers, "across", "(0, 3, -3)")) == "correct");
  BOOST_TEST(summary(grade(numbers, "across", "(0.8944, -0.4472, 0)")) == "correct");
  BOOST_TEST(says(grade(numbers, "across", "(1, 1, 1)").feedback, "Dot it"));
  BOOST_TEST(summary(grade(numbers, "across", "(0, 0, 0)")) == "incorrect");
  BOOST_TEST(summary(grade(numbers, "length", "3√2", {{"across", "(0, 3, -3)"}})) == "correct");
  BOOST_TEST(summary(grade(numbers, "curve", "5e^(2x + 1)")) == "correct");
  BOOST_TEST(summary(grade(numbers, "curve", "e^(2x) + 1")) == "incorrect");
}

BOOST_AUTO_TEST_CASE(a_slip_may_leave_a_quantile_without_a_value) {
  const Variant numbers = with(
      "given: {n: 9}\nsteps: {p: 1 - 0.05 / 2, reach: 't_quantile(p, n - 1)'}\nparts: {p: {kind: set, ask: "
      "a, answer: -reach < x < reach}}");
  BOOST_TEST(summary(grade(numbers, "p", "(-2.306, 2.306)")) == "correct");
  BOOST_TEST(summary(grade(numbers, "p", "1, 2")) == "incorrect");
}

BOOST_AUTO_TEST_CASE(a_rubric_can_make_log_common) {
  const Variant numbers =
      load("format: 1\ntitle: t\nstatement: s\nparts: {p: {ask: a, answer: 3}}", "format: 1\nlog: 10");
  BOOST_TEST(summary(grade(numbers, "p", "-log(0.001)")) == "correct");
  BOOST_TEST(summary(grade(numbers, "p", "log_2(8)")) == "correct");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
