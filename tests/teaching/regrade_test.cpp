#include <nlohmann/json.hpp>

#include "classroom.hpp"
#include "grading/variants.hpp"
#include "store/query.hpp"
#include "teaching/assigning.hpp"
#include "teaching/regrading.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(regrade_test)

namespace {

const std::string weight = R"(format: 1
title: Weight
given: {m: {value: 5, from: 20, to: 90}, g: 8.9}
statement: A mass of {{m}} kg rests on the Earth.
parts:
  weight: {ask: "What is its weight?", answer: m * g, unit: N}
)";

/// One student has worked with g = 9.8, and one has given the answer of seed 0.
struct Weighing : Classroom {
  Weighing() {
    edit(weight, "");
    answer("right", "weight", std::to_string(9.8 * load_mass()), 7);
    answer("copied", "weight", "44.5", 7);
  }

  double load_mass() { return draw_variant(bank->today("braking")->scheme, 7).given[0]; }

  RegradeOutcome after(const std::string& problem) {
    edit(problem, "");
    return regrade(staff(), {.apply = true, .may_lower = true});
  }

  double score(const std::string& who) {
    const std::vector<Record> all = records();
    return std::ranges::find(all, who, [](const Record& record) { return record.student.code; })
        ->works[0]
        .standing.score();
  }
};

}  // namespace

BOOST_FIXTURE_TEST_CASE(a_repaired_constant_that_no_text_shows_is_regraded, Weighing) {
  BOOST_TEST(after(replaced(replaced(weight, "8.9", "9.8"), "Earth", "Eatrh")).changed >= 1);
  BOOST_TEST(score("right") == 1);
  BOOST_TEST(score("copied") == 0);
  BOOST_TEST(records()[0].openings[0].given.at("g") == 9.8);
  BOOST_TEST(regrade(staff(), {}).stale == 0);
  undo_regrade(staff());
  BOOST_TEST(score("right") == 0);
  BOOST_TEST(records()[0].openings[0].given.at("g") == 8.9);
}

BOOST_FIXTURE_TEST_CASE(a_constant_that_was_shown_stays_as_it_was_shown, Classroom) {
  const std::string shown = replaced(weight, "the Earth", "a planet where g is {{g}}");
  edit(shown, "");
  answer("a", "weight", "44.5");
  edit(replaced(shown, "8.9", "9.8"), "");
  BOOST_TEST(regrade(staff(), {.apply = true, .may_lower = true}).changed == 0);
  BOOST_TEST(records()[0].openings[0].given.at("g") == 8.9);
}

BOOST_FIXTURE_TEST_CASE(an_answer_to_another_question_is_left_alone, Weighing) {
  const std::string renamed =
      replaced(replaced(replaced(weight, "{m:", "{mass:"), "{{m}}", "{{mass}}"), "m * g", "mass * g");
  const std::map<std::string, std::string> edits{
      {renamed, "never given a number for \"mass\""},
      {replaced(renamed, "{value: 5, from: 20, to: 90}", "5"), "own number for \"m\""},
      {replaced(replaced(weight, "g: 8.9", "g: 8.9, k: {value: 1, from: 1, to: 9}"), "m * g", "k * m * g"),
       "a number for \"k\""},
      {replaced(weight, "unit: N", "unit: kN"), "another unit"},
      {replaced(weight, "unit: N", "unit: N, kind: quantity"), "another kind"},
      {replaced(replaced(weight, "the Earth", "a heavier planet"), "8.9", "9.8"), "wording and the answer"},
      {replaced(weight, "  weight:", "  force:"), "no longer has"}};
  for (const auto& [problem, why] : edits) {
    const RegradeOutcome outcome = after(problem);
    BOOST_TEST(outcome.stale == 0, why);
    BOOST_TEST_REQUIRE(outcome.unfit.size() == 2U, why);
    BOOST_TEST(says(outcome.unfit[0].why, why));
  }
}

BOOST_FIXTURE_TEST_CASE(a_question_cannot_be_changed_in_two_regrades_either, Weighing) {
  const std::string reworded = replaced(weight, "the Earth", "a heavier planet");
  BOOST_TEST(after(reworded).stale == 2);
  BOOST_TEST(after(replaced(reworded, "8.9", "9.8")).unfit.size() == 2U);
  BOOST_TEST(score("right") == 0);
}

BOOST_FIXTURE_TEST_CASE(apply_and_undo_are_tied_to_what_was_shown, Weighing) {
  const auto preview = [&] { return regrade(staff(), {}).preview; };
  edit(replaced(weight, "8.9", "9.7"), "");
  const std::string outdated = preview();
  edit(replaced(weight, "8.9", "9.8"), "");
  BOOST_TEST(
      says(failure_of([&] { regrade(staff(), {.apply = true, .preview = outdated}); }), "have changed"));
  BOOST_TEST(score("right") == 0);

  const std::string shown = preview();
  answer("late", "weight", "1");
  regrade(staff(), {.apply = true, .preview = shown});
  BOOST_TEST(score("right") == 1);
  const std::string applied = preview();
  after(replaced(weight, "8.9", "9.801"));
  edit(replaced(weight, "8.9", "9.8"), "");
  BOOST_TEST(says(failure_of([&] { undo_regrade(staff(), applied); }), "have changed"));
  undo_regrade(staff(), preview());
}

BOOST_FIXTURE_TEST_CASE(an_answer_that_comes_during_a_regrade_is_regraded_too, Weighing) {
  edit(replaced(weight, "8.9", "9.8"), "");
  Staff busy = staff();
  bool answered = false;
  busy.context.progress = [&](std::size_t done, std::size_t total) {
    if (done == total && !std::exchange(answered, true))
      answer("copied", "weight", std::to_string(9.8 * load_mass()), 7);
  };
  regrade(busy, {.apply = true});
  BOOST_TEST(score("copied") == 1);
  BOOST_TEST(regrades_view(staff()).size() == 1U);
}

BOOST_FIXTURE_TEST_CASE(a_first_answer_that_comes_while_its_unit_changes_is_left_alone, Weighing) {
  db.write([&] {
    for (int i = 0; i < 600; ++i)
      submit(context(), {"c", std::to_string(i), "braking", 0, {Move::Help, "weight"}});
  });
  edit(replaced(weight, "unit: N", "unit: kN"), "");
  Staff busy = staff();
  busy.context.progress = [&](std::size_t done, std::size_t total) {
    if (done == total) answer("0", "weight", "44.5");
  };
  const RegradeOutcome outcome = regrade(busy, {.apply = true, .may_lower = true});
  BOOST_TEST(outcome.stale == 599);
  BOOST_TEST(outcome.unfit.size() == 3U);
  BOOST_TEST(select_one<int>(db, "SELECT count(*) FROM reopenings") == 599);
}

BOOST_FIXTURE_TEST_CASE(of_two_regrades_at_once_the_slower_is_refused, Weighing) {
  edit(replaced(weight, "8.9", "9.8"), "");
  Staff slower = staff();
  slower.context.progress = [&](std::size_t done, std::size_t total) {
    if (done == total) regrade(staff(), {.apply = true});
  };
  BOOST_TEST(says(failure_of([&] { regrade(slower, {.apply = true}); }), "have changed"));
  BOOST_TEST(regrades_view(staff()).size() == 1U);
}

BOOST_FIXTURE_TEST_CASE(a_regrade_that_breaks_off_changes_nothing, Weighing) {
  db.write([&] {
    for (int i = 0; i < 300; ++i) answer(std::to_string(i), "weight", "49");
  });
  edit(replaced(weight, "8.9", "9.8"), "");
  Staff failing = staff();
  failing.context.progress = [](std::size_t done, std::size_t total) {
    if (done == total) throw std::runtime_error("power cut");
  };
  BOOST_TEST(failure_of([&] { regrade(failing, {.apply = true}); }) == "power cut");
  BOOST_TEST(select_one<int>(db, "SELECT count(*) FROM reopenings") > 0);
  BOOST_TEST(score("0") == 0);
  BOOST_TEST(regrades_view(staff()).empty());
  BOOST_TEST(regrade(staff(), {.apply = true}).stale == 302);
  BOOST_TEST(score("0") == 1);
}

BOOST_FIXTURE_TEST_CASE(a_broken_file_holds_up_only_its_own_problem, Weighing) {
  scratch.write("problems/other.yaml", weight);
  edit(weight, "");
  submit(context(), {"c", "s", "other", 0, {Move::Answer, "weight", "49"}});
  scratch.write("problems/other.yaml", replaced(weight, "8.9", "9.8"));
  const RegradeOutcome outcome = after("format: [");
  BOOST_TEST(outcome.changed == 1);
  BOOST_TEST(says(outcome.unfit.at(0).why, "problems/braking.yaml"));
}

BOOST_FIXTURE_TEST_CASE(nobody_whose_score_rises_is_called_left_alone, Classroom) {
  edit(replaced(braking_problem, "v / 2", "v / 4"), "");
  answer("s", "total", "36");
  answer("s", "braking", "40");
  edit(braking_problem, "");
  const RegradeOutcome outcome = regrade(staff(), {});
  BOOST_TEST((outcome.changes.at(0).after == 1 && outcome.changes[0].kept == 1));
  BOOST_TEST(outcome.spared.empty());
}

BOOST_FIXTURE_TEST_CASE(a_problem_with_faults_is_assigned_with_a_warning, Weighing) {
  const Json request{{"title", "t"}, {"problems", {"braking"}}};
  const Id assignment = set_assignment(staff(), Fields(request));
  BOOST_TEST(!saved_view(context(), group(), assignment, Lang::En).warnings);
  edit(weight + "checks: [m < 0]", "");
  BOOST_TEST(says(saved_view(context(), group(), assignment, Lang::En).warnings.value()[0].text,
                  "this check fails"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
