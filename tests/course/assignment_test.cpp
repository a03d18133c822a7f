#include <nlohmann/json.hpp>

#include "classroom.hpp"
#include "course/assigning.hpp"
#include "course/desk_view.hpp"
#include "course/enrolment.hpp"
#include "course/regrading.hpp"
#include "course/review.hpp"
#include "course/sign_in.hpp"
#include "report/class_report.hpp"
#include "report/clock.hpp"
#include "store/query.hpp"
#include "support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(assignment_test)

namespace {

constexpr Time hour = 3600;

/// 2027-03-14 00:00 UTC, the day on which New York's clocks go forward.
constexpr Time spring = 20891LL * 24 * hour;

struct Term : Classroom {
  Term() {
    now = spring - 48 * hour;
    student("s");
  }

  Id assign(const std::string& fields) {
    const Json request =
        Json::parse(R"({"title": "A", "problems": ["braking"], "course_numbers": true, )" + fields + "}");
    return set_assignment(office(), Fields(request));
  }
  Desk desk(const std::string& who, Id assignment, bool fresh = false) {
    return {course(), student(who), open_problem(course(), student(who), {"braking", assignment, fresh})};
  }
  double points(const std::string& who) { return desk(who, 1).standing().points; }
  double score(std::size_t index) { return everyone().records.at(index).works.at(0).standing.score(); }
};

}  // namespace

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
  BOOST_TEST(says(failure_of([&] { desk("s", 1); }), "not opened"));
  extend(office(), 1, student("extended").code, "2027-03-20");
  now = spring + 24 * hour - 1;
  desk("s", 1).act({Move::Answer, "braking", "40"});
  ++now;
  desk("s", 1).act({Move::Answer, "total", "56"});
  desk("extended", 1).act({Move::Answer, "braking", "40"});
  BOOST_TEST(points("s") == 1.25);
  BOOST_TEST(points("extended") == 1);
  BOOST_TEST(desk("s", 1).solutions_open());
  BOOST_TEST(!desk("extended", 1).solutions_open());
}

BOOST_FIXTURE_TEST_CASE(practice_giving_up_and_the_solution_wait_for_the_solutions_to_open, Term) {
  const Id practised = desk("s", 0).opening().id;
  assign(R"("due": "2027-03-14")");
  BOOST_TEST(says(failure_of([&] { const Desk old(course(), student("s"), practised); }), "assigned"));
  BOOST_TEST(says(failure_of([&] { desk("s", 1).act({Move::GiveUp}); }), "not opened"));
  for (const char* part : {"braking", "total"}) desk("s", 1).act({Move::Skip, part});
  BOOST_TEST(!desk_view(desk("s", 1), db, {})["parts"][0].contains("solution"));
  now = spring + 48 * hour;
  BOOST_TEST(desk_view(desk("s", 1), db, {})["parts"][0].contains("solution"));
  BOOST_TEST(desk("s", 0).opening().id == practised);
}

BOOST_FIXTURE_TEST_CASE(one_assignment_shows_no_solution_that_another_still_holds, Term) {
  assign(R"("solutions": "always")");
  const Id exam = assign(R"("solutions": "due")");
  BOOST_TEST(!desk("s", 1).solutions_open());
  set_assignment(office(), Fields(Json{{"assignment", exam}, {"due", "2027-03-13"}}));
  now = spring;
  BOOST_TEST(desk("s", 1).solutions_open());
}

BOOST_FIXTURE_TEST_CASE(a_submission_may_count_in_an_assignment, Term) {
  submit(course(), {"c", "s", "braking", 0, {Move::Answer, "braking", "40"}, assign(R"("attempts": 2)")});
  BOOST_TEST(points("s") == 1);
}

BOOST_FIXTURE_TEST_CASE(when_attempts_run_out_tutoring_goes_on_without_credit, Term) {
  assign(R"("attempts": 1, "solutions": "always")");
  desk("s", 1).act({Move::Answer, "braking", "80"});
  BOOST_TEST(summary(desk("s", 1).act({Move::Answer, "braking", "40"}).reply.result) == "correct");
  desk("s", 1).act({Move::GiveUp});
  Desk fresh = desk("s", 1, true);
  const double v = fresh.opening().given.at("v");
  BOOST_TEST(
      summary(fresh.act({Move::Answer, "braking", std::to_string(v * v / 2 / fresh.opening().given.at("a"))})
                  .reply.result) == "correct");
  BOOST_TEST(points("s") == 0);
}

BOOST_FIXTURE_TEST_CASE(the_first_hint_is_free_and_step_help_costs_or_is_off, Term) {
  assign(R"("help_credit": 0.5)");
  desk("s", 1).act({Move::Answer, "braking", "80"});
  desk("s", 1).act({Move::Answer, "braking", "40"});
  desk("s", 1).act({Move::Answer, "total", "96"});
  desk("s", 1).act({Move::Help, "total"});
  desk("s", 1).act({Move::Answer, "total", "56"});
  BOOST_TEST(points("s") == 1.5);
  const Id strict = assign(R"("step_help": false)");
  BOOST_TEST(says(failure_of([&] { desk("s", strict).act({Move::Help, "braking"}); }), "help is off"));
}

BOOST_FIXTURE_TEST_CASE(when_the_last_counts_going_back_to_an_answer_brings_back_its_credit, Term) {
  assign(R"("last_counts": true)");
  desk("s", 1).act({Move::Answer, "braking", "80"});
  // 96 follows from 80 and the 16 m of thinking.
  desk("s", 1).act({Move::Skip, "braking"});
  BOOST_TEST(summary(desk("s", 1).act({Move::Answer, "total", "96"}).reply.result).starts_with("follow"));
  const double earned = points("s");
  BOOST_TEST(earned > 0);
  desk("s", 1).act({Move::Answer, "total", "1234"});
  BOOST_TEST(points("s") == 0);
  desk("s", 1).act({Move::Answer, "total", "96"});
  BOOST_TEST(points("s") == earned);
  BOOST_TEST(desk("s", 1).standing().parts[1].attempts == 2);
}

BOOST_FIXTURE_TEST_CASE(fresh_numbers_after_an_edit_leave_an_assigned_grade_alone, Term) {
  assign(R"("attempts": 2)");
  desk("s", 1).act({Move::Answer, "braking", "40"});
  desk("s", 1).act({Move::Answer, "total", "56"});
  edit(replaced(braking_problem, "parts:", "parts:\n  added: {ask: Its speed, answer: v}"), braking_rubric);
  BOOST_TEST(desk("newcomer", 1).standing().possible == 3);
  BOOST_TEST(desk("s", 1, true).standing().score() == 1);
}

BOOST_FIXTURE_TEST_CASE(practice_moves_no_score_in_the_report_of_a_class_with_assignments, Term) {
  scratch.write("problems/other.yaml", braking_problem);
  assign(R"("solutions": "always")");
  desk("s", 1).act({Move::Answer, "braking", "40"});
  answer("s", "braking", "40");
  answer("s", "total", "56");
  submit(course(), {"c", "t", "other", 0, {Move::Answer, "braking", "40"}});
  const Json rows = class_report(everyone(), *bank, db, now, Lang::En)["students"];
  BOOST_TEST(rows[0]["problems"]["braking"] == 0.5);
  BOOST_TEST(rows[0]["score"] == 0.5);
  BOOST_TEST(rows[1]["problems"]["other"] == 0.5);
  BOOST_TEST(rows[1]["score"] == 0);
}

BOOST_FIXTURE_TEST_CASE(a_trial_leaves_no_question_behind_and_its_end_signs_nobody_out, Term) {
  assign(R"("attempts": 2)");
  const Student trial = fresh_trial_student(office());
  Teacher teacher{.code = "teacher", .password_hash = "none"};
  save(db, teacher);
  const std::string token = begin_session(course(), {.student = trial.id, .teacher = teacher.id});
  Desk tried(course(), trial, open_problem(course(), trial, {"braking", 1}));
  const Id attempt = tried.act({Move::Answer, "braking", "1"}).id;
  ask_about_attempt(course(), trial, attempt, Fields(Json{{"text", "Why?"}}));
  BOOST_TEST(disputed_attempts(office(), true).empty());
  withdraw_assignment(office(), 1);
  BOOST_TEST(visitor_of(course(), token).teacher.has_value());
  BOOST_TEST(!visitor_of(course(), token).student.has_value());
  // A page that is still open must not reach newer rows by the old numbers.
  BOOST_TEST(answer("s", "braking", "1").id > attempt);
  BOOST_TEST(assign(R"("attempts": 2)") == 2);
}

BOOST_FIXTURE_TEST_CASE(giving_up_belongs_to_no_part_and_takes_no_score, Term) {
  const Id attempt = desk("s", 0).act({Move::GiveUp}).id;
  const Json request{{"score", 1}, {"reason", "r"}};
  BOOST_TEST(says(failure_of([&] { override_attempt(office(), attempt, Fields(request)); }), "one part"));
}

BOOST_FIXTURE_TEST_CASE(a_second_request_for_slips_spoils_none_of_the_first, Term) {
  const NewPasswords first = make_passwords(office(), {});
  const NewPasswords second = make_passwords(office(), {});
  BOOST_TEST(store_passwords(office(), first).size() == 1U);
  BOOST_TEST(store_passwords(office(), second).empty());
  BOOST_TEST(password_hash_of(db, student("s").id) == first[0].second.hash);
}

BOOST_FIXTURE_TEST_CASE(a_regrade_takes_no_credit_unless_asked_and_can_be_undone, Term) {
  edit(replaced(braking_problem, "v / 2", "v / 4"), "");
  answer("s", "braking", "40");
  answer("t", "braking", "20");
  edit(braking_problem, "");
  BOOST_TEST(regrade(office(), {})["changed"] == 1);
  BOOST_TEST(score(0) == 0);
  BOOST_TEST(regrade(office(), {.apply = true})["kept"] == 1);
  BOOST_TEST(score(0) + score(1) == 1);
  BOOST_TEST(regrade(office(), {})["changed"] == 0);
  regrade(office(), {.apply = true, .may_lower = true});
  BOOST_TEST(score(1) == 0);
  undo_regrade(office());
  BOOST_TEST(score(1) == 0.5);
  undo_regrade(office());
  BOOST_TEST(score(0) == 0);
  BOOST_TEST(select_one<int>(db, "SELECT count(*) FROM gradings") == 4);
}

BOOST_FIXTURE_TEST_CASE(an_override_survives_a_regrade_and_a_closed_class_is_frozen, Term) {
  const Id attempt = answer("s", "braking", "20").id;
  override_attempt(office(), attempt, Fields(Json{{"score", 0.5}, {"reason", "Half right"}}));
  edit(replaced(braking_problem, "v / 2", "v / 4"), "");
  BOOST_TEST(regrade(office(), {.apply = true})["changed"] == 1);
  BOOST_TEST(score(0) == 0.25);
  update_class(office(), Fields(Json{{"closed", true}}));
  const Office closed{course(), group(), "t"};
  const std::vector<std::function<void()>> changes{
      [&] { answer("s", "total", "1"); }, [&] { undo_regrade(closed); },
      [&] { regrade(closed, {.apply = true}); },
      [&] { override_attempt(closed, attempt, Fields(Json{{"score", 1}, {"reason", "r"}})); }};
  for (const auto& change : changes) BOOST_TEST(says(failure_of(change), "closed"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
