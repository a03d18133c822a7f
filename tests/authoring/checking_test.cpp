#include "authoring/checking.hpp"
#include "support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(checking_test)

namespace {

/// The statement's text starts at line 5, column 13.
std::string stating(const std::string& statement, const std::string& part = "{ask: Area, answer: area}") {
  return "format: 1\ntitle: T\ngiven: {w: {value: 4, from: 3, to: 9}, h: {value: 13, from: 11, to: 19}}\n"
         "steps: {area: w * h}\nstatement: '" +
         statement + "'\nparts:\n  p: " + part + '\n';
}

/// Requires that the problem passes.
std::string warnings_of(const std::string& problem) {
  const Scratch scratch;
  scratch.write("problems/p.yaml", problem);
  Library bank(scratch.folder);
  BankCheck check;
  check_problem(bank, "p", check);
  BOOST_TEST(check.passed.size() == 1U, render(check.faults));
  return render(check.faults);
}

}  // namespace

BOOST_AUTO_TEST_CASE(latex_that_cannot_be_drawn_is_a_warning_at_its_place) {
  const std::map<std::string, std::string> cases{
      {R"(넓이 ${{w}} 가 \sigam$)", ":5:25: warning: KaTeX has no command \\sigam"},
      {R"($\frac{a}{b$)", ":5:14: warning: this formula cannot be drawn"},
      {"$x^2^3$", ":5:17: warning: this formula cannot be drawn: Double superscript\n"},
      {R"($\begin{align}a\end{align}$)", "only in display mode"},
      {"$50%$", ":5:16: warning: in LaTeX, \"%\" hides"},
      {R"($ \alpha $)", ":5:15: warning: \\alpha stands outside a formula"},
      {R"(\(x\))", "outside a formula"}};
  for (const auto& [statement, warning] : cases) BOOST_TEST(says(warnings_of(stating(statement)), warning));
}

BOOST_AUTO_TEST_CASE(sound_latex_prices_and_code_bring_no_warning) {
  BOOST_TEST(
      warnings_of(stating(R"($\frac{{w}}{{h}} 2^{{w}} \sqrt{{{h}}} 5\%$ $$\begin{align}a\end{align}$$ )"
                          R"($\begin{pmatrix}1&2\\3&4\end{pmatrix}$ $\ce{2H2 + O2 -> 2H2O}$ )"
                          R"(from $5 to $8, \$3, `$\oops$`, C:\Users)")) == "");
}

BOOST_AUTO_TEST_CASE(a_text_that_prints_its_answer_is_a_warning) {
  BOOST_TEST(says(warnings_of(stating("It covers {{area}}.")), "the statement prints the answer to \"p\""));
  BOOST_TEST(says(warnings_of(stating("S") + "background: So {{h * w}}\n"), "the background prints"));
  BOOST_TEST(
      says(warnings_of(stating("S", "{ask: 'Is it {{area}}?', answer: area}")), "the question of \"p\""));
  BOOST_TEST(says(warnings_of(stating("It is 37.5.", "{ask: A, answer: 75 / 2}")), "the statement prints"));
  BOOST_TEST(says(
      warnings_of(stating("$y = {{w}}t$",
                          "{ask: A, kind: expression, variables: {t: {from: 0, to: 1}}, answer: w * t}")),
      "the statement prints"));
}

BOOST_AUTO_TEST_CASE(an_answer_that_is_a_given_or_shown_by_chance_is_no_warning) {
  BOOST_TEST(warnings_of(stating("{{w}} by {{h}}", "{ask: Width, answer: w}")) == "");
  BOOST_TEST(warnings_of(stating("{{w}} by {{h}}, in room 52")) == "");
}

BOOST_AUTO_TEST_CASE(a_rubric_that_is_never_read_is_named_by_either_check) {
  for (const std::string name : {"rubrics/brakng.yaml", "rubrics/Braking.yaml", "rubrics/braking-rubric.yaml",
                                 "rubrics/braking.yaml.txt", "rubrics/braking.ymal", "rubric/braking.yaml"}) {
    const Scratch scratch;
    scratch.write("problems/braking.yaml", braking_problem);
    scratch.write(name, braking_rubric);
    const Run one = shell(scratch, "misstep check braking --bank .");
    BOOST_TEST(one.status == 0);
    BOOST_TEST(says(one.out, name + ":1:1: warning"));
    BOOST_TEST(says(one.out, "rename it to rubrics/braking.yaml"));
    BOOST_TEST(says(shell(scratch, "misstep check --bank .").out, name + ":1:1"));
  }
}

BOOST_AUTO_TEST_CASE(notes_and_backups_are_no_stray_files) {
  const Scratch scratch;
  scratch.write("problems/braking.yaml", braking_problem);
  scratch.write("problems/braking.yaml.bak", braking_problem);
  scratch.write("rubrics/notes.txt", "To write.");
  BOOST_TEST(says(shell(scratch, "misstep check --bank .").out, "1 of 1 problems pass; 0 faults\n"));
}

BOOST_AUTO_TEST_CASE(faults_are_told_in_the_language_asked_for) {
  const Scratch scratch;
  scratch.write("problems/p.yaml", replaced(stating("S"), "w * h", "w * (h"));
  BOOST_TEST(says(shell(scratch, "misstep check --bank . --lang ko").out, "닫히지 않았어요"));
  BOOST_TEST(says(shell(scratch, "misstep check --bank . --lang ko --json").out, "\"cause\":\"이 "));
  for (const std::string command : {"show p", "list"})
    BOOST_TEST(says(shell(scratch, "misstep " + command + " --bank . --lang ko").err, "넣어 주세요"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
