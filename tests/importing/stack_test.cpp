#include "importing/questions.hpp"
#include "tutor/walk.hpp"

namespace misstep::test {
namespace {

struct TreeNode {
  std::string test, expected;
  double score = 1;
  std::string options{}, feedback{};
};

/// Each node is reached when those before it fail, and ends the tree if it holds.
ImportedFile from_stack(const std::string& variables, const std::vector<TreeNode>& nodes,
                        const std::string& rest = "", const std::string& input = "") {
  std::string tree;
  for (int i = 0; const TreeNode& each : nodes) {
    tree += fmt::format(
        "<node><name>{}</name><answertest>{}</answertest><sans>ans1</sans><tans>{}</tans><testoptions>{}</"
        "testoptions>"
        "<truescoremode>=</truescoremode><truescore>{}</truescore><truenextnode>-1</truenextnode>{}"
        "<falsescoremode>=</falsescoremode><falsescore>0</falsescore><falsenextnode>{}</falsenextnode></"
        "node>",
        i, each.test, each.expected, each.options, each.score, xml_text("truefeedback", each.feedback),
        i + 1 < std::ssize(nodes) ? i + 1 : -1);
    ++i;
  }
  return ImportedFile(moodle_quiz(moodle_question(
      "stack", R"(<p>Work on \({@p@}\). [[input:ans1]] [[validation:ans1]]</p>)",
      xml_text("questionvariables", variables) +
          "<input><name>ans1</name><type>algebraic</type><tans>ta</tans><forbidfloat>0</forbidfloat>" +
          input +
          "</input>"
          "<prt><name>prt1</name><value>1</value><autosimplify>1</autosimplify>" +
          tree + "</prt>" + rest)));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(stack_test)

BOOST_AUTO_TEST_CASE(a_node_for_a_wrong_answer_becomes_a_mistake_on_any_numbers) {
  const ImportedFile made =
      from_stack("a: rand(5) + 2; n: rand([3, 4, 5]);\np: a*x^n; /* the key */ ta: diff(p, x)",
                 {{"AlgEquiv", "ta"}, {"AlgEquiv", "a*x^(n-1)", 0.25, "", "Where did {@n@} go?"}});
  const std::map<std::string, double> given{{"a", 6}, {"n", 4}};
  BOOST_TEST(made.score("24x^3", given) == 1);
  BOOST_TEST(made.score("24.01x^3", given) == 0);
  BOOST_TEST(made.score("6x^3", given) == 0.25);
  BOOST_TEST(says(made.result("6x^3", given).feedback, "Where did 4 go?"));
  BOOST_TEST(count_combinations(made.with().problem()) == 5 * 3);
}

BOOST_AUTO_TEST_CASE(answer_tests_become_kinds_forms_and_tolerances) {
  struct Case {
    std::string variables;
    TreeNode node;
    std::string right, wrong;
  };
  const std::vector<Case> cases{
      {"p: x^2 - 5*x + 6; ta: factor(p)", {"FacForm", "ta", 1, "x"}, "(3-x)(2-x)", "x^2-5x+6"},
      {"p: x*cos(x); ta: int(p, x)", {"Int", "ta", 1, "x"}, "x sin(x) + cos(x) + 1 + k", "x sin(x) + cos(x)"},
      {"p: 2; ta: sqrt(p)", {"NumRelative", "ta", 1, "0.01"}, "1.401", "1.399"},
      {"p: 2; ta: sqrt(p)", {"NumAbsolute", "ta", 1, "0.1"}, "1.5", "1.52"},
      {"p: x^2 - 4; ta: {-2, 2}", {"AlgEquiv", "ta"}, "{2, -2}", "{2}"},
      {"p: 3; ta: y = p*x + 1", {"AlgEquiv", "ta"}, "y - 1 = 3x", "y = 3x"},
      {"p: matrix([1, 2], [3, 4]); ta: p . p", {"AlgEquiv", "ta"}, "[7 10; 15 22]", "[1 4; 9 16]"},
      {"p: 3*x + 1; ta: subst(x = 2, p) - 2^3^2 / 64", {"AlgEquiv", "ta"}, "-1", "6"},
      {"p: 2*x - 7; ta: rhs(first(solve(p = 0, x)))", {"AlgEquiv", "ta"}, "7/2", "3.51"},
      {"p: 1/(5*x + 8); ta: int(p, x)", {"Int", "ta", 1, "x"}, "ln(abs(5x+8))/5 + c", "ln(5x+8)/5 + c"},
      {"p: 7; ta: p/3", {"EqualComAss", "ta"}, "7/3", "2 1/3"},
      {"p: 2; ta: %pi / p + %e", {"AlgEquiv", "ta"}, "%pi/2 + %e", "pi/2"}};
  for (const Case& each : cases) {
    BOOST_TEST_CONTEXT(each.variables) {
      const ImportedFile made = from_stack(each.variables, {each.node});
      BOOST_TEST(made.score(each.right) == 1);
      BOOST_TEST(made.score(each.wrong) == 0);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_student_is_never_told_a_variables_name) {
  const ImportedFile made =
      from_stack("p: rand(50) + 20; zz: p * 37 + 11; ta: zz * 13", {{"AlgEquiv", "ta"}});
  const Variant drawn = made.with({{"p", 31}});
  BOOST_TEST(walk_to(drawn, drawn.problem().parts[0]).empty());
  const Result slipped = made.result(std::to_string((31 * 37 - 11) * 13), {{"p", 31}});
  BOOST_TEST(summary(slipped) == "incorrect slip:zz");
  BOOST_TEST(!says(slipped.feedback, "zz"));
}

BOOST_AUTO_TEST_CASE(a_fact_sheet_is_left_out_with_a_note) {
  const ImportedFile made =
      from_stack("p: x^2; ta: 2*x", {{"AlgEquiv", "ta"}},
                 xml_text("generalfeedback", "Use the rule. <hint>calc_chain_rule</hint> Then simplify."));
  BOOST_TEST(says(made.source.problem.text, "Use the rule. Then simplify."));
  BOOST_TEST(says(made.notes.at(0), "fact sheet"));
}

BOOST_AUTO_TEST_CASE(what_a_box_forbids_earns_nothing) {
  for (const auto& [key, rule, right, wrong] :
       {std::tuple{"expand((x + 1)^2)", "<forbidwords>(,)</forbidwords>", "x^2 + 2x + 1", "(x+1)^2"},
        {"1/2", "<forbidwords>pi</forbidwords>", "1/2", "sin(pi/6)"},
        {"cosh(x)", "<forbidwords>e</forbidwords>", "cosh(x)", "(e^x + e^(-x))/2"},
        {"1/2", "<options>rationalnum</options>", "2/4", "1/4 + 1/4"},
        {"3", "<options>intnum</options>", "3", "3.0"}}) {
    const ImportedFile made = from_stack(std::string("p: 9; ta: ") + key, {{"AlgEquiv", "ta"}}, "", rule);
    BOOST_TEST(made.score(right) == 1, rule);
    BOOST_TEST(made.score(wrong) == 0, rule);
  }
  BOOST_TEST(
      from_stack("p: 9; ta: sqrt(2)/2", {{"AlgEquiv", "ta"}}, "", "<options>rationalized</options>").reason !=
      "");
}

BOOST_AUTO_TEST_CASE(a_question_must_pass_its_own_tests) {
  const auto expecting = [](int score) {
    return from_stack(
        "p: rand(7) + 2; ta: p^2", {{"AlgEquiv", "ta"}},
        fmt::format("<qtest><testinput><name>ans1</name><value>p * p</value></testinput>"
                    "<expected><name>prt1</name><expectedscore>{}</expectedscore></expected></qtest>",
                    score));
  };
  BOOST_TEST(expecting(1).reason == "");
  BOOST_TEST(says(expecting(0).reason, "its own tests"));
}

BOOST_AUTO_TEST_CASE(what_has_no_equal_is_named) {
  BOOST_TEST(says(from_stack("p: t; ta: laplace(p, t, s)", {{"AlgEquiv", "ta"}}).reason, "laplace"));
  BOOST_TEST(says(from_stack("p: 1; ta: p", {{"Levenshtein", "ta"}}).reason, "Levenshtein"));
  for (const std::string& endless :
       {std::string("f(n) := f(n + 1); p: f(1); ta: p"), std::string("p: makelist(k, k, 1, 10^9); ta: p"),
        "p: " + std::string(5000, '(') + "1; ta: p"})
    BOOST_TEST(from_stack(endless, {{"AlgEquiv", "ta"}}).reason != "");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
