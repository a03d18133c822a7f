#include "tutor/tutor.hpp"

#include <set>

#include "math/print.hpp"
#include "support.hpp"
#include "tutor/ideas.hpp"
#include "tutor/learner.hpp"
#include "tutor/setup.hpp"
#include "tutor/solution.hpp"
#include "tutor/standing.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(tutor_test)

namespace {

struct Exchange {
  Variant numbers = load(braking_problem, braking_rubric);
  std::vector<Turn> turns{};
  std::int64_t next_id = 1;
  Time now = 0;
  HelpRule help = HelpRule::Free;

  Wording move(Move kind, const std::string& part, const std::string& text = "") {
    const Action action{kind, part, text};
    turns.push_back({next_id++, now, action, respond(numbers, action, {turns}, help)});
    return turns.back().reply.result.feedback;
  }
  Wording answer(const std::string& part, const std::string& text) { return move(Move::Answer, part, text); }
  Wording step(const std::string& part, const std::string& text) {
    return move(Move::StepAnswer, part, text);
  }
  [[nodiscard]] Standing standing(const Rules& rules = {}) const {
    return standing_of(numbers.problem(), turns, rules);
  }
  [[nodiscard]] Opening opening() const { return {.variant = numbers, .turns = turns}; }
};

}  // namespace

BOOST_FIXTURE_TEST_CASE(a_mistake_leads_through_question_and_explanation_to_the_part_again, Exchange) {
  BOOST_TEST(says(answer("braking", "80"), "all the way?"));
  BOOST_TEST(says(move(Move::Help, "braking"), "mean speed during the skid?"));
  BOOST_TEST(says(step("braking", "20"), "same idea"));
  const Wording explanation = step("braking", "10 m/s");
  BOOST_TEST(says(explanation, "half the first speed"));
  BOOST_TEST(says(explanation, "try the part again"));
  BOOST_TEST(waiting_question(turns, "braking").empty());
}

BOOST_FIXTURE_TEST_CASE(the_same_value_repeats_the_hint_and_another_earns_the_next, Exchange) {
  const Wording first = answer("braking", "80");
  BOOST_TEST((answer("braking", "160/2") == first));
  answer("braking", "((");
  BOOST_TEST(standing().parts[0].attempts == 1);
  BOOST_TEST(says(answer("braking", "80.1"), "mean speed during the skid?"));
}

BOOST_FIXTURE_TEST_CASE(an_unexplained_answer_walks_to_the_first_step_that_fails, Exchange) {
  BOOST_TEST(says(answer("braking", "71.3"), "\"mean speed\""));
  BOOST_TEST(says(step("braking", "10"), "\"time\""));
  BOOST_TEST(says(step("braking", "7.77"), "the step to work on"));
  BOOST_TEST(says(step("braking", "7.78"), "comes to 4"));
}

BOOST_FIXTURE_TEST_CASE(a_walk_never_asks_for_what_was_answered_or_reveals_the_part, Exchange) {
  for (int i = 0; i < 8; ++i) BOOST_TEST(!says(move(Move::Help, "braking"), "40"));
  answer("braking", "40");
  BOOST_TEST(says(move(Move::Help, "total"), "braking is 40"));
}

BOOST_FIXTURE_TEST_CASE(a_walk_leaves_out_the_steps_behind_a_solved_part, Exchange) {
  answer("braking", "40");
  answer("total", "71.3");
  BOOST_TEST(waiting_question(turns, "total").empty());
}

BOOST_FIXTURE_TEST_CASE(help_ends_by_setting_up_the_last_calculation, Exchange) {
  // It asks for the mean speed and reveals it, then the same for the time.
  for (int i = 0; i < 4; ++i) move(Move::Help, "braking");
  BOOST_TEST(says(move(Move::Help, "braking"), R"($$10 \cdot 4$$)"));
}

BOOST_AUTO_TEST_CASE(in_every_part_of_the_bank_help_moves_on_until_it_has_set_up_the_answer) {
  for (const std::string& id : library().bank().ids()) {
    const Variant numbers = variant(id, 3);
    for (const Question& part : numbers.problem().parts) {
      Exchange stuck{numbers};
      if (part.form.is_picked()) stuck.answer(part.id, part.options.back().id);
      std::set<std::string> said;
      while (said.empty() || stuck.turns.back().reply.question != setup_id) {
        const std::string words = stuck.move(Move::Help, part.id).in(Lang::En);
        // Two steps may come to the same number.
        BOOST_TEST_REQUIRE(said.insert(stuck.turns.back().reply.question + words).second,
                           id << ' ' << part.id);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_setup_is_the_authors_if_it_comes_to_the_answer) {
  const auto with = [](const std::string& setup) {
    return load(replaced(braking_problem, "answer: total", "answer: total\n    setup: " + setup));
  };
  const Variant sound = with("v * (delay + time / 2)");
  BOOST_TEST(to_formula(last_calculation(sound, sound.problem().parts[1]).at(0)) == "20 * (0.8 + 4 / 2)");
  BOOST_TEST(prove_help(sound.scheme).empty());
  BOOST_TEST(!prove_help(with("v * time").scheme).at(0).warning);
}

BOOST_FIXTURE_TEST_CASE(help_that_costs_never_comes_unasked, Exchange) {
  help = HelpRule::OnRequest;
  for (const char* typed : {"80", "80.1", "79.9"}) BOOST_TEST(says(answer("braking", typed), "all the way?"));
  BOOST_TEST(!standing().parts[0].guided);
  BOOST_TEST(says(move(Move::Help, "braking"), "mean speed during the skid?"));
}

BOOST_FIXTURE_TEST_CASE(a_reduced_score_says_why, Exchange) {
  move(Move::Help, "braking");
  answer("braking", "80");
  now = 100;
  answer("braking", "40");
  const auto losses = [&](const Rules& rules) { return standing(rules).parts[0].losses; };
  BOOST_TEST(losses({}).empty());
  BOOST_TEST(
      (losses({.guided_credit = 0.5, .due = 99, .late_credit = 0.5}) == std::vector{Loss::Late, Loss::Help}));
  BOOST_TEST((losses({.attempt_limit = 1}) == std::vector{Loss::NoAttempts}));
}

BOOST_AUTO_TEST_CASE(an_idea_that_shows_again_is_not_repaired) {
  const std::string rubric = R"(format: 1
mistakes:
  early: {misconception: one, instead: {mean_speed: v}, parts: [braking], hints: [a]}
  late: {misconception: one, instead: {total: braking}, hints: [b]})";
  Exchange first{load(braking_problem, rubric)};
  first.answer("braking", "80");
  BOOST_TEST(made_mistakes(std::array{first.opening()}).at(0).state == MadeMistake::Making);
  Exchange fresh{{first.numbers.scheme, {30, 5, 0.8}}, {}, 10};
  fresh.answer("braking", "90");
  BOOST_TEST(made_mistakes(std::array{first.opening(), fresh.opening()}).at(0).state ==
             MadeMistake::Repaired);
  fresh.answer("total", "90");
  fresh.move(Move::GiveUp, "");
  const std::array openings{first.opening(), fresh.opening()};
  const std::vector<MadeMistake> ideas = ideas_behind(made_mistakes(openings));
  BOOST_TEST_REQUIRE(ideas.size() == 1U);
  BOOST_TEST(ideas[0].state == MadeMistake::Making);
}

BOOST_FIXTURE_TEST_CASE(a_tie_is_settled_by_a_smaller_question, Exchange) {
  numbers = load(braking_problem, replaced(braking_rubric, "{total: braking}", "{time: 2 * v / a}"));
  BOOST_TEST(says(answer("braking", "80"), "Two different things"));
  BOOST_TEST(says(step("braking", "20"), "all the way?"));
}

BOOST_FIXTURE_TEST_CASE(without_step_help_only_the_first_hint_is_given, Exchange) {
  help = HelpRule::Off;
  answer("braking", "80");
  BOOST_TEST(says(answer("braking", "80.1"), "all the way?"));
  answer("braking", "71.3");
  BOOST_TEST(waiting_question(turns, "braking").empty());
}

BOOST_FIXTURE_TEST_CASE(parts_open_in_order, Exchange) {
  answer("braking", "80");
  BOOST_TEST(open_parts(numbers.problem(), standing(), turns) == 1U);
  move(Move::Skip, "braking");
  BOOST_TEST(open_parts(numbers.problem(), standing(), turns) == 2U);
  answer("braking", "40");
  BOOST_TEST(standing().parts[0].score == 0);
}

BOOST_FIXTURE_TEST_CASE(a_choice_is_scored_on_the_first_pick, Exchange) {
  numbers = variant("crowd-velocity");
  answer("who-is-faster", "same");
  BOOST_TEST(says(answer("who-is-faster", "b"), "first pick"));
  BOOST_TEST(standing().parts[1].solved);
  BOOST_TEST(standing().parts[1].score == 0);
}

BOOST_FIXTURE_TEST_CASE(the_rules_turn_answers_into_credit, Exchange) {
  answer("braking", "80");
  move(Move::Help, "total");
  answer("braking", "40");
  now = 100;
  answer("total", "56");
  BOOST_TEST(standing().points == 2);
  BOOST_TEST(standing({.guided_credit = 0.5}).points == 1.5);
  BOOST_TEST(standing({.attempt_limit = 1}).points == 1);
  BOOST_TEST(standing({.due = 100}).points == 2);
  BOOST_TEST(standing({.guided_credit = 0.5, .due = 99, .late_credit = 0.5}).points == 1.25);
}

BOOST_FIXTURE_TEST_CASE(the_last_attempt_may_count_in_place_of_the_best, Exchange) {
  answer("total", "40");
  answer("total", "96");
  BOOST_TEST(standing().points == 0.25);
  BOOST_TEST(standing({.last_counts = true}).points == 0);
}

BOOST_FIXTURE_TEST_CASE(a_later_hint_counts_as_help_and_help_that_gives_nothing_does_not, Exchange) {
  for (const char* typed : {"80", "80.1", "40"}) answer("braking", typed);
  BOOST_TEST(standing({.guided_credit = 0.5}).points == 0.5);
  Exchange choosing{variant("crowd-velocity")};
  choosing.move(Move::Help, "who-is-faster");
  BOOST_TEST(!choosing.standing().parts[1].guided);
}

BOOST_AUTO_TEST_CASE(in_an_assignment_fresh_numbers_neither_undo_help_nor_cost_a_right_answer) {
  Exchange first{variant("crowd-velocity")};
  first.answer("flux", "5");
  first.move(Move::GiveUp, "");
  Exchange second{first.numbers};
  second.answer("flux", "77");
  second.answer("who-is-faster", "b");
  second.answer("speed-a", "0.05");
  const std::array openings{Round{first.turns}, Round{second.turns}};
  const Standing standing = standing_of(first.numbers.problem().parts, openings,
                                        {.last_counts = true, .guided_credit = 0.5, .assigned = true});
  BOOST_TEST(standing.parts[0].score == 1);
  BOOST_TEST(standing.parts[1].score == 0);
  BOOST_TEST(standing.parts[2].score == 0.5);
}

BOOST_AUTO_TEST_CASE(fresh_numbers_do_not_reset_the_attempts) {
  Exchange first;
  first.answer("braking", "80");
  Exchange second;
  second.answer("braking", "40");
  const std::array openings{Round{first.turns}, Round{second.turns}};
  BOOST_TEST(standing_of(first.numbers.problem().parts, openings, {.attempt_limit = 1}).points == 0);
  BOOST_TEST(standing_of(first.numbers.problem().parts, openings, {.attempt_limit = 2}).points == 1);
}

BOOST_AUTO_TEST_CASE(a_mistake_is_repaired_only_by_fresh_numbers_solved_unaided) {
  Exchange first{variant("fuel-economy")};
  first.answer("same-distance", "15");
  first.answer("same-distance", "13.33");
  BOOST_TEST(made_mistakes(std::array{first.opening()}).at(0).state == MadeMistake::Corrected);
  Exchange helped{variant("fuel-economy", 0, {{"e1", 10}, {"e2", 30}}), {}, 10};
  Exchange unaided = helped;
  helped.move(Move::Help, "same-distance");
  helped.answer("same-distance", "15");
  unaided.answer("same-distance", "15");
  BOOST_TEST(made_mistakes(std::array{first.opening(), helped.opening()}).at(0).state ==
             MadeMistake::Corrected);
  BOOST_TEST(made_mistakes(std::array{first.opening(), unaided.opening()}).at(0).state ==
             MadeMistake::Repaired);
}

BOOST_AUTO_TEST_CASE(a_weak_skill_is_practised_before_one_that_needs_it) {
  const std::array problems{&variant("fuel-economy").problem(), &variant("dual-midpoints").problem()};
  const auto after = [&](const Exchange& done) {
    return suggest_problem(problems, std::array{done.opening()}, library().contents()->syllabus, {});
  };
  Exchange weak{variant("fuel-economy")};
  weak.answer("same-distance", "15");
  BOOST_TEST((after(weak).reason == Suggestion::Unfinished));
  weak.move(Move::GiveUp, "");
  BOOST_TEST((after(weak).reason == Suggestion::Groundwork && after(weak).problem == problems[0]));
  Exchange strong{variant("fuel-economy")};
  strong.answer("same-distance", "13.33");
  strong.move(Move::GiveUp, "");
  BOOST_TEST(after(strong).problem == problems[1]);
}

BOOST_FIXTURE_TEST_CASE(a_solution_is_made_from_the_steps_when_the_author_wrote_none, Exchange) {
  BOOST_TEST(says(worked_solution(numbers, numbers.problem().parts[0]), R"(\frac{20}{5} = 4)"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
