#include "working/marking.hpp"

#include "base/strings.hpp"
#include "grading/key.hpp"
#include "support.hpp"
#include "tutor/standing.hpp"
#include "tutor/tutor.hpp"
#include "working/arithmetic.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(written_lines_test)

namespace {

using enum LineMark;

/// Two cars go 100 km each, at 10 and at 20 km/L.
Result economy(const std::string& answer, const Lines& working) {
  const Variant cars = variant("fuel-economy");
  return grade_with_working(cars, part_named(cars.problem(), "same-distance"), answer, working);
}

struct Sitting {
  Variant numbers;
  std::string part;
  std::vector<Turn> turns{};

  Result move(Move kind, const std::string& text, const Lines& working = {}) {
    const Action action{kind, part, text, working};
    turns.push_back(
        {std::ssize(turns) + 1, 0, action, respond(numbers, action, {turns}, HelpRule::OnRequest)});
    return turns.back().reply.result;
  }
  [[nodiscard]] auto standing() const { return standing_of(numbers.problem(), turns, {}).parts[0]; }
};

}  // namespace

BOOST_AUTO_TEST_CASE(a_false_sum_is_marked_and_the_rest_follows) {
  const Result result =
      economy("12.5", {"one car: 100/10 = 10 L", "the other: 100/20 = 6 L", "200/16 = 12.5 km/L"});
  BOOST_TEST((result.marks == std::vector{Sound, Wrong, Follows}));
  BOOST_TEST(says(result.feedback, "division in line 2"));
}

BOOST_AUTO_TEST_CASE(a_mistake_is_marked_only_where_it_feeds_the_answer) {
  BOOST_TEST(economy("15", {"10 + 20 = 30", "30/2 = 15"}).wrong_line > 0U);
  const Result aside = economy("13.33", {"not (10 + 20)/2 = 15", "200/15 = 13.33"});
  BOOST_TEST((aside.verdict == Verdict::Correct && aside.wrong_line == 0));
}

BOOST_AUTO_TEST_CASE(old_working_does_not_hide_the_mistake_of_a_new_answer) {
  const Result result = economy("15", {"200/10 = 20", "200/20 = 5", "400/25 = 16"});
  BOOST_TEST(result.mistakes == economy("15", {}).mistakes);
  BOOST_TEST(!result.mistakes.empty());
}

BOOST_AUTO_TEST_CASE(a_number_from_nowhere_is_pointed_out) {
  BOOST_TEST(says(economy("16", {"100/10 = 10", "100/40 = 2.5", "200/12.5 = 16"}).feedback,
                  "line 2. Where does the $40$"));
}

BOOST_AUTO_TEST_CASE(a_right_answer_stays_right_and_unread_lines_are_shown) {
  const Result result = economy("13.33", {"100/10 = 10 + 5 = 15", "L1 + L2 < 20", "100/20 = 4"});
  BOOST_TEST(result.score == 1);
  BOOST_TEST((result.marks == std::vector{RunsOn, Unread, Wrong}));
}

BOOST_AUTO_TEST_CASE(a_line_is_wrong_only_if_it_is_so_however_it_is_read) {
  for (const char* line :
       {"20 km/L = 5 L/100km", "car 2 100/20 = 5", "2 ÷ 3/20 = 40/3", "- 10 + 5 = 15", "-log 8×10^-4 = 3.10"})
    BOOST_TEST(!contains(economy("13.33", {line}).marks, Wrong), line);
  for (const char* line :
       {"1) 100/10 = 10", "20% of 130 = 26", "900/5,850 = 15.38%", "P(Z>1) = 1 - 0.8413 = 0.1587"})
    BOOST_TEST((economy("13.33", {line}).marks == std::vector{Sound}), line);
  BOOST_TEST(economy("13.33", {"200/15 = 13.4"}).wrong_line == 1U);
  BOOST_TEST(economy("13.33", {"1/10 = 0.1", "1/20 = 0.05", "0.1 + 0.05 = 0.16"}).wrong_line == 3U);
  BOOST_TEST(economy("13.33", {"5000/3 = 1667", "1667 * 7 = 11667"}).wrong_line == 0U);
}

BOOST_AUTO_TEST_CASE(a_chosen_base_and_a_right_piece_are_not_blamed) {
  const auto wrong_line = [](const char* problem, const char* part, const char* answer, const Lines& lines) {
    const Variant numbers = variant(problem);
    return grade_with_working(numbers, part_named(numbers.problem(), part), answer, lines).wrong_line;
  };
  BOOST_TEST(wrong_line("medical-test", "chance", "16.8",
                        {"Take 2000 people", "20 * 0.9 = 18", "1980 * 0.05 = 89", "18/107 = 16.8%"}) == 3U);
  BOOST_TEST(wrong_line("binomial-tail", "exactly", "0.988",
                        {"0.7^6 = 0.117649", "28 * 0.117649 * 0.3 = 0.988"}) != 1U);
}

BOOST_AUTO_TEST_CASE(no_line_of_a_worked_solution_in_the_bank_is_called_wrong) {
  int sound = 0;
  for (const std::string& id : library().contents()->ids) {
    for (const int seed : {0, 1, 2}) {
      const Variant numbers = variant(id, seed);
      for (const Question& part : numbers.problem().parts) {
        if (!std::holds_alternative<NumberKind>(part.form.kind)) continue;
        const Lines lines = write_working(numbers, part);
        const Result result = grade_with_working(numbers, part, write_answer(numbers, part), lines);
        BOOST_TEST(!contains(result.marks, Wrong), id << ' ' << seed << ": " << result.feedback.in(Lang::En));
        sound += static_cast<int>(std::ranges::count(result.marks, Sound));
      }
    }
  }
  BOOST_TEST(sound > 200);
}

BOOST_AUTO_TEST_CASE(working_under_any_wrong_answer_of_the_bank_gets_a_mark_for_each_line) {
  for (const std::string& id : library().contents()->ids) {
    const Variant numbers = variant(id);
    for (const Question& part : numbers.problem().parts) {
      if (!std::holds_alternative<NumberKind>(part.form.kind)) continue;
      for (const Mistake* mistake : mistakes_allowed(numbers.problem(), part, part.id)) {
        const std::string answer = write_answer(numbers, part, {mistake});
        for (Lines lines : {write_working(numbers, part), write_working(numbers, part, {mistake})}) {
          lines.push_back(answer + " * 1 = " + answer);
          const Result result = grade_with_working(numbers, part, answer, lines);
          BOOST_TEST((result.verdict == Verdict::Invalid || result.marks.size() == lines.size()),
                     id << ' ' << mistake->id);
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(the_line_at_fault_is_blamed_among_lists_percentages_and_chosen_bases) {
  for (const auto& [problem, part, answer, lines, wrong] :
       std::initializer_list<std::tuple<const char*, const char*, const char*, Lines, std::size_t>>{
           {"medical-test",
            "chance",
            "25%",
            {"2000 × 0.01 = 20", "20 × 0.9 = 18", "1980 × 0.05 = 99", "18/99 = 25%"},
            4},
           {"mean-and-sd", "mean", "13", {"12+7+15+9+19+10 = 72", "72/6 = 13"}, 2},
           {"percent-changes", "overall", "8", {"100 × 1.3 = 130", "130 × 0.8 = 108", "108 - 100 = 8"}, 2},
           {"medical-test",
            "chance",
            "19.8%",
            {"5000 × 0.01 = 50", "50 × 0.9 = 45", "4950 × 0.05 = 227.5", "45/227.5 = 19.8%"},
            3},
           {"fuel-economy",
            "same-distance",
            "200/15",
            {"π × 16 = 50.24", "3만 5천 × 2 = 7만", "44.01 ÷ 6.022×10²³ = 7.308×10⁻²³"},
            0}}) {
    const Variant numbers = variant(problem);
    BOOST_TEST(
        grade_with_working(numbers, part_named(numbers.problem(), part), answer, lines).wrong_line == wrong,
        problem);
  }
}

BOOST_AUTO_TEST_CASE(a_rubric_can_require_working_and_credit_a_method) {
  const Variant numbers = load(
      "{format: 1, title: T, statement: S, given: {a: 17, b: 6, c: 7}, steps: {area: a * b, total: area + c},"
      " parts: {p: {ask: A, answer: total}}}",
      "{format: 1, working: required, method_credit: 0.5}");
  const Question& part = numbers.problem().parts[0];
  BOOST_TEST((grade_with_working(numbers, part, "109", {}).verdict == Verdict::Invalid));
  BOOST_TEST(grade_with_working(numbers, part, "119", {"17 * 6 = 112", "112 + 7 = 119"}).score == 0.5);
  BOOST_TEST(grade_with_working(numbers, part, "105", {"17 * 6 = 112", "112 - 7 = 105"}).score == 0);
  const Result unread = grade_with_working(numbers, part, "109", {"in my head"});
  BOOST_TEST((unread.score == 1 && needs_teacher(part, unread)));
}

BOOST_AUTO_TEST_CASE(a_reply_to_the_tutor_is_heard_and_free) {
  Sitting sitting{variant("fuel-economy"), "same-distance"};
  sitting.move(Move::Answer, "15");
  BOOST_TEST(says(sitting.move(Move::Answer, "", {"10 L and 5 L"}).feedback, "Yes"));
  sitting.move(Move::Answer, "12.5");
  BOOST_TEST(sitting.move(Move::Answer, "", {"100/20 = 6", "10 + 6 = 16", "200/16 = 12.5"}).wrong_line == 1U);
  BOOST_TEST(sitting.standing().attempts == 2);
  BOOST_TEST(!sitting.standing().guided);
}

BOOST_AUTO_TEST_CASE(unfinished_algebra_is_help_and_help_goes_on_from_the_last_sound_line) {
  // 5(x - 2) = 2x + 8
  Sitting sitting{variant("linear-equation"), "solve"};
  BOOST_TEST(sitting.move(Move::Answer, "", {"5x - 10 = 2x + 8", "5x = 2x - 2"}).wrong_line == 2U);
  BOOST_TEST((sitting.standing().attempts == 0 && sitting.standing().guided));
  BOOST_TEST(says(sitting.move(Move::Help, "").feedback, "underline{10}"));
  BOOST_TEST(says(sitting.move(Move::Help, "").feedback, "terms with x to one side"));
  BOOST_TEST(sitting.move(Move::Answer, "", {"5x - 10 = 2x + 8", "3x = 18", "x = 6"}).score == 1);
}

BOOST_AUTO_TEST_CASE(a_derivative_may_be_named_and_its_function_restated) {
  const Variant numbers = load(
      "format: 1\ntitle: T\nparts:\n  d: {kind: working, goal: differentiate, start: (2*x+1)^3, ask: "
      "Differentiate.}");
  const auto graded = [&](const std::string& lines) {
    return grade_with_working(numbers, numbers.problem().parts[0], lines, {});
  };
  for (const char* lines :
       {"dy/dx = 6(2x+1)^2", "y' = 6(2x+1)^2", "f(x) = 8x^3 + 12x^2 + 6x + 1\nf'(x) = 24x^2 + 24x + 6"})
    BOOST_TEST(graded(lines).score == 1, lines);
  BOOST_TEST(graded("dy/dx = 24(2x+1)").wrong_line == 1U);
}

BOOST_AUTO_TEST_CASE(cases_earn_marks_only_if_what_they_end_on_is_the_whole_answer) {
  const auto score = [](const std::string& start, const std::string& lines) {
    const Variant numbers = load(
        "format: 1\ntitle: T\nparts:\n  p: {kind: working, goal: solve, ask: Solve., start: " + start + "}");
    return grade_with_working(numbers, numbers.problem().parts[0], lines, {}).score;
  };
  const std::string both = "if x ≥ 1, x - 1 = 3\nx = 4\nif x < 1, 1 - x = 3\nx = -2";
  BOOST_TEST(score("abs(x - 1) == 3", both) == 1);
  for (const char* ending : {"\ntherefore x = 4", "\nso x = -2", "\nx = -2 is rejected\nx = 4"})
    BOOST_TEST(score("abs(x - 1) == 3", both + ending) == 0, ending);
  const std::string one = "if x ≥ 1, x - 1 = 2x - 5\nx = 4\nif x < 1, 1 - x = 2x - 5\nx = 2";
  BOOST_TEST(score("abs(x - 1) == 2*x - 5", one + " (rejected)") == 1);
  for (const char* ending : {"", "\ntherefore no solution"})
    BOOST_TEST(score("abs(x - 1) == 2*x - 5", one + ending) == 0, ending);
  BOOST_TEST(score("abs(x - 1) < 3", "if x ≥ 1, 1 ≤ x < 4\nif x < 1, -2 < x < 1") == 1);
  BOOST_TEST(score("abs(x - 1) < 3", "if x ≥ 1, 1 ≤ x < 4") == 0);
  BOOST_TEST(score("x^2 - 3*x + 2 == 0", "x - 1 = 0 → x = 1 or x - 2 = 0 → x = 2") == 1);
}

BOOST_AUTO_TEST_CASE(a_special_value_of_a_parameter_neither_gives_the_answer_nor_takes_it_away) {
  const Variant numbers = load(
      "format: 1\ntitle: T\nparts:\n  p: {kind: working, goal: rearrange, for: x, variables: [x, a], ask: "
      "Solve., "
      "start: a*x == 6, answer: 6/a}");
  const auto score = [&](const std::string& lines) {
    return grade_with_working(numbers, numbers.problem().parts[0], lines, {}).score;
  };
  BOOST_TEST(score("if a ≠ 0, x = 6/a\nif a = 0, no solution") == 1);
  BOOST_TEST(score("if a = 0, no solution\notherwise x = 6/a") == 1);
  BOOST_TEST(score("if a = 2, x = 3") == 0);
}

BOOST_AUTO_TEST_CASE(a_last_line_that_is_only_cut_short_is_told_so) {
  const Variant numbers =
      load("format: 1\ntitle: T\nparts:\n  p: {kind: working, goal: solve, ask: Solve., start: 3*x == 2}");
  const Result result = grade_with_working(numbers, numbers.problem().parts[0], "x = 0.6", {});
  BOOST_TEST((result.score == 0 && says(result.feedback, "Keep more digits")));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
