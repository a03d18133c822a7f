#include "teaching/follow_up.hpp"

#include "course.hpp"
#include "report/exports.hpp"
#include "teaching/projection.hpp"
#include "teaching/reflections.hpp"

namespace misstep::test {
BOOST_FIXTURE_TEST_SUITE(follow_up_test, Course)

using Names = std::vector<std::string>;
const Json averaging{{"problem", "fuel-economy"}, {"mistake", "averaged-km-per-litre"}};

BOOST_AUTO_TEST_CASE(it_goes_to_those_who_hold_the_idea_on_problems_that_they_have_not_seen) {
  practise("holds", "fuel-economy", "same-distance", "15");
  practise("elsewhere", "dual-midpoints", "e-midpoint", "N(0, 4)");
  practise("corrected", "fuel-economy", "same-distance", "15");
  practise("corrected", "fuel-economy", "same-distance", "40/3");
  practise("other-mistake", "fuel-economy", "same-distance", "7.5");
  const FollowUp made = follow_up(staff(), Fields(averaging), Lang::En);
  BOOST_TEST(made.students == (Names{"elsewhere", "holds"}));
  BOOST_TEST(made.problems == (Names{"deep-ensemble", "three-geodesics"}));
  BOOST_TEST(work("holds").assignments.size() == 1U);
  BOOST_TEST(work("corrected").assignments.empty());
  BOOST_TEST(says(failure_of([&] { open("corrected", {"deep-ensemble", made.assignment}); }), "not"));
  BOOST_TEST(failure_of([&] { open("corrected", {"deep-ensemble"}); }) == "");
}

BOOST_AUTO_TEST_CASE(asking_twice_makes_one_follow_up_and_a_newcomer_gets_a_full_week) {
  practise("a", "fuel-economy", "same-distance", "15");
  const Id first = follow_up(staff(), Fields(averaging), Lang::En).assignment;
  now += 5 * one_day;
  practise("b", "fuel-economy", "same-distance", "15");
  BOOST_TEST(follow_up(staff(), Fields(averaging), Lang::En).assignment == first);
  const Assignment joined = assignments_of(db, group().id).at(0);
  BOOST_TEST(joined.rules_for(student("b").id).due - joined.rules_for(student("a").id).due == 5 * one_day);
}

BOOST_AUTO_TEST_CASE(it_gives_away_no_coming_test_and_leaves_practice_in_the_export) {
  practise("a", "price-before-tax", "net", "112.5");
  const Json wrong_base{{"problem", "price-before-tax"}, {"mistake", "wrong-base"}};
  const Id test = assign({{"problems", {"percent-changes"}}, {"opens", "2030-01-01"}});
  BOOST_TEST(follow_up(staff(), Fields(wrong_base), Lang::En).problems == Names{"price-before-tax"});
  withdraw_assignment(staff(), test);
  BOOST_TEST(says(read_file(export_class(context(), group(), "moodle", Lang::En).bytes->path()),
                  "address,The price before tax,"));
}

BOOST_AUTO_TEST_CASE(it_is_refused_where_nobody_holds_the_idea) {
  practise("a", "fuel-economy", "same-distance", "40/3");
  BOOST_TEST(says(failure_of([&] { follow_up(staff(), Fields(averaging), Lang::En); }), "No student"));
}

BOOST_AUTO_TEST_CASE(it_counts_in_nobody_elses_total_with_or_without_homework) {
  practise("a", "fuel-economy", "same-distance", "15");
  practise("b", "fuel-economy", "same-distance", "40/3");
  const FollowUp made = follow_up(staff(), Fields(averaging), Lang::En);
  act("a", open("a", {made.problems[0], made.assignment}), {Move::Help, "e-midpoint"});
  BOOST_TEST(report().students.at(1).score == 2.0 / 7);  // its points, of the problem's
  assign({{"problems", {"fuel-economy"}}});
  BOOST_TEST(report().students.at(1).score == 2.0 / 7);
}

BOOST_AUTO_TEST_CASE(the_report_shows_what_a_follow_up_moved) {
  for (const char* who : {"does-it", "skips-it"}) practise(who, "fuel-economy", "same-distance", "15");
  const FollowUp made = follow_up(staff(), Fields(averaging), Lang::En);
  BOOST_TEST(report().held.at(0).followed_up == 2U);
  solve("does-it", open("does-it", {made.problems[0], made.assignment}));
  now += 10 * one_day;
  solve("does-it", open("does-it", {.problem = work("does-it").checks.at(0).problem, .check = true}));
  const Outcomes after = report().outcomes.at(0).followed_up;
  BOOST_TEST(to_json(after) == R"({"made":2,"corrected":1,"met_later":1,"lasted":1})");
  BOOST_TEST(report().held.at(0).who == std::set<std::string>{"skips-it"});
}

BOOST_AUTO_TEST_CASE(a_sections_work_is_theirs_alone_and_outlasts_a_change_of_section) {
  const auto move_to = [&](const std::string& who, const std::string& section) {
    Student moved = student(who);
    moved.section = section;
    save(db, moved);
  };
  for (const char* who : {"begins", "waits"}) move_to(who, "A");
  move_to("other", "B");
  const Id id = assign({{"problems", {"fuel-economy"}}, {"section", "a"}});
  open("begins", {"fuel-economy", id});
  BOOST_TEST(work("other").assignments.empty());
  for (const char* who : {"begins", "waits"}) move_to(who, "B");
  BOOST_TEST(work("begins").assignments.size() == 1U);
  BOOST_TEST(work("waits").assignments.empty());
  BOOST_TEST(
      says(failure_of([&] { assign({{"problems", {"fuel-economy"}}, {"section", "Z"}}); }), "section"));
}

BOOST_AUTO_TEST_CASE(erasing_its_only_student_does_not_give_it_to_everyone) {
  student("stays");
  const Id gone = student("goes").id;
  assign({{"problems", {"fuel-economy"}}, {"students", {"goes"}}});
  erase_student(db, gone);
  BOOST_TEST(work("stays").assignments.empty());
}

BOOST_AUTO_TEST_CASE(the_projection_shows_the_commonest_answer_and_no_name) {
  submit(context(), {"c",
                     "minsu",
                     "fuel-economy",
                     0,
                     {Move::Answer, "same-distance", "15", {"(10 + 20)/2 = 15 minsu 7002"}}});
  practise("b", "fuel-economy", "same-distance", "15.0");
  practise("c", "dual-midpoints", "e-midpoint", "N(0, 4)");
  const Projection shown = projection_of(staff(), Fields(averaging), {});
  BOOST_TEST(shown.answer.starts_with("15"));
  BOOST_TEST(shown.students == 2U);
  BOOST_TEST(shown.working.size() == 1U);
  BOOST_TEST(!says(to_json(shown), "minsu"));
  BOOST_TEST(!says(to_json(shown), "7002"));
  BOOST_TEST(says(shown.slides.front().text, "litres"));
  BOOST_TEST(says(shown.slides.back().text, "13.33"));
}

BOOST_AUTO_TEST_CASE(the_model_answer_comes_only_after_the_students_own_sentence) {
  student("s");
  const Id id = assign({{"problems", {"crowd-velocity"}}});
  const Id skipped = open("skips", {"crowd-velocity", id});
  for (const char* part : {"flux", "who-is-faster", "speed-a", "speed-b"})
    act("skips", skipped, {Move::Skip, part});
  BOOST_TEST(!view("skips", skipped).reflection);
  BOOST_TEST(failure_of([&] { act("skips", skipped, {Move::Reflect, "", "?"}); }) != "");
  const Id opening = open("s", {"crowd-velocity", id});
  solve("s", opening);
  BOOST_TEST(!says(to_json(view("s", opening)), "shuffle"));
  act("s", opening, {Move::Reflect, "", "Fewer people must each go farther."});
  BOOST_TEST(says(to_json(view("s", opening)), "small shuffle"));
  BOOST_TEST(view("s", opening).points == 4);
  BOOST_TEST(failure_of([&] { act("s", opening, {Move::Reflect, "", "Copied."}); }) != "");
  BOOST_TEST(reflections_view({context(), group()}, {}).at(0).sentences.at(0).text ==
             "Fewer people must each go farther.");
}

BOOST_AUTO_TEST_CASE(the_export_of_counts_names_nobody) {
  practise("minsu", "fuel-economy", "same-distance", "15");
  const std::string csv = read_file(export_class(context(), group(), "counts", Lang::En).bytes->path());
  BOOST_TEST(says(csv, "fuel-economy,averaged-km-per-litre,hint_1_shown,1"));
  BOOST_TEST(says(csv, ",averaging-in-the-wrong-coordinate,made,1"));
  BOOST_TEST(!says(csv, "minsu"));
}

BOOST_AUTO_TEST_CASE(each_misconception_of_the_bank_is_tested_by_two_problems) {
  const Syllabus syllabus = library().bank().syllabus();
  for (const auto& [id, misconception] : syllabus.misconceptions) {
    const Idea idea{"", id};
    BOOST_TEST(std::ranges::count_if(library().bank().ids(),
                                     [&](const std::string& problem) {
                                       return part_that_tests(*variant(problem).scheme, idea) != nullptr;
                                     }) >= 2,
               id);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
