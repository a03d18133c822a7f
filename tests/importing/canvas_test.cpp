#include "base/strings.hpp"
#include "importing/questions.hpp"

namespace misstep::test {
namespace {

ImportedFile from_canvas(const std::string& type, const std::string& text, const std::string& responses,
                         const std::string& rest) {
  const auto field = [](const char* label, const std::string& entry) {
    return fmt::format(
        "<qtimetadatafield><fieldlabel>{}</fieldlabel><fieldentry>{}</fieldentry></qtimetadatafield>", label,
        entry);
  };
  return ImportedFile(fmt::format(
      R"(<questestinterop><assessment title="Quiz"><section><item title="Question"><itemmetadata><qtimetadata>{}{}
      </qtimetadata></itemmetadata><presentation><material><mattext>{}</mattext></material>{}</presentation>{}
      </item></section></assessment></questestinterop>)",
      field("question_type", type + "_question"), field("points_possible", "4"), text, responses, rest));
}

std::string options_of(const std::string& id, const std::vector<std::string>& words,
                       const char* cardinality = "Single") {
  std::string labels;
  for (const std::string& word : words)
    labels += fmt::format(
        R"(<response_label ident="{0}"><material><mattext>{0}</mattext></material></response_label>)", word);
  return fmt::format(
      R"(<response_lid ident="{0}" rcardinality="{1}"><material><mattext>{2}</mattext></material>
      <render_choice>{3}</render_choice></response_lid>)",
      id, cardinality, id == "r" ? "" : id, labels);
}

std::string equal_to(const std::string& id, const std::string& value) {
  return fmt::format(R"(<varequal respident="{}">{}</varequal>)", id, value);
}

std::string scoring(const std::vector<std::string>& tests, const char* action = "Set", int score = 100) {
  std::string rules;
  for (const std::string& test : tests)
    rules += fmt::format(
        R"(<respcondition><conditionvar>{}</conditionvar><setvar action="{}">{}</setvar></respcondition>)",
        test, action, score);
  return R"(<resprocessing><outcomes><decvar maxvalue="100"/></outcomes>)" + rules + "</resprocessing>";
}

const char* const number_box = R"(<response_str ident="r"><render_fib fibtype="Decimal"/></response_str>)";

}  // namespace

BOOST_AUTO_TEST_SUITE(canvas_test)

BOOST_AUTO_TEST_CASE(a_choice_is_titled_by_its_text) {
  const ImportedFile made = from_canvas("multiple_choice", "Pick the metal",
                                        options_of("r", {"neon", "iron"}), scoring({equal_to("r", "iron")}));
  BOOST_TEST(made.score("b") == 1);
  BOOST_TEST(made.score("a") == 0);
  BOOST_TEST(made.points() == 4);
  BOOST_TEST(made.category == "Quiz");
  BOOST_TEST(made.with().problem().title.in(Lang::En) == "Pick the metal");
}

BOOST_AUTO_TEST_CASE(each_tick_earns_or_loses_a_share) {
  const ImportedFile made =
      from_canvas("multiple_answers", "Pick the metals", options_of("r", {"tin", "iron", "neon"}, "Multiple"),
                  scoring({"<and>" + equal_to("r", "tin") + equal_to("r", "iron") + "<not>" +
                           equal_to("r", "neon") + "</not></and>"}));
  BOOST_TEST(made.score("a, b") == 1);
  BOOST_TEST(made.score("a") == 0.5);
  BOOST_TEST(made.score("a, b, c") == 0.5);
}

BOOST_AUTO_TEST_CASE(a_range_keeps_its_open_and_closed_ends) {
  const ImportedFile made = from_canvas(
      "numerical", "Estimate it", number_box,
      scoring({R"(<and><vargt respident="r">1.25</vargt><varlte respident="r">1.35</varlte></and>)"}));
  for (const auto& [answer, score] : {std::pair{"1.25", 0}, {"1.251", 1}, {"1.35", 1}, {"1.351", 0}})
    BOOST_TEST(made.score(answer) == score, answer);
}

BOOST_AUTO_TEST_CASE(drop_downs_share_the_points) {
  const ImportedFile made =
      from_canvas("multiple_dropdowns", "Grass is [first] and snow is [second].",
                  options_of("first", {"green", "red"}) + options_of("second", {"black", "white"}),
                  scoring({equal_to("first", "green"), equal_to("second", "white")}, "Add", 50));
  BOOST_TEST(made.points(2) == 2);
  BOOST_TEST(made.score("a", {}, 1) == 1);
  BOOST_TEST(made.score("a", {}, 2) == 0);
}

BOOST_AUTO_TEST_CASE(a_new_quizs_blank_is_of_the_type_that_it_names) {
  const auto blank = [](const std::string& attributes) {
    std::string options = options_of("gap", {"green", "red"});
    replace_all(options, "<response_label ", "<response_label " + attributes + ' ');
    return from_canvas("fill_in_multiple_blanks", "Grass is [gap].", options,
                       scoring({equal_to("gap", "green")}, "Add"));
  };
  BOOST_TEST(blank(R"(answer_type="dropdown")").score("a") == 1);
  BOOST_TEST(blank(R"(answer_type="dropdown")").score("b") == 0);
  BOOST_TEST(blank(R"(scoring_algorithm="TextContainsAnswer")").score("greenish") == 1);
  BOOST_TEST(blank(R"(scoring_algorithm="TextRegex")").reason != "");
}

BOOST_AUTO_TEST_CASE(a_formula_question_must_agree_with_its_stored_answers) {
  const auto storing = [](const char* answer) {
    return from_canvas("calculated", "A third of [x]?", number_box,
                       fmt::format(R"(<itemproc_extension><calculated><answer_tolerance>0</answer_tolerance>
        <formulas decimal_places="2"><formula>x / 3</formula></formulas>
        <vars><var name="x" scale="0"><min>5</min><max>50</max></var></vars>
        <var_sets><var_set><var name="x">10</var><answer>{}</answer></var_set></var_sets></calculated></itemproc_extension>)",
                                   answer));
  };
  BOOST_TEST(storing("3.33").score("6.67", {{"x", 20}}) == 1);
  BOOST_TEST(storing("3.33").score("6.66", {{"x", 20}}) == 0);
  BOOST_TEST(says(storing("3.5").reason, "its own tests"));
}

BOOST_AUTO_TEST_CASE(like_ranges_start_on_different_numbers) {
  importing::Sketch sketch;
  for (const char* name : {"a", "b", "c", "d"}) sketch.add_range(name, 1, 10, 1);
  std::set<double> values;
  for (const importing::GivenSketch& given : sketch.givens) values.insert(given.value.at(0));
  BOOST_TEST(values.size() == 4U);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
