#include "grading/posing.hpp"

#include "support.hpp"
#include "tutor/proof.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(posing_test)

namespace {

Variant asking(const std::string& ask, const std::string& rest = "answer: 1") {
  return load(
      "format: 1\ntitle: t\ngiven: {a: -6, n: 12, q: 0.00000032}\nsteps: {d: 20 * sqrt(2), p: 2 / "
      "3}\nstatement: s\nparts:\n  p1: {ask: '" +
      ask + "', " + rest + "}");
}

std::string posed(const std::string& ask, const std::string& rest = "answer: 1") {
  const Variant asked = asking(ask, rest);
  return pose(asked, asked.problem().parts[0].ask).in(Lang::En);
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_value_is_typeset_as_a_person_would_write_it) {
  const std::map<std::string, std::string> cases{
      {"${{a}}^2$", "$(-6)^2$"},
      {"$2^{{n}} + x_{{n}}$", "$2^{12} + x_{12}$"},
      {R"(${{{a}}}^2 + \mathbf{{{a}}}^2, {{a}}\,^2, {{a}}²$)",
       R"(${(-6)}^2 + \mathbf{(-6)}^2, (-6)\,^2, (-6)²$)"},
      {R"($|x|{{a}}, |{{a}}|, {{n}}2^x, {{n}}00, \sin {{q}}$)",
       R"($|x|(-6), |-6|, 12 \cdot 2^x, 1200, \sin (3.2 \times 10^{-7})$)"},
      {"$2^{{{a}}}$", "$2^{-6}$"},
      {R"($\sqrt{{n}} \sqrt[3]{{n}}$)", R"($\sqrt{12} \sqrt[3]{12}$)"},
      {R"($\frac{{n}}{{a}} + \frac{1}{{n}} + \frac{{{a}}}{2}$)",
       R"($\frac{12}{-6} + \frac{1}{12} + \frac{-6}{2}$)"},
      {"${{q}}$ and $1/{{q}}$", R"($3.2 \times 10^{-7}$ and $1/(3.2 \times 10^{-7})$)"},
      {"$$5 + {{a}} - {{a}} \\cdot {{a}} = {{a}}$$", "$$5 + (-6) - (-6) \\cdot (-6) = -6$$"},
      {"$2{{n}} + 2{{a}} + {{n}}{{n}} + 0.0{{n}}$", "$2 \\cdot 12 + 2(-6) + 12 \\cdot 12 + 0.012$"},
      {R"($\int_0^1 {{n}}x, ({{a}}, {{a}}), {{a}}^\circ, \text{at {{a}}}$)",
       R"($\int_0^1 12x, (-6, -6), -6^\circ, \text{at -6}$)"},
      {"Find {{a}}², 5 - {{a}} and {{q}}", "Find (-6)², 5 - (-6) and 3.2×10⁻⁷"},
      {"It cools - {{a}} by noon, for ${{n}} or ${{n}}", "It cools - -6 by noon, for $12 or $12"}};
  for (const auto& [written, shown] : cases) BOOST_TEST(posed(written) == shown);
}

BOOST_AUTO_TEST_CASE(a_rounded_number_has_the_digits_that_its_answer_needs) {
  // 20√2 = 28.284271…, and 0.284271 has a tolerance of 0.0014.
  BOOST_TEST(posed("{{d}}", "answer: 2 * d") == "28.28");
  BOOST_TEST(posed("{{d}}", "answer: d - 28") == "28.284");
  BOOST_TEST(posed("{{20 * sqrt(2)}}", "answer: d - 28") == "28.284");
  BOOST_TEST(posed("{{100 * p}}%", "answer: p - 0.665") == "66.6667%");
}

BOOST_AUTO_TEST_CASE(check_warns_where_no_digits_are_enough) {
  const std::vector<Fault> faults = prove(asking("{{d}}", "answer: d - 28, tolerance: exact").scheme).faults;
  BOOST_TEST_REQUIRE(faults.size() == 1U);
  BOOST_TEST(says(render(faults[0]), "warning: \"p1\" cannot be worked out closely enough"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
