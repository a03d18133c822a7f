#include "course.hpp"

namespace misstep::test {
BOOST_FIXTURE_TEST_SUITE(repair_test, Course)

namespace {

void make_and_correct(Course& course) {
  course.practise("s", "fuel-economy", "same-distance", "15");
  course.practise("s", "fuel-economy", "same-distance", "40/3");
}

Id open_check(Course& course) {
  return course.open("s", {.problem = course.work("s").checks.at(0).problem, .check = true});
}

/// Fresh numbers on which the flux is none that the student has had.
Id fresh_flux(Course& course, Id assignment) {
  const auto flux_of = [](const Opening& opening) {
    return opening.given.at("D") * opening.given.at("drop");
  };
  for (std::uint64_t seed = 1;; ++seed) {
    const Opening drawn = draw_opening(*course.bank->today("crowd-velocity"), {.seed = 1 + seed}, 0);
    const std::vector<Opening> seen = openings_of(course.context(), course.student("s").id);
    if (std::ranges::find(seen, flux_of(drawn), flux_of) == seen.end())
      return course.open("s", {"crowd-velocity", assignment, true, seed});
  }
}

/// Has help on the first part of crowd-velocity, solves it all, and takes fresh numbers.
Id helped_then_fresh(Course& course, Id assignment) {
  const Id first = course.open("s", {"crowd-velocity", assignment});
  course.act("s", first, {Move::Help, "flux"});
  course.solve("s", first);
  BOOST_TEST(course.view("s", first).points == 3.7);
  return fresh_flux(course, assignment);
}

Turn deny(Course& course, const Turn& told, std::vector<std::string> working = {}) {
  return course.act("s", opening_of_attempt(course.db, told.id),
                    {Move::Deny, told.action.part, std::to_string(told.id), std::move(working)});
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_check_comes_after_three_days_in_another_problem_and_again_after_fourteen) {
  make_and_correct(*this);
  now += 3 * one_day - 1;
  BOOST_TEST(work("s").checks.empty());
  BOOST_TEST(
      says(failure_of([&] { open("s", {.problem = "dual-midpoints", .check = true}); }), "No short check"));
  now += 1;
  const std::string first = work("s").next.value().problem;
  BOOST_TEST(first != "fuel-economy");
  const Id check = open_check(*this);
  BOOST_TEST(open_check(*this) == check);
  BOOST_TEST(view("s", check).part_count == 1U);
  solve("s", check);
  BOOST_TEST(view("s", check).finished);
  BOOST_TEST(report().outcomes.at(0).lasted == 1U);
  BOOST_TEST(report().problems.size() == 1U);
  now += 14 * one_day - 1;
  BOOST_TEST(work("s").checks.empty());
  now += 1;
  BOOST_TEST(work("s").checks.at(0).problem != first);
  solve("s", open_check(*this));
  now += 100 * one_day;
  BOOST_TEST(work("s").checks.empty());
}

BOOST_AUTO_TEST_CASE(a_retry_a_minute_later_is_a_repair_but_not_yet_a_lasting_one) {
  make_and_correct(*this);
  now += 60;
  solve("s", open("s", {.problem = "fuel-economy", .chosen_seed = 7}));
  BOOST_TEST(report().mistakes.at(0).repaired == 1U);
  BOOST_TEST(report().outcomes.at(0).met_later == 0U);
}

BOOST_AUTO_TEST_CASE(an_idea_that_comes_back_is_held_again) {
  make_and_correct(*this);
  now += 5 * one_day;
  practise("s", "dual-midpoints", "e-midpoint", "N(0, 4)");
  const Outcomes outcomes = report().outcomes.at(0);
  BOOST_TEST(to_json(outcomes) == R"({"made":1,"corrected":0,"met_later":1,"lasted":0})");
  BOOST_TEST(work("s").checks.empty());
}

BOOST_AUTO_TEST_CASE(a_check_that_is_given_up_comes_round_again) {
  make_and_correct(*this);
  now += 3 * one_day;
  act("s", open_check(*this), {Move::GiveUp});
  BOOST_TEST(work("s").checks.empty());
  now += 3 * one_day;
  BOOST_TEST(work("s").checks.size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_check_never_opens_a_problem_that_an_assignment_keeps_closed) {
  make_and_correct(*this);
  assign({{"problems", {"dual-midpoints", "deep-ensemble", "three-geodesics", "parallel-resistors"}}});
  now += 3 * one_day;
  BOOST_TEST(work("s").checks.at(0).problem == "fuel-economy");
  BOOST_TEST(work("s").next.value().reason.value() == "assigned");
}

BOOST_AUTO_TEST_CASE(an_unaided_solve_on_fresh_numbers_restores_the_credit_only_under_that_rule) {
  student("s");
  for (const bool restores : {false, true}) {
    const Id fresh =
        helped_then_fresh(*this, assign({{"problems", {"crowd-velocity"}}, {"restore_credit", restores}}));
    solve("s", fresh);
    BOOST_TEST(view("s", fresh).points == (restores ? 4 : 3.7));
  }
}

BOOST_AUTO_TEST_CASE(a_second_try_on_fresh_numbers_restores_nothing_and_the_next_round_can) {
  student("s");
  const Id id = assign({{"problems", {"crowd-velocity"}}, {"restore_credit", true}});
  const Id second = helped_then_fresh(*this, id);
  act("s", second, {Move::Answer, "flux", "98765"});
  solve("s", second);
  BOOST_TEST(view("s", second).points == 3.7);
  BOOST_TEST(view("s", second).most_on_fresh_numbers == 4);
  const Id third = fresh_flux(*this, id);
  solve("s", third);
  BOOST_TEST(view("s", third).points == 4);
}

BOOST_AUTO_TEST_CASE(numbers_that_leave_the_answer_as_it_was_restore_nothing) {
  Classroom room;
  room.edit(
      "format: 1\ntitle: T\nstatement: S\ngiven: {a: 3, other: {value: 1, from: 1, to: 9}}\nsteps: {b: 2 * "
      "a}\nparts: {p: {ask: A, answer: b + "
      "1}}",
      "");
  const Student who = room.student("s");
  const Id id = set_assignment(
      room.staff(),
      Fields(Json{
          {"title", "A"}, {"problems", {"braking"}}, {"restore_credit", true}, {"solutions", "always"}}));
  make_move(room.context(), who, open_problem(room.context(), who, {"braking", id}), {Move::GiveUp});
  make_move(room.context(), who, open_problem(room.context(), who, {"braking", id, true}),
            {Move::Answer, "p", "7"});
  BOOST_TEST(room.report().students.at(0).score == 0.7);
}

BOOST_AUTO_TEST_CASE(a_denied_diagnosis_stops_counting_until_working_bears_it_out) {
  const Turn told = practise("s", "fuel-economy", "same-distance", "15");
  BOOST_TEST(says(deny(*this, told).reply.result.feedback, "your working"));
  practise("s", "fuel-economy", "same-distance", "15.0");
  BOOST_TEST(report().held.empty());
  BOOST_TEST(report().mistakes.empty());
  BOOST_TEST(report().doubtful.at(0).denied == 1U);
  BOOST_TEST(says(deny(*this, told, {"(10 + 20)/2 = 15"}).reply.result.feedback, "does show"));
  BOOST_TEST(report().held.size() == 1U);
  BOOST_TEST(report().doubtful.at(0).borne_out == 1U);
}

BOOST_AUTO_TEST_CASE(the_answer_on_its_own_bears_nothing_out) {
  const Turn told = practise("s", "price-before-tax", "net", "112.5");
  deny(*this, told, {"112.5"});
  BOOST_TEST(report().held.empty());
}

BOOST_AUTO_TEST_CASE(working_that_shows_another_slip_upholds_the_denial_at_no_cost) {
  student("s");
  const Id id = assign({{"problems", {"fuel-economy"}}, {"course_numbers", true}, {"attempts", 2}});
  const Id opening = open("s", {"fuel-economy", id});
  const Turn told = act("s", opening, {Move::Answer, "same-distance", "15"});
  deny(*this, told);
  const Turn traced = deny(*this, told, {"100/10 = 10", "100/20 = 5", "200/15 = 15"});
  BOOST_TEST(traced.reply.result.wrong_line == 3U);
  BOOST_TEST(report().held.empty());
  BOOST_TEST(failure_of([&] { deny(*this, told, {"200/15 = 13.33"}); }) != "");
  act("s", opening, {Move::Answer, "same-distance", "40/3"});
  BOOST_TEST(view("s", opening).parts.at(0).points == 2);
}

BOOST_AUTO_TEST_CASE(help_after_a_denial_leaves_that_mistakes_hints_alone) {
  const Turn told = practise("s", "fuel-economy", "same-distance", "15");
  deny(*this, told);
  BOOST_TEST(act("s", opening_of_attempt(db, told.id), {Move::Help, "same-distance"}).reply.hinted == "");
  const Turn right = practise("s", "fuel-economy", "same-distance", "40/3");
  BOOST_TEST(says(failure_of([&] { deny(*this, right); }), "no diagnosis"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
