#include "importing/questions.hpp"
#include "tutor/solution.hpp"

namespace misstep::test {
namespace {

ImportedFile from_moodle(const std::string& type, const std::string& text, const std::string& rest = "") {
  return ImportedFile(moodle_quiz(moodle_question(type, text, rest)));
}

std::string wildcard(const std::string& name, int least, int most) {
  return fmt::format(
      "<dataset_definition><name><text>{}</text></name><distribution><text>uniform</text></distribution>"
      "<minimum><text>{}</text></minimum><maximum><text>{}</text></maximum>"
      "<decimals><text>0</text></decimals></dataset_definition>",
      name, least, most);
}

std::string words_of_page(const std::string& html) {
  const ImportedFile made = from_moodle("essay", html);
  BOOST_TEST(made.reason == "");
  return made.source.problem.text;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(moodle_test)

BOOST_AUTO_TEST_CASE(a_choice_keeps_its_points_credit_and_feedback) {
  const ImportedFile made =
      from_moodle("multichoice", "Which is prime?",
                  "<defaultgrade>3</defaultgrade>" +
                      moodle_answer(0, "nine", xml_text("feedback", "Try dividing by three.")) +
                      moodle_answer(100, "seven") + moodle_answer(50, "one") + moodle_answer(-25, "eight"));
  BOOST_TEST(made.points() == 3);
  BOOST_TEST(made.score("b") == 1);
  BOOST_TEST(made.score("c") == 0.5);
  BOOST_TEST(made.score("d") == 0);
  BOOST_TEST(says(made.result("a").feedback, "dividing by three"));
  BOOST_TEST(says(made.notes.at(0), "took marks away"));
}

BOOST_AUTO_TEST_CASE(praise_stands_after_the_solution_and_is_said_to_be_for_a_right_answer) {
  const ImportedFile made = from_moodle("multichoice", "Which is prime?",
                                        xml_text("generalfeedback", "Nine is three threes.") +
                                            xml_text("correctfeedback", "Bravo!") + moodle_answer(0, "nine") +
                                            moodle_answer(100, "seven"));
  const Variant variant = made.with();
  BOOST_TEST(says(worked_solution(variant, variant.problem().parts[0]),
                  "Nine is three threes.\n\nA right answer is told:\n\nBravo!"));
}

BOOST_AUTO_TEST_CASE(ticks_add_up_as_their_fractions_do) {
  const ImportedFile made = from_moodle("multichoice", "Which are even?",
                                        "<single>false</single>" + moodle_answer(75, "two") +
                                            moodle_answer(25, "four") + moodle_answer(-50, "five"));
  BOOST_TEST(made.score("a, b") == 1);
  BOOST_TEST(made.score("a") == 0.75);
  BOOST_TEST(made.score("a, c") == 0.25);
  BOOST_TEST(made.score("b, c") == 0);
}

BOOST_AUTO_TEST_CASE(true_or_false_goes_by_its_words_and_not_their_order) {
  const ImportedFile made =
      from_moodle("truefalse", "Ice sinks.", moodle_answer(100, "false") + moodle_answer(0, "true"));
  BOOST_TEST(made.score("a") == 0);
  BOOST_TEST(made.score("b") == 1);
}

BOOST_AUTO_TEST_CASE(a_short_answer_takes_the_first_pattern_that_fits) {
  const std::string answers = moodle_answer(100, "NaCl") + moodle_answer(50, "*salt*");
  const ImportedFile strict = from_moodle("shortanswer", "Name it.", "<usecase>1</usecase>" + answers);
  BOOST_TEST(strict.score("NaCl") == 1);
  BOOST_TEST(strict.score("nacl") == 0);
  BOOST_TEST(strict.score("rock salt here") == 0.5);
  const ImportedFile loose = from_moodle("shortanswer", "Name it.", answers);
  BOOST_TEST(loose.score("nacl") == 1);
  BOOST_TEST(loose.score("the NaCl") == 0);
}

BOOST_AUTO_TEST_CASE(a_number_is_judged_by_its_nested_bands) {
  const ImportedFile made = from_moodle("numerical", "How fast?",
                                        moodle_answer(100, "9,8", "<tolerance>0.1</tolerance>") +
                                            moodle_answer(40, "9.8", "<tolerance>1</tolerance>"));
  for (const auto& [answer, score] :
       {std::pair{"9.7", 1.0}, {"9.9", 1.0}, {"9.91", 0.4}, {"8.8", 0.4}, {"8.79", 0.0}})
    BOOST_TEST(made.score(answer) == score, answer);
}

BOOST_AUTO_TEST_CASE(units_convert_as_the_question_says_or_it_is_skipped) {
  const auto with_centimetres = [](int multiplier) {
    return from_moodle(
        "numerical", "How long?",
        moodle_answer(100, "2.5") +
            fmt::format("<unitgradingtype>1</unitgradingtype><units><unit><multiplier>1</"
                        "multiplier><unit_name>m</unit_name></unit>"
                        "<unit><multiplier>{}</multiplier><unit_name>cm</unit_name></unit></units>",
                        multiplier));
  };
  BOOST_TEST(with_centimetres(100).score("250 cm") == 1);
  BOOST_TEST(with_centimetres(100).score("2.5 cm") == 0);
  BOOST_TEST(says(with_centimetres(10).reason, "cm"));
}

BOOST_AUTO_TEST_CASE(a_calculated_question_stays_random_with_each_kind_of_tolerance) {
  const auto with_type = [](int type) {
    return from_moodle(
        "calculated", "A plot is {w} m by {h} m.",
        moodle_answer(100, "{w} * pow({h}, 2)",
                      fmt::format("<tolerance>0.25</tolerance><tolerancetype>{}</tolerancetype>", type)) +
            "<dataset_definitions>" + wildcard("w", 2, 30) + wildcard("h", 3, 9) + "</dataset_definitions>");
  };
  // 4 × 5² is 100. Relative takes 75 to 125, nominal 99.75 to 100.25, and geometric 80 to 125.
  for (const auto& [type, answer, score] : {std::tuple{1, "75", 1},
                                            {1, "74", 0},
                                            {2, "100.25", 1},
                                            {2, "100.3", 0},
                                            {3, "80", 1},
                                            {3, "79", 0},
                                            {3, "126", 0}})
    BOOST_TEST(with_type(type).score(answer, {{"w", 4}, {"h", 5}}) == score, type << ' ' << answer);
  BOOST_TEST(count_combinations(with_type(1).with().problem()) == 29 * 7);
}

BOOST_AUTO_TEST_CASE(a_cloze_has_a_part_for_each_gap_with_its_weight) {
  const ImportedFile made = from_moodle("cloze",
                                        "Water is {2:SHORTANSWER:=H2O~%50%HOH#Nearly}, boils at "
                                        "{1:NUMERICAL:=100:0.5} and is {1:MULTICHOICE:dry~=wet}.");
  BOOST_TEST(made.points(1) == 2);
  BOOST_TEST(made.score("hoh") == 0.5);
  BOOST_TEST(made.score("99.5", {}, 2) == 1);
  BOOST_TEST(made.score("99.4", {}, 2) == 0);
  BOOST_TEST(made.score("b", {}, 3) == 1);
}

BOOST_AUTO_TEST_CASE(a_gaps_word_may_have_an_angle_bracket) {
  const ImportedFile made = from_moodle("cloze", "So {1:SA:=x<y}.");
  BOOST_TEST(made.score("x<y") == 1);
  BOOST_TEST(made.score("x") == 0);
}

BOOST_AUTO_TEST_CASE(a_value_that_is_worked_out_in_the_text_is_not_rounded) {
  const ImportedFile made = from_moodle("calculated", "Round it is {={r} / 7} m.",
                                        moodle_answer(100, "{r} * {r}") + wildcard("r", 2, 6));
  const Variant drawn = made.with({{"r", 2}});
  BOOST_TEST(says(fill(drawn.problem().parts[0].ask, drawn.scope()), "0.28571428571"));
}

BOOST_AUTO_TEST_CASE(lists_keep_their_labels_and_one_language_is_chosen) {
  const std::string page = words_of_page(
      R"(<p>{mlang de}Katze{mlang}{mlang en}cat{mlang}</p><ol type="I"><li>x</li><li>y</li></ol>)");
  for (const char* kept : {"cat", "(II) y", "only English"}) BOOST_TEST(says(page, kept));
  BOOST_TEST(!says(page, "Katze"));
  BOOST_TEST(says(words_of_page(R"(<ol class="HELM_parts"><li>x</li><li>y</li></ol>)"), "(b) y"));
}

BOOST_AUTO_TEST_CASE(html_keeps_its_formulas_and_tables_and_nothing_that_runs) {
  const std::string page = words_of_page(
      R"html(<p onclick="x()">Pay $5 for \(a^2\) {{twice}}</p><script>steal()</script><a href="javascript:go()">here</a>
      <math><mfrac><mi>p</mi><mn>2</mn></mfrac></math><table><tr><th>n</th></tr><tr><td>7</td></tr></table>)html");
  for (const char* kept : {"\\$5", "$a^2$", "\\frac{p}{2}", "| 7 |", "here"}) BOOST_TEST(says(page, kept));
  for (const char* gone : {"steal", "onclick", "javascript", "{{"}) BOOST_TEST(!says(page, gone), gone);
}

BOOST_AUTO_TEST_CASE(double_dollars_are_displayed_only_on_a_line_of_their_own) {
  BOOST_TEST(says(words_of_page("<p>$$U$$</p>"), "$$U$$"));
  BOOST_TEST(!says(words_of_page("<p>$$U$$<b> is</b> a set.</p>"), "$$"));
}

BOOST_AUTO_TEST_CASE(what_cannot_be_kept_is_skipped_with_its_cause) {
  BOOST_TEST(says(from_moodle("ddmarker", "Drag it.").reason, "ddmarker"));
  BOOST_TEST(says(from_moodle("essay", R"(<img src="@@PLUGINFILE@@/gone.png">)").reason, "gone.png"));
  BOOST_TEST(says(from_moodle("numerical", "How many?", moodle_answer(50, "3")).reason, "full marks"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
