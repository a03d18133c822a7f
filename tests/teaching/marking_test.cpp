#include "teaching/hand_marking.hpp"

#include "study/overview.hpp"
#include "study/questions.hpp"
#include "teaching/regrading.hpp"
#include "teaching/threads.hpp"
#include "term.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(marking_test)

namespace {

struct Marker : Term {
  void set(Id attempt, const Json& request) { override_attempt(staff(), attempt, Fields(request)); }

  ThreadPage threads() {
    return threads_view({context(), group(), {.student = "s"}}, {{{"problem", "braking"}}, {}}, {}, 0, 10);
  }
};

}  // namespace

BOOST_FIXTURE_TEST_CASE(a_hand_score_can_be_removed_and_caps_no_later_answer, Marker) {
  assign(R"("attempts": 0)");
  const Id first = exercise("s", 1).act({Move::Answer, "braking", "1"}).id;
  const Id second = exercise("s", 1).act({Move::Answer, "braking", "2"}).id;
  set(first, {{"score", 0.25}, {"reason", "r"}, {"replaces", 0}});
  BOOST_TEST(says(failure_of([&] { set(second, {{"score", 1}, {"reason", "r"}, {"replaces", 0}}); }),
                  "Someone else"));
  set(second, {{"score", 0.5}, {"reason", "r"}, {"replaces", threads().threads[0].hand_score}});
  BOOST_TEST(points("s") == 0.5);
  set(second, {{"remove", true}});
  BOOST_TEST(points("s") == 0);
  set(first, {{"score", 0.25}, {"reason", "r"}});
  exercise("s", 1).act({Move::Answer, "braking", "40"});
  BOOST_TEST(points("s") == 1);
  set(first, {{"score", 0}, {"reason", "copied"}});
  BOOST_TEST(points("s") == 0);
}

BOOST_FIXTURE_TEST_CASE(a_part_with_no_answer_can_be_scored_and_opens_nothing, Marker) {
  assign(R"("attempts": 0)");
  BOOST_TEST(threads().markable.size() == 2U);
  mark_part(staff(), Fields(Json{{"student", "s"},
                                 {"problem", "braking"},
                                 {"part", "total"},
                                 {"assignment", 1},
                                 {"score", 1},
                                 {"reason", "On paper"}}));
  BOOST_TEST(report().students[0].score == 0.5);
  BOOST_TEST(report().attempts == 0U);
  BOOST_TEST(exercise("s", 1).open_parts() == 1U);
  BOOST_TEST(threads().markable.at(0).part == "braking");
}

BOOST_FIXTURE_TEST_CASE(a_thread_tells_practice_giving_up_and_what_a_regrade_changed, Marker) {
  exercise("s", 0).act({Move::GiveUp});
  BOOST_TEST(threads().threads.at(0).turns.at(0).move == "give-up");
  BOOST_TEST(!threads().threads[0].assignment);
  assign(R"("attempts": 0)");
  exercise("s", 1).act({Move::Answer, "braking", "20"});
  edit(replaced(braking_problem, "v / 2", "v / 4"), "");
  regrade(staff(), {.apply = true});
  const Thread assigned = threads().threads.at(1);
  BOOST_TEST(assigned.assignment.value_or("") == "A");
  BOOST_TEST(assigned.turns[0].verdict.value_or("") == "correct");
  BOOST_TEST(assigned.turns[0].verdict_told.value_or("") == "incorrect");
}

BOOST_FIXTURE_TEST_CASE(replies_come_in_their_own_order_and_are_unread_until_read, Marker) {
  const Id attempt = answer("s", "braking", "40").id;
  for (const char* text : {"First", "Second"})
    ask_about_attempt(context(), student("s"), attempt, Fields(Json{{"text", text}}));
  for (const Id dispute : {2, 1}) {
    ++now;
    reply_to_dispute(staff(), dispute, Fields(Json{{"reply", "Yes"}, {"replaces", ""}}));
  }
  BOOST_TEST(
      says(failure_of([&] { reply_to_dispute(staff(), 1, Fields(Json{{"reply", "No"}, {"replaces", ""}})); }),
           "Someone else"));
  mark_read(db, student("s").id, 2);
  mark_read(db, student("another").id, 1);
  const std::vector<ReplyRow> replies = work_view(context(), student("s"), {}).replies;
  BOOST_TEST((replies.at(0).question == "Second" && !replies[0].unread));
  BOOST_TEST((replies.at(1).question == "First" && replies[1].unread));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
