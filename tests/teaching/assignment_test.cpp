#include <nlohmann/json.hpp>

#include "io/clock.hpp"
#include "io/json.hpp"
#include "people/enrolment.hpp"
#include "people/sign_in.hpp"
#include "report/class_report.hpp"
#include "store/query.hpp"
#include "study/exercise_view.hpp"
#include "study/overview.hpp"
#include "study/questions.hpp"
#include "support.hpp"
#include "teaching/assigning.hpp"
#include "teaching/hand_marking.hpp"
#include "teaching/regrading.hpp"
#include "term.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(assignment_test)

BOOST_AUTO_TEST_CASE(times_are_right_across_a_clock_change) {
  const Zone zone("America/New_York");
  BOOST_TEST(zone.read("2027-03-13 12:00", false) == spring - 7 * hour);
  BOOST_TEST(zone.read("2027. 3. 14. 12:00", false) == spring + 16 * hour);
  BOOST_TEST(zone.read("2027/03/14", true) == spring + 28 * hour - 1);
  BOOST_TEST(zone.read("2027-11-07T01:30:00", true) - zone.read("2027-11-07T01:30:00", false) == hour);
  BOOST_TEST(says(failure_of([&] { return zone.read("2027-03-14 02:30", true); }), "clocks go forward"));
  for (const char* typed : {"2027-02-30", "03/04/2027", "2027-03-01 25:00", "soon"})
    BOOST_TEST(says(failure_of([&] { return zone.read(typed, true); }), "not a time"));
  BOOST_TEST(says(failure_of([] { const Zone unknown("/etc/localtime"); }), "no time zone"));
}

BOOST_FIXTURE_TEST_CASE(an_assignment_opens_falls_due_and_may_be_extended, Term) {
  assign(R"("opens": "2027-03-13", "due": "2027-03-14", "late_credit": 0.25)");
  BOOST_TEST(says(failure_of([&] { exercise("s", 1); }), "not opened"));
  extend(staff(),
         Fields(Json{{"assignment", 1}, {"student", student("extended").code}, {"due", "2027-03-20"}}));
  now = spring + 24 * hour - 1;
  exercise("s", 1).act({Move::Answer, "braking", "40"});
  ++now;
  exercise("s", 1).act({Move::Answer, "total", "56"});
  exercise("extended", 1).act({Move::Answer, "braking", "40"});
  BOOST_TEST(points("s") == 1.25);
  BOOST_TEST(points("extended") == 1);
  BOOST_TEST(exercise("s", 1).solutions_open());
  BOOST_TEST(!exercise("extended", 1).solutions_open());
}

BOOST_FIXTURE_TEST_CASE(practice_giving_up_and_the_solution_wait_for_the_solutions_to_open, Term) {
  const Id practised = exercise("s", 0).opening().id;
  assign(R"("due": "2027-03-14")");
  BOOST_TEST(says(failure_of([&] { const Exercise old(context(), student("s"), practised); }), "assigned"));
  BOOST_TEST(says(failure_of([&] { exercise("s", 1).act({Move::GiveUp}); }), "not opened"));
  for (const char* part : {"braking", "total"}) exercise("s", 1).act({Move::Skip, part});
  BOOST_TEST(!exercise_view(exercise("s", 1), {}).parts[0].solution.has_value());
  now = spring + 48 * hour;
  BOOST_TEST(exercise_view(exercise("s", 1), {}).parts[0].solution.has_value());
  BOOST_TEST(exercise("s", 0).opening().id == practised);
}

BOOST_FIXTURE_TEST_CASE(one_assignment_shows_no_solution_that_another_still_holds, Term) {
  assign(R"("solutions": "always")");
  const Id exam = assign(R"("solutions": "due")");
  BOOST_TEST(!exercise("s", 1).solutions_open());
  set_assignment(staff(), Fields(Json{{"assignment", exam}, {"due", "2027-03-13"}}));
  now = spring;
  BOOST_TEST(exercise("s", 1).solutions_open());
}

BOOST_FIXTURE_TEST_CASE(one_mistake_with_more_digits_uses_no_attempt, Term) {
  assign(R"("attempts": 2)");
  for (const char* typed : {"80", "80.01", "40"}) exercise("s", 1).act({Move::Answer, "braking", typed});
  BOOST_TEST(points("s") == 1);
}

BOOST_FIXTURE_TEST_CASE(putting_off_an_assignment_that_has_scores_lowers_them, Term) {
  assign(R"("due": "2027-03-20")");
  exercise("s", 1).act({Move::Answer, "braking", "40"});
  BOOST_TEST(count_lowered(
                 staff(), edited_by(staff(), Fields(Json{{"assignment", 1}, {"opens", "2027-03-19"}}))) == 1);
}

BOOST_FIXTURE_TEST_CASE(nothing_shows_of_an_assignment_before_it_opens, Term) {
  scratch.write("problems/other.yaml", braking_problem);
  answer("s", "braking", "40");
  const std::string before = to_json(work_view(context(), student("s"), {}));
  assign(R"("opens": "2027-03-13")");
  BOOST_TEST(to_json(work_view(context(), student("s"), {})) == before);
  BOOST_TEST(exercise("s", 0).standing().points == 1);
  const auto refusal = [&](const char* problem) {
    return failure_of([&] { open_problem(context(), student("s"), {problem, 1}); });
  };
  BOOST_TEST(refusal("braking") == refusal("other"));
}

BOOST_FIXTURE_TEST_CASE(solutions_at_the_due_minute_wait_for_an_extension, Term) {
  assign(R"("due": "2027-03-14T09:00", "solutions": "2027-03-14T09:00")");
  extend(staff(),
         Fields(Json{{"assignment", 1}, {"student", student("extended").code}, {"due", "2027-03-20"}}));
  now = spring + 9 * hour + 30;
  BOOST_TEST(!exercise("s", 1).solutions_open());
  now += 30;
  BOOST_TEST(exercise("s", 1).solutions_open());
  BOOST_TEST(!exercise("extended", 1).solutions_open());
}

BOOST_FIXTURE_TEST_CASE(a_student_is_shown_what_each_move_would_cost, Term) {
  assign(R"("due": "2027-03-14", "solutions": "always", "help_credit": 0.5)");
  const auto view = [&](bool fresh = false) { return exercise_view(exercise("s", 1, fresh), {}); };
  exercise("s", 1).act({Move::Answer, "braking", "40"});
  BOOST_TEST(view().parts[1].worth == 1);
  BOOST_TEST(view().parts[1].worth_after_help == 0.5);
  BOOST_TEST(view().most_after_giving_up == 1.5);
  exercise("s", 1).act({Move::GiveUp});
  BOOST_TEST(view(true).parts[0].points == 1);
  BOOST_TEST(view().parts[0].points_here == 0);
  BOOST_TEST(view().openings.size() == 2U);
  now = spring + 48 * hour;
  BOOST_TEST(view().parts[0].worth == 0);
}

BOOST_FIXTURE_TEST_CASE(an_edit_from_a_stale_form_is_refused_and_one_that_lowers_scores_is_known, Term) {
  assign(R"("due": "2027-03-14")");
  now = spring;
  exercise("s", 1).act({Move::Answer, "braking", "40"});
  const Json earlier{
      {"assignment", 1}, {"due", "2027-03-13"}, {"stamp", assignments_view(db, group())[0].stamp}};
  BOOST_TEST(count_lowered(staff(), edited_by(staff(), Fields(earlier))) == 1);
  const Json later{{"assignment", 1}, {"due", "2027-03-15"}};
  BOOST_TEST(count_lowered(staff(), edited_by(staff(), Fields(later))) == 0);
  set_assignment(staff(), Fields(later));
  BOOST_TEST(says(failure_of([&] { set_assignment(staff(), Fields(earlier)); }), "Someone else"));
}

BOOST_FIXTURE_TEST_CASE(a_full_opening_can_be_given_up_or_left_for_fresh_numbers, Term) {
  assign(R"("solutions": "always")");
  db.write([&] {
    for (const char* who : {"s", "t"}) {
      const Opening opening = exercise(who, 1).opening();
      Turn turn{.action = {Move::Answer, "braking"}};
      for (std::size_t i = 0; i < max_turns; ++i) add_turn(db, opening, turn);
    }
  });
  BOOST_TEST(exercise_view(exercise("s", 1), {}).full);
  BOOST_TEST(exercise("s", 1, true).opening().turns.empty());
  exercise("t", 1).act({Move::GiveUp});
  BOOST_TEST(exercise("t", 1).standing().gave_up);
}

BOOST_FIXTURE_TEST_CASE(a_submission_may_count_in_an_assignment, Term) {
  submit(context(), {"c", "s", "braking", 0, {Move::Answer, "braking", "40"}, assign(R"("attempts": 2)")});
  BOOST_TEST(points("s") == 1);
}

BOOST_FIXTURE_TEST_CASE(when_attempts_run_out_tutoring_goes_on_without_credit, Term) {
  assign(R"("attempts": 1, "solutions": "always")");
  exercise("s", 1).act({Move::Answer, "braking", "80"});
  BOOST_TEST(summary(exercise("s", 1).act({Move::Answer, "braking", "40"}).reply.result) == "correct");
  exercise("s", 1).act({Move::GiveUp});
  Seat fresh = exercise("s", 1, true);
  const double v = fresh.opening().given.at("v");
  BOOST_TEST(
      summary(fresh.act({Move::Answer, "braking", std::to_string(v * v / 2 / fresh.opening().given.at("a"))})
                  .reply.result) == "correct");
  BOOST_TEST(points("s") == 0);
}

BOOST_FIXTURE_TEST_CASE(the_first_hint_is_free_and_step_help_costs_or_is_off, Term) {
  assign(R"("help_credit": 0.5)");
  exercise("s", 1).act({Move::Answer, "braking", "80"});
  exercise("s", 1).act({Move::Answer, "braking", "40"});
  exercise("s", 1).act({Move::Answer, "total", "96"});
  exercise("s", 1).act({Move::Help, "total"});
  exercise("s", 1).act({Move::Answer, "total", "56"});
  BOOST_TEST(points("s") == 1.5);
  const Id strict = assign(R"("step_help": false)");
  BOOST_TEST(says(failure_of([&] { exercise("s", strict).act({Move::Help, "braking"}); }), "help is off"));
}

BOOST_FIXTURE_TEST_CASE(when_the_last_counts_going_back_to_an_answer_brings_back_its_credit, Term) {
  assign(R"("last_counts": true)");
  exercise("s", 1).act({Move::Answer, "braking", "80"});
  // 96 follows from 80 and the 16 m of thinking.
  exercise("s", 1).act({Move::Skip, "braking"});
  BOOST_TEST(summary(exercise("s", 1).act({Move::Answer, "total", "96"}).reply.result).starts_with("follow"));
  const double earned = points("s");
  BOOST_TEST(earned > 0);
  exercise("s", 1).act({Move::Answer, "total", "1234"});
  BOOST_TEST(points("s") == 0);
  exercise("s", 1).act({Move::Answer, "total", "96"});
  BOOST_TEST(points("s") == earned);
  BOOST_TEST(exercise("s", 1).standing().parts[1].attempts == 2);
}

BOOST_FIXTURE_TEST_CASE(fresh_numbers_after_an_edit_leave_an_assigned_grade_alone, Term) {
  assign(R"("attempts": 2)");
  exercise("s", 1).act({Move::Answer, "braking", "40"});
  exercise("s", 1).act({Move::Answer, "total", "56"});
  edit(replaced(braking_problem, "parts:", "parts:\n  added: {ask: Its speed, answer: v}"), braking_rubric);
  BOOST_TEST(exercise("newcomer", 1).standing().possible == 3);
  BOOST_TEST(exercise("s", 1, true).standing().score() == 1);
}

BOOST_FIXTURE_TEST_CASE(practice_moves_no_score_in_the_report_of_a_class_with_assignments, Term) {
  scratch.write("problems/other.yaml", braking_problem);
  assign(R"("solutions": "always")");
  exercise("s", 1).act({Move::Answer, "braking", "40"});
  answer("s", "braking", "40");
  answer("s", "total", "56");
  submit(context(), {"c", "t", "other", 0, {Move::Answer, "braking", "40"}});
  const std::vector<StudentRow> rows = report().students;
  BOOST_TEST(rows[0].problems.at(0).second == 0.5);
  BOOST_TEST(rows[0].score == 0.5);
  BOOST_TEST(rows[1].problems.at(0).second == 0.5);
  BOOST_TEST(rows[1].score == 0);
}

BOOST_FIXTURE_TEST_CASE(a_trial_leaves_no_question_behind_and_its_end_signs_nobody_out, Term) {
  assign(R"("attempts": 2)");
  const Student trial = fresh_trial_student(staff());
  Teacher teacher{.code = "teacher", .password_hash = "none"};
  save(db, teacher);
  const std::string token = begin_session(context(), {.student = trial.id, .teacher = teacher.id});
  Seat tried(context(), trial, open_problem(context(), trial, {"braking", 1}));
  const Id attempt = tried.act({Move::Answer, "braking", "1"}).id;
  ask_about_attempt(context(), trial, attempt, Fields(Json{{"text", "Why?"}}));
  BOOST_TEST(disputed_attempts(staff(), true).empty());
  withdraw_assignment(staff(), 1);
  BOOST_TEST(visitor_of(context(), token).teacher.has_value());
  BOOST_TEST(!visitor_of(context(), token).student.has_value());
  // A page that is still open must not reach newer rows by the old numbers.
  BOOST_TEST(answer("s", "braking", "1").id > attempt);
  BOOST_TEST(assign(R"("attempts": 2)") == 2);
}

BOOST_FIXTURE_TEST_CASE(giving_up_belongs_to_no_part_and_takes_no_score, Term) {
  const Id attempt = exercise("s", 0).act({Move::GiveUp}).id;
  const Json request{{"score", 1}, {"reason", "r"}};
  BOOST_TEST(says(failure_of([&] { override_attempt(staff(), attempt, Fields(request)); }), "one part"));
}

BOOST_FIXTURE_TEST_CASE(a_second_request_for_slips_spoils_none_of_the_first, Term) {
  const NewPasswords first = make_passwords(staff(), {});
  const NewPasswords second = make_passwords(staff(), {});
  BOOST_TEST(store_passwords(staff(), first).size() == 1U);
  BOOST_TEST(store_passwords(staff(), second).empty());
  BOOST_TEST(password_hash_of(db, student("s").id) == first[0].second.hash);
}

BOOST_FIXTURE_TEST_CASE(a_regrade_takes_no_credit_unless_asked_and_can_be_undone, Term) {
  edit(replaced(braking_problem, "v / 2", "v / 4"), "");
  answer("s", "braking", "40");
  answer("t", "braking", "20");
  edit(braking_problem, "");
  BOOST_TEST(regrade(staff(), {}).changed == 1);
  BOOST_TEST(score(0) == 0);
  BOOST_TEST(regrade(staff(), {.apply = true}).kept == 1);
  BOOST_TEST(score(0) + score(1) == 1);
  BOOST_TEST(regrade(staff(), {}).changed == 0);
  regrade(staff(), {.apply = true, .may_lower = true});
  BOOST_TEST(score(1) == 0);
  undo_regrade(staff());
  BOOST_TEST(score(1) == 0.5);
  undo_regrade(staff());
  BOOST_TEST(score(0) == 0);
  BOOST_TEST(select_one<int>(db, "SELECT count(*) FROM gradings") == 4);
}

BOOST_FIXTURE_TEST_CASE(an_override_survives_a_regrade_and_a_closed_class_is_frozen, Term) {
  const Id attempt = answer("s", "braking", "20").id;
  override_attempt(staff(), attempt, Fields(Json{{"score", 0.5}, {"reason", "Half right"}}));
  edit(replaced(braking_problem, "v / 2", "v / 4"), "");
  BOOST_TEST(regrade(staff(), {.apply = true}).changed == 1);
  BOOST_TEST(score(0) == 0.25);
  update_class(staff(), Fields(Json{{"closed", true}}));
  const Staff closed{context(), group(), "t"};
  const std::vector<std::function<void()>> changes{
      [&] { answer("s", "total", "1"); }, [&] { undo_regrade(closed); },
      [&] { regrade(closed, {.apply = true}); },
      [&] { override_attempt(closed, attempt, Fields(Json{{"score", 1}, {"reason", "r"}})); }};
  for (const auto& change : changes) BOOST_TEST(says(failure_of(change), "closed"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
