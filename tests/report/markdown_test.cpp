#include "report/markdown.hpp"

#include "support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(markdown_test)

BOOST_AUTO_TEST_CASE(a_single_line_reads_as_it_is_written) {
  for (const std::string line :
       {"+", "-", "*", "# of trials", "6.", "1) first", "- 3", "---", "[a]: b", "~~~", ""})
    BOOST_TEST(to_html(line) == line);
  BOOST_TEST(to_html("> 0") == "&gt; 0");
}

BOOST_AUTO_TEST_CASE(several_lines_and_a_worked_step_are_blocks) {
  BOOST_TEST(to_html("* a\n* b") == "<ul>\n<li>a</li>\n<li>b</li>\n</ul>\n");
  BOOST_TEST(to_html("- time: $4$") == "<ul>\n<li>time: <x-math>4</x-math></li>\n</ul>\n");
}

BOOST_AUTO_TEST_CASE(emphasis_ends_before_a_korean_particle) {
  const std::map<std::string, std::string> cases{
      {"**평균(mean)**은", "<strong>평균(mean)</strong>은"},
      {"값은**(가)**와 **50%**를", "값은<strong>(가)</strong>와 <strong>50%</strong>를"},
      {"*분산(var)*이", "<em>분산(var)</em>이"},
      {"**$x$**는", "<strong><x-math>x</x-math></strong>는"},
      {"**M**ean, ***both***, **a *b* c**",
       "<strong>M</strong>ean, <em><strong>both</strong></em>, <strong>a <em>b</em> c</strong>"},
      {"**2*a and x**2**", "<strong>2*a and x**2</strong>"}};
  for (const auto& [markdown, html] : cases) BOOST_TEST(to_html(markdown) == html);
}

BOOST_AUTO_TEST_CASE(arithmetic_keeps_its_asterisks) {
  for (const std::string line : {"2*a*b", "x**2 + y**2", "(a+b)*(c+d)*2", "2*π*r", "가로*세로*높이", "2*-3*x",
                                 "a * b * c", "x* and y*", "(*) or (*)"}) {
    BOOST_TEST(to_html(line) == line);
    BOOST_TEST(for_terminal(line) == line);
  }
  BOOST_TEST(for_terminal("**so** \\$5") == "so $5");
}

BOOST_AUTO_TEST_CASE(code_holds_no_markup) {
  BOOST_TEST(to_html("`$x$ 2*a*b` $y$") == "<code>$x$ 2*a*b</code> <x-math>y</x-math>");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
