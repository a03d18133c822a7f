#include "authoring/worked_example.hpp"

#include <nlohmann/json.hpp>

#include "authoring/mistake_finder.hpp"
#include "grading/variants.hpp"
#include "io/json.hpp"
#include "support.hpp"
#include "tutor/proof.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(worked_example_test)

namespace {

const std::string tank =
    "A tank holds 120 L. A pump adds 8 L a minute and a leak loses 3 L a minute. How long does it take to "
    "fill?\n\n"
    "net rate: 8 - 3 = 5 L/min\n120 / 5 = 24 min";

MadeProblem made_of(const std::string& text, const Choices& choices = {}) {
  WorkedExample example = split_example("T", text);
  example.choices = choices;
  return make_problem(example, Lang::En);
}

/// With the question's numbers, as far as the working uses them, replaced in order.
double answer_on(const MadeProblem& made, std::vector<double> numbers) {
  Variant other = load(made.problem, made.rubric);
  BOOST_REQUIRE(other.given.size() == numbers.size());
  other.given = std::move(numbers);
  return Replay(other.scope(), other.problem().parts[0]).value(0);
}

std::vector<FoundMistake> mistakes_for(Json request) {
  request["part"] = "answer";
  return find_mistakes(load_edition({"tank", {"problem", made_of(tank).problem}, {}}), Fields(request),
                       Lang::En);
}

}  // namespace

BOOST_AUTO_TEST_CASE(money_is_graded_to_its_last_coin) {
  const MadeProblem won =
      made_of("20000원짜리 책 3권에 배송비 2500원을 내면 얼마인가요?\n\n합: 20000 × 3 + 2500 = 62500원");
  BOOST_TEST(won.steps[0].label == "합");
  BOOST_TEST(summary(grade(load(won.problem), "answer", "62,500원")) == "correct");
  BOOST_TEST(grade(load(won.problem), "answer", "62600").score == 0);
  const Variant dollars = load(made_of("Split $100 among 3. How much each?\n\n100 / 3 = $33.33").problem);
  BOOST_TEST(grade(dollars, "answer", "33.33").score == 1);
  BOOST_TEST(grade(dollars, "answer", "33.35").score == 0);
  const Variant pounds = load(made_of("Add 20% to £450. The price?\n\n450 × 1.2 = £540").problem);
  BOOST_TEST((grade(pounds, "answer", "£540").score == 1 && grade(pounds, "answer", "542").score == 0));
}

BOOST_AUTO_TEST_CASE(every_variant_of_the_tank_fills_in_a_whole_number_of_minutes) {
  const MadeProblem made = made_of(tank);
  const Variant example = load(made.problem, made.rubric);
  BOOST_TEST(prove(example.scheme).faults.empty());
  BOOST_TEST(made.doubts.empty());
  BOOST_TEST(summary(grade(example, "answer", "0.4 h")) == "correct");
  for (std::uint64_t seed = 1; seed <= 100; ++seed) {
    const std::vector<double> given = draw_variant(example.scheme, seed).given;
    BOOST_TEST(given[1] > given[2]);
    BOOST_TEST(std::fmod(given[0], given[1] - given[2]) == 0);
  }
}

BOOST_AUTO_TEST_CASE(working_as_teachers_write_it_holds_on_other_numbers,
                     *boost::unit_test::tolerance(1e-9)) {
  const std::vector<std::tuple<std::string, std::vector<double>, double>> cases{
      {"A $80 coat is 15% off, plus 8% tax. Its price?\n\noff = 0.15 × 80 = $12\n80 - 12 = 68\n68 × 1.08 = "
       "$73.44",
       {200, 50, 10},
       110},
      {"From 4 m/s at 2 m/s^2 for 6 s. How far?\n\ns = ut + 1/2 at^2 = 4*6 + 1/2*2*6^2 = 60 m",
       {1, 6, 10},
       310},
      {"A 2 kg ball does 3 m/s. Find $\\frac{1}{2} m v^2$.\n\n0.5 * 2 * 3^2 = 9 J", {4, 5}, 50},
      {"36명이 버스 한 대에 8명씩 탑니다. 몇 대?\n\n36 ÷ 8 = 4.5\n따라서 5대입니다.", {41, 10}, 5},
      {"It covers 150 km in 90 minutes. Its speed?\n\n90 min = 1.5 h\n150 / 1.5 = 100 km/h", {40, 30}, 80},
      {"It takes 1 h 30 min at 40 km/h. How far?\n\n1 h 30 min = 1.5 h\n1.5 * 40 = 60 km", {2, 15, 100}, 225},
      {"From rest at 5 m/s^2 for 6 s. How far?\n\ns = ½at²\ns = 0.5 × 5 × 6² = 90 m", {8, 10}, 400},
      {"A 50 N block lies on a 30° slope. The force along it?\n\n50 * sin(30°) = 25 N", {7, 90}, 7},
      {"$1,000 grows by 5% for 3 years. Its worth?\n\n1000 * (1 + 0.05)^3 = 1157.63", {100, 10, 2}, 121},
      {"It falls from 5 °C to -12 °C in 4 h. The rate?\n\nchange: -12 - 5 = -17\n-17 / 4 = -4.25",
       {2, 8, 5},
       -2},
      {"For 4 people take 250 g. How many kg for 10?\n\nStep 1: each: 250/4 = 62.5 g\nStep 2: 62.5 * 10 = "
       "625 g = 0.625 kg",
       {2, 500, 8},
       2},
      {"12 V drives 4 Ω and 6 Ω in parallel. The current?\n\n1/4 + 1/6 = 5/12\nR = 12/5 = 2.4\nI = 12/2.4 = "
       "5 A",
       {10, 2, 5},
       7},
      {"9 of 40 fail. What percentage, to 1 decimal place?\n\n9/40 × 100 = 22.5%", {13, 40}, 32.5},
      {"Pens cost $3. I buy 7 with $50. My change?\n\n7 × 3 = 21\n50 - 21 = 29\nCheck: 29 + 21 = 50",
       {2, 5, 30},
       20},
      {"Pens cost $3. I buy 7 with $50. My change?\n\n7 × 3 = 21\n50 - 21 = 29\n29 + 21 = 50",
       {2, 5, 30},
       20},
      {"A 3 kg ball does 4 m/s. Its energy?\n\nKE = 1/2 mv^2 = 1/2 × 3 × 4^2 = 24 J", {6, 5}, 75},
      {"The legs are 6 cm and 8 cm. The hypotenuse?\n\nc² = 6² + 8² = 36 + 64 = 100\nc = √100 = 10 cm",
       {5, 12},
       13},
      {"Petrol costs 150p a litre. What do 40 litres cost in pounds?\n\n150 × 40 = 6000p = £60", {120, 5}, 6},
      {"One costs 45 cents. What do 12 cost?\n\n12 × 45 = 540 cents = $5.40", {50, 8}, 4},
      {"20 Ω and 30 Ω are in parallel. The resistance?\n\n1/R = 1/20 + 1/30 = 1/12\nR = 12 Ω", {3, 6}, 2},
      {"A circle has radius 7 cm. Find its area. Use π = 22/7.\n\nA = 22/7 × 7 × 7 = 154", {14}, 616},
      {"Year 7 has 7 classes of 30. How many pupils?\n\n7 × 30 = 210", {5, 20}, 100},
      {"Of 40 students, 14 walk.\n\nWhat share is that?\r\n\r\n14/40 = 35%\r\n", {50, 5}, 10}};
  for (const auto& [text, numbers, answer] : cases) {
    const MadeProblem made = made_of(text);
    BOOST_TEST(answer_on(made, numbers) == answer, text);
    BOOST_TEST(std::ranges::all_of(prove(load(made.problem).scheme).faults, &Fault::warning), text);
  }
}

BOOST_AUTO_TEST_CASE(an_answer_is_graded_to_the_digits_that_the_question_asks_for) {
  // 0.37 × 6.4 is 2.368.
  for (const auto& [words, right, wrong] : std::initializer_list<std::array<const char*, 3>>{
           {"to 1 decimal place", "2.4", "2.3"},
           {"correct to two d.p.", "2.37", "2.36"},
           {"to the nearest whole number", "2", "3"},
           {"to 2 significant figures", "2.4", "2.3"},
           {"소수 둘째 자리까지", "2.37", "2.36"},
           {"소수점 아래 둘째 자리에서 반올림", "2.4", "2.3"}}) {
    Variant tile =
        load(made_of(std::string("A tile is 0.5 m by 0.6 m. Its area, ") + words + "?\n\n0.5 × 0.6 = 0.3")
                 .problem);
    tile.given = {0.37, 6.4};
    BOOST_TEST(grade(tile, "answer", right).score == 1, words);
    BOOST_TEST(grade(tile, "answer", wrong).score == 0, words);
  }
}

BOOST_AUTO_TEST_CASE(a_given_that_stands_twice_is_asked_about_in_both_places) {
  const std::string text =
      "3 cows and 4 hens have how many legs?\n\ncows: 3 × 4 = 12\nhens: 4 × 2 = 8\n12 + 8 = 20";
  const std::vector<DoubtView> doubts = made_of(text).doubts;
  BOOST_TEST(says(doubts.at(0).question, "4 in line 1"));
  BOOST_TEST(answer_on(made_of(text, {{doubts.at(0).key, "constant"}}), {2, 5}) == 18);
}

BOOST_AUTO_TEST_CASE(the_answer_passes_as_the_teacher_wrote_it) {
  for (const auto& [text, answer] : std::initializer_list<std::pair<const char*, const char*>>{
           {"3 of 8 are red. The chance of another colour?\n\n1 - 3/8 = 5/8", "5/8"},
           {"Radius 3 cm, height 10 cm. The volume, to 3 s.f.?\n\nπ × 3² × 10 = 282.74\nV = 283 cm³ (3 s.f.)",
            "283 cm³"}})
    BOOST_TEST(grade(load(made_of(text).problem), "answer", answer).score == 1, text);
  BOOST_TEST(made_of("340 is 85% of what?\n\n340 / 0.85 = 400\nCheck: 400 × 0.85 = 340 ✓").steps.size() ==
             1U);
}

BOOST_AUTO_TEST_CASE(false_arithmetic_and_algebra_are_refused_with_their_line) {
  BOOST_TEST(says(failure_of([] { made_of(replaced(tank, "= 24", "= 25")); }),
                  "Line 2 of the working does not hold"));
  BOOST_TEST(says(failure_of([] { made_of(replaced(tank, "/ 5 = 24", "/ 7 = 18")); }), "does not hold"));
  BOOST_TEST(says(failure_of([] { made_of(tank + "\nSo it takes 42 min."); }), "no line works out"));
  BOOST_TEST(says(failure_of([] { made_of("Solve 2x + 3 = 7.\n\n2x = 4\nx = 2"); }), "cannot be followed"));
  BOOST_TEST(says(failure_of([] { made_of("8 - 3 = 5"); }), "blank line"));
}

BOOST_AUTO_TEST_CASE(a_number_that_could_be_either_of_two_is_asked_about_and_the_choice_holds) {
  const std::string text = "3 cars carry 4 people and 4 bags each. How many bags?\n\n3 * 4 = 12";
  const DoubtView doubt = made_of(text).doubts.at(0);
  BOOST_TEST(doubt.options.size() == 3U);
  const MadeProblem made = made_of(text, {{doubt.key, "1"}, {"varies:1", "false"}});
  BOOST_TEST(says(made.problem, "4 people and {{"));
  BOOST_TEST(load(made.problem).problem().given.at(0).count == 1U);
}

BOOST_AUTO_TEST_CASE(numbers_that_the_working_would_not_survive_stay_as_they_are) {
  const auto varying = [](const std::string& text) {
    return std::ranges::count(made_of(text).numbers, true, &ExampleNumber::varies);
  };
  BOOST_TEST(varying("Find the range of 12, 5, 19, 8 and 14.\n\n19 - 5 = 14") == 0);
  BOOST_TEST(varying("Of 3 red and 5 blue, two are drawn. Both red?\n\n3/8 × 2/7 = 3/28") == 0);
  BOOST_TEST(varying("The 3 scores are 70, 80 and 90. Their mean?\n\n70 + 80 + 90 = 240\n240 ÷ 3 = 80") == 3);
  BOOST_TEST(
      varying("It is 75% chlorine-35 and 25% chlorine-37. Its mass?\n\n0.75 × 35 + 0.25 × 37 = 35.5") == 0);
  BOOST_TEST(varying("Take g = 10 N/kg. What does 7 kg weigh?\n\n7 × 10 = 70 N") == 1);
  BOOST_TEST(varying("Share 60 as 2:3. The larger share?\n\n2 + 3 = 5\n60 ÷ 5 = 12\n12 × 3 = 36") == 1);
  BOOST_TEST(varying("How many moles are in 64 g of oxygen atoms? (O = 16)\n\n64 / 16 = 4 mol") == 1);
  BOOST_TEST(answer_on(made_of("Find the mean of 4, 7, 9 and 12.\n\n4 + 7 + 9 + 12 = 32\n32 / 4 = 8"),
                       {2, 3, 5, 10}) == 5);
  BOOST_TEST(made_of("A square has side 4 cm. Find its perimeter.\n\n4 × 4 = 16 cm").doubts.size() == 2U);
  BOOST_TEST(varying("One inch is 2.54 cm. How long is a 12 inch rod in cm?\n\n12 × 2.54 = 30.48 cm") == 1);
  BOOST_TEST(varying("A die is rolled 300 times. How often do you expect a 6?\n\n300 × 1/6 = 50") == 1);
  BOOST_TEST(varying("반지름이 5 cm인 원의 넓이는? (원주율: 3)\n\n5 × 5 × 3 = 75") == 1);
  BOOST_TEST(varying("80 g has a half-life of 5 days. What is left after 15?\n\n15 ÷ 5 = 3\n80 ÷ 2 = 40\n40 "
                     "÷ 2 = 20\n20 ÷ 2 = 10") == 1);
  BOOST_TEST(varying("3 of 8 are red. Not red?\n\nP(red) = 3/8\nP(not red) = 1 - 3/8 = 5/8") == 2);
  BOOST_TEST(varying("One pen is 3 dollars. What do 7 cost?\n\n7 × 3 = 21") == 2);
}

BOOST_AUTO_TEST_CASE(a_korean_textbooks_brackets_give_the_name_and_the_unit) {
  const MadeProblem made = made_of("소금 20g이 녹은 소금물 250g의 농도는?\n\n∴ (농도) = 20/250 × 100 = 8(%)");
  BOOST_TEST(made.steps.at(0).label == "농도");
  BOOST_TEST(summary(grade(load(made.problem), "answer", "8%")) == "correct");
}

BOOST_AUTO_TEST_CASE(the_teachers_own_rounded_answer_passes) {
  const MadeProblem made = made_of("Share 20 m among 6. How much each?\n\n20 / 6 = 3.3 m");
  BOOST_TEST(summary(grade(load(made.problem), "answer", "3.3")) == "correct");
  BOOST_TEST(summary(grade(load(made.problem), "answer", "3.2")).starts_with("incorrect"));
  const MadeProblem ladder = made_of("5 m at 65°. How high?\n\n5 × sin 65° = 4.53\nSo h = 4.5 m");
  BOOST_TEST(grade(load(ladder.problem), "answer", "4.5").score == 1);
  const MadeProblem won = made_of("월급 250만 원 중 20%를 저축한다. 얼마인가?\n\n250만 × 0.2 = 50만 원");
  BOOST_TEST(grade(load(won.problem), "answer", "50만 원").score == 1);
}

BOOST_AUTO_TEST_CASE(a_mistake_is_found_from_a_wrong_answer_or_from_wrong_working) {
  const std::string added = R"({"net_rate":"pump_adds + leak_loses"})";
  BOOST_TEST(to_json(mistakes_for({{"answer", "10.9 min"}}).at(0).instead) == added);
  BOOST_TEST(to_json(mistakes_for({{"working", "8 + 3 = 11\n120 / 11 = 10.9"}}).at(0).instead) == added);
  BOOST_TEST(to_json(mistakes_for({{"working", "8 + 3 = 11"}}).at(0).instead) == added);
  BOOST_TEST(
      mistakes_for({{"working", "120 / 3 = 40\n120 / 8 = 15\n40 - 15 = 25"}}).at(0).answer.starts_with("25"));
  BOOST_TEST(says(failure_of([] { mistakes_for({{"answer", "24"}}); }), "the right answer"));
  BOOST_TEST(says(failure_of([] { mistakes_for({{"answer", "77.7"}}); }), "wrong working"));
  BOOST_TEST(mistakes_for(Json::object()).size() == 3U);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
