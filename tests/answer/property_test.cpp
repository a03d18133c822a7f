#include <fmt/format.h>

#include "base/random.hpp"
#include "grading/pair.hpp"
#include "math/print.hpp"
#include "support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(property_test)

namespace {

constexpr int rounds = 300;

/// A formula in x and y that has a value of moderate size everywhere.
Expr random_formula(Random& random, int depth) {
  if (depth == 0) {
    return random.below(2) == 0 ? named(Op::Name, random.below(2) == 0 ? "x" : "y")
                                : literal(static_cast<double>(1 + random.below(40)) / 8);
  }
  const Expr a = random_formula(random, depth - 1);
  const Expr b = random_formula(random, static_cast<int>(random.below(depth)));
  const Expr positive = node(Op::Add, node(Op::Power, b, literal(2)), literal(1));
  const std::array choices{node(Op::Add, a, b),      node(Op::Subtract, b, a),
                           node(Op::Multiply, a, b), node(Op::Divide, a, positive),
                           node(Op::Negate, a),      node(Op::Sin, a),
                           node(Op::Abs, a),         node(Op::Sqrt, positive),
                           node(Op::Ln, positive),   node(Op::Power, a, literal(2))};
  return choices.at(random.below(choices.size()));
}

void expect(const char* verdict, const std::string& expected, const std::string& answer) {
  const Result result = grade_pair({"expression", expected, answer}, Lang::En);
  BOOST_TEST(summary(result) == verdict,
             answer << " against " << expected << ": " << result.feedback.in(Lang::En));
}

}  // namespace

BOOST_AUTO_TEST_CASE(every_way_of_printing_reads_back_as_the_same_value) {
  Random random(1);
  for (int i = 0; i < rounds; ++i) {
    const Expr formula = random_formula(random, 4);
    expect("correct", to_formula(formula), to_text(formula));
    expect("correct", to_formula(formula), to_latex(formula));
  }
}

BOOST_AUTO_TEST_CASE(an_equivalent_rewrite_is_accepted) {
  const std::array<std::pair<const char*, const char*>, 4> identities{
      {{"(({0}) + ({1}))^2", "({0})^2 + 2({0})({1}) + ({1})^2"},
       {"sin(({0}) + ({1}))", "sin({0})cos({1}) + cos({0})sin({1})"},
       {"({0}) - ({1})", "-(({1}) - ({0}))"},
       {"abs(({0})({1}))", "sqrt(({0})^2) abs({1})"}}};
  Random random(2);
  for (int i = 0; i < rounds; ++i) {
    const std::string a = to_text(random_formula(random, 2));
    const std::string b = to_text(random_formula(random, 2));
    const auto& [left, right] = identities.at(random.below(identities.size()));
    expect("correct", fmt::format(fmt::runtime(left), a, b), fmt::format(fmt::runtime(right), a, b));
  }
}

BOOST_AUTO_TEST_CASE(a_perturbed_formula_is_rejected) {
  Random random(3);
  for (int i = 0; i < rounds; ++i) {
    const std::string formula = to_text(random_formula(random, 3));
    expect("incorrect", formula, fmt::format("{} + x·10^(-{})", formula, random.below(12)));
  }
}

BOOST_AUTO_TEST_CASE(a_printed_number_reads_back_exactly) {
  Random random(4);
  for (int i = 0; i < rounds; ++i) {
    const std::uint64_t digits = 1 + random.below(999'999);
    const int power = static_cast<int>(random.below(60)) - 30;
    const std::string printed = format_number(std::stod(fmt::format("{}e{}", digits, power)));
    BOOST_TEST(summary(grade_pair({"number", fmt::format("{}*10^({})", digits, power), printed, Tolerance{}},
                                  Lang::En)) == "correct",
               printed);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
