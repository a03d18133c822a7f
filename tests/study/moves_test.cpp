#include <nlohmann/json.hpp>

#include "base/random.hpp"
#include "classroom.hpp"
#include "io/json.hpp"
#include "teaching/regrading.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(moves_test)

namespace {

struct Answering : Classroom {
  Id open(const std::string& who) {
    return open_problem(context(), student(who), {.problem = "braking", .chosen_seed = 0});
  }

  Pending<TurnView> decide(const std::string& who, const Json& request, Recaps& memory) {
    return decide_move(context(), student(who), open(who), Fields(request), {}, memory);
  }

  /// What the student is told, or why they are refused.
  std::string told(const std::string& who, const Json& request, Recaps& memory) {
    TurnView view{};
    const std::string refusal =
        failure_of([&] { view = carry_out(context(), [&] { return decide(who, request, memory); }); });
    view.id = 0;
    return refusal + to_json(view);
  }

  Recaps recaps;
};

}  // namespace

BOOST_FIXTURE_TEST_CASE(a_recap_gets_the_replies_that_the_whole_history_gets, Answering) {
  const std::array answers{"80", "80.1", "96", "20", "7", "8", "9", "10", "11.5", "23", "5 s", "", "40"};
  const std::array moves{"answer", "answer", "answer", "answer", "answer", "answer", "step", "help", "skip"};
  Random random(3);
  db.write([&] {
    for (int i = 0; i < 1200; ++i) {
      const Json request{{"part", random.below(2) == 0 ? "braking" : "total"},
                         {"move", moves[random.below(moves.size())]},
                         {"answer", answers[random.below(answers.size())]},
                         {"key", std::to_string(random.below(200))}};
      Recaps none;
      const std::string who = std::to_string(i / 60);
      BOOST_TEST_REQUIRE(told("brief" + who, request, recaps) == told("whole" + who, request, none), request);
    }
  });
}

BOOST_FIXTURE_TEST_CASE(a_recap_does_not_grow_with_wrong_answers, Answering) {
  db.write([&] {
    for (int i = 0; i < 100; ++i) told("s", {{"part", "braking"}, {"answer", 1000.37 + i}}, recaps);
  });
  const Recap recap = recaps.take(context(), open("s"));
  BOOST_TEST(recap.moves == 100U);
  BOOST_TEST(recap.opening.turns.size() == 1U);
}

BOOST_FIXTURE_TEST_CASE(what_was_decided_is_stored_only_if_nothing_came_between, Answering) {
  const Json right{{"part", "braking"}, {"answer", "40"}};
  const auto is_stored_after = [&](const std::string& who, const std::function<void()>& meanwhile) {
    const Pending<TurnView> pending = decide(who, right, recaps);
    meanwhile();
    return pending(context()).has_value();
  };
  BOOST_TEST(is_stored_after("alone", [&] { answer("another", "braking", "1"); }));
  BOOST_TEST(!is_stored_after("twice", [&] { answer("twice", "braking", "1"); }));
  BOOST_TEST(!is_stored_after("regraded", [&] {
    edit(replaced(braking_problem, "v / 2", "v / 4"), "");
    regrade(staff(), {.apply = true});
  }));
  BOOST_TEST(!is_stored_after("closed", [&] { update_class(staff(), Fields(Json{{"closed", true}})); }));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
