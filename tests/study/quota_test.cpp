#include <future>
#include <nlohmann/json.hpp>

#include "classroom.hpp"
#include "io/secrets.hpp"
#include "people/sign_in.hpp"
#include "study/questions.hpp"
#include "teaching/assigning.hpp"
#include "web/lane.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(quota_test)

BOOST_FIXTURE_TEST_CASE(a_student_has_20_questions_waiting_of_5000_characters_each, Classroom) {
  const Id attempt = answer("s", "braking", "1").id;
  const auto ask = [&](const std::string& text) {
    const Json request{{"text", text}};
    return failure_of([&] { ask_about_attempt(context(), student("s"), attempt, Fields(request)); });
  };
  BOOST_TEST(says(ask(std::string(5001, '?')), "5000"));
  for (std::size_t i = 0; i < 20; ++i) BOOST_TEST(ask(std::string(5000 - i, '?')) == "");
  BOOST_TEST(says(ask("One more"), "20 questions"));
}

BOOST_FIXTURE_TEST_CASE(an_assignment_has_100_problems_and_a_title_of_200_characters, Classroom) {
  const auto assign = [&](const std::string& title, const std::vector<std::string>& problems) {
    const Json request{{"title", title}, {"problems", problems}};
    return failure_of([&] { set_assignment(staff(), Fields(request)); });
  };
  student("s");
  std::vector<std::string> problems;
  for (int i = 0; i < 101; ++i) {
    problems.push_back("p" + std::to_string(i));
    scratch.write("problems/" + problems.back() + ".yaml", braking_problem);
  }
  edit(braking_problem, braking_rubric);
  BOOST_TEST(says(assign("A", problems), "100"));
  problems.pop_back();
  BOOST_TEST(says(assign(std::string(201, 'A'), problems), "200"));
  BOOST_TEST(assign(std::string(200, 'A'), problems) == "");
}

BOOST_FIXTURE_TEST_CASE(a_problem_opens_on_200_sets_of_numbers, Classroom) {
  const auto open = [&](std::uint64_t seed) {
    return failure_of(
        [&] { open_problem(context(), student("s"), {.problem = "braking", .chosen_seed = seed}); });
  };
  for (std::uint64_t seed = 1; seed <= 200; ++seed) BOOST_TEST_REQUIRE(open(seed) == "");
  BOOST_TEST(says(open(201), "200 sets"));
}

BOOST_AUTO_TEST_CASE(a_password_has_8_to_200_characters) {
  for (const std::size_t length : {7U, 201U})
    BOOST_TEST(says(failure_of([&] { hash_password(std::string(length, 'x')); }), "8 to 200"));
}

BOOST_FIXTURE_TEST_CASE(a_sign_in_lasts_12_hours, Classroom) {
  const std::string token = begin_session(context(), {.student = student("s").id});
  now += 12 * 3600 - 1;
  BOOST_TEST(visitor_of(context(), token).student.has_value());
  now += 2;
  BOOST_TEST(!visitor_of(context(), token).student.has_value());
}

BOOST_FIXTURE_TEST_CASE(a_lane_keeps_5000_requests_waiting_and_refuses_the_next, Classroom) {
  std::promise<void> begun;
  std::promise<void> released;
  std::map<unsigned, int> statuses;
  {
    Lane lane(Lane::Reading, scratch.folder / "test.db", *bank);
    const auto hold_up = [&](const Context&) {
      begun.set_value();
      released.get_future().wait();
      return Response{};
    };
    const auto count = [&](const Response& response) { ++statuses[response.status]; };
    lane.add({hold_up, [](const Response&) {}, now, Lang::En});
    begun.get_future().wait();
    for (int i = 0; i < 5001; ++i)
      lane.add({[](const Context&) { return Response{}; }, count, now, Lang::En});
    released.set_value();
  }
  BOOST_TEST(statuses[200] == 5000);
  BOOST_TEST(statuses[429] == 1);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
