#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/random.hpp"
#include "classroom.hpp"
#include "grading/variants.hpp"
#include "store/staff.hpp"
#include "support.hpp"
#include "teaching/adoption.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(discovery_test)

namespace {

using Habit = std::function<double(double v, double a)>;

struct Crowd : Classroom {
  Crowd() {
    edit(replaced(replaced(braking_problem, "from: 12, to: 30, by: 2", "from: 19, to: 97, by: 1"),
                  "[4, 5, 8]", "[3, 4.5, 6, 7, 9]"),
         braking_rubric);
  }

  /// Each of `count` new students answers on numbers of their own, to four digits.
  void add(int count, const std::string& part, const Habit& habit) {
    db.write([&] {
      for (int i = 0; i < count; ++i) {
        const auto given = numbers_by_name(draw_variant(bank->last_good(db, "braking")->scheme, ++students));
        answer(std::to_string(students), part, fmt::format("{:.4g}", habit(given.at("v"), given.at("a"))),
               students);
      }
    });
  }

  void add_guessers(int count) {
    add(count, "total", [this](double v, double a) {
      return round_to_digits(v * v / (2 * a) * std::pow(4, 2 * random.fraction() - 1),
                             3 + static_cast<int>(random.below(2)));
    });
  }

  std::vector<DiscoveryView> found() { return discoveries(staff(), Lang::En); }

  RegradeOutcome take_up(const DiscoveryView& discovery) {
    return adopt(
        staff(),
        Fields(Json{{"problem", discovery.problem}, {"id", discovery.id}, {"instead", discovery.instead}}));
  }

  std::uint64_t students = 0;
  Random random{7};
};

}  // namespace

BOOST_FIXTURE_TEST_CASE(two_unlisted_mistakes_in_a_class_of_fifty_are_found_and_nothing_else, Crowd) {
  add(6, "total", [](double v, double a) { return v * v / (2 * a) - 0.8 * v; });
  add(6, "total", [](double v, double a) { return 0.8 * v + a / 2; });
  add(8, "total", [](double v, double a) { return 0.8 * v + v * v / a; });
  add(10, "total", [](double v, double a) { return 0.8 * v + v * v / (2 * a); });
  add_guessers(20);
  const auto both = found();
  BOOST_TEST_REQUIRE(both.size() == 2U);
  BOOST_TEST(both[0].students == 6U);
  BOOST_TEST(both[1].students == 6U);
  BOOST_TEST((both[0].instead.contains("time") || both[1].instead.contains("time")));
}

BOOST_FIXTURE_TEST_CASE(guesses_alone_show_nothing, Crowd) {
  for (int round = 0; round < 4; ++round) {
    add_guessers(40);
    BOOST_TEST(found().empty());
  }
}

BOOST_FIXTURE_TEST_CASE(the_bar_rises_with_the_class, Crowd) {
  // Guesses that crowd into a narrow range, as whole numbers, fit far more often than even ones would.
  add(2000, "total",
      [this](double v, double a) { return std::round(v * v / (2 * a) * (0.9 + 0.2 * random.fraction())); });
  BOOST_TEST(found().empty());
  add(40, "total", [](double v, double a) { return 0.8 * v + a / 2; });
  BOOST_TEST(found().size() == 1U);
}

BOOST_FIXTURE_TEST_CASE(two_discoveries_of_one_kind_in_one_step_are_adopted_apart, Crowd) {
  edit(replaced(read_file(scratch.folder / "problems/braking.yaml"), "  total:\n    ask",
                "  in-all:\n    ask"),
       "");
  edit(replaced(read_file(scratch.folder / "problems/braking.yaml"), "answer: total",
                "answer: braking + v * delay + a^2"),
       "");
  add(6, "in-all", [](double v, double a) { return v * v / (2 * a) + a * a; });
  add(5, "in-all", [](double v, double a) { return 0.8 * v + a * a; });
  const auto both = found();
  BOOST_TEST_REQUIRE(both.size() == 2U);
  BOOST_TEST(both[0].id != both[1].id);
  DiscoveryView crossed = both[1];
  crossed.instead = both[0].instead;
  BOOST_TEST(says(failure_of([&] { take_up(crossed); }), "changed"));
  BOOST_TEST(take_up(both[1]).changed == 5);
}

BOOST_FIXTURE_TEST_CASE(equal_answers_on_equal_numbers_name_no_edit, Crowd) {
  for (const char* who : {"a", "b", "c", "d"}) answer(who, "total", "24");
  BOOST_TEST(found().empty());
}

BOOST_FIXTURE_TEST_CASE(a_pair_of_edits_is_found_and_once_adopted_diagnoses_old_attempts, Crowd) {
  // The time as v·a, and the reaction distance taken away.
  add(5, "total", [](double v, double a) { return v / 2 * v * a - 0.8 * v; });
  add_guessers(10);
  const auto before = found();
  BOOST_TEST_REQUIRE(before.size() == 1U);
  BOOST_TEST(take_up(before[0]).changed == 5);
  BOOST_TEST(read_file(scratch.folder / "rubrics/braking.yaml").ends_with("mistakes: [kept-full-speed]}\n"));
  edit(read_file(scratch.folder / "problems/braking.yaml"),
       read_file(scratch.folder / "rubrics/braking.yaml"));
  BOOST_TEST(found().empty());
  BOOST_TEST(records().front().openings[0].turns[0].reply.result.mistakes.at(0) == before[0].id);
}

BOOST_FIXTURE_TEST_CASE(a_teachers_adoption_holds_in_their_own_classes_until_it_is_undone, Crowd) {
  add(5, "total", [](double v, double a) { return 0.8 * v + a / 2; });
  Teacher teacher{.code = staff().by};
  save(db, teacher);
  for (const char* own : {"c", "evening"})
    add_staff(db, enrol(db, own, "1").student.class_id, teacher.id, false);
  const auto is_diagnosed_in = [&](const std::string& group, const std::string& who) {
    return !submit(context(), {group, who, "braking", 0, {Move::Answer, "total", "18.5"}})
                .turn.reply.result.mistakes.empty();
  };
  BOOST_TEST(take_up(found().at(0)).changed == 5);
  BOOST_TEST(is_diagnosed_in("evening", "a"));
  BOOST_TEST(!is_diagnosed_in("colleagues", "a"));
  BOOST_TEST(read_file(scratch.folder / "rubrics/braking.yaml") == braking_rubric);
  undo_adoption(staff(), adoptions_view(staff(), Lang::En).at(0).adoption);
  BOOST_TEST(report().mistakes.empty());
  BOOST_TEST(!is_diagnosed_in("evening", "b"));
}

BOOST_FIXTURE_TEST_CASE(a_part_with_a_formula_of_its_own_and_no_rubric_can_adopt_one, Crowd) {
  edit(replaced(read_file(scratch.folder / "problems/braking.yaml"), "answer: total",
                "answer: v * delay + braking"),
       "");
  std::filesystem::remove(scratch.folder / "rubrics/braking.yaml");
  scratch.write("problems/braking.yaml", replaced(read_file(scratch.folder / "problems/braking.yaml"),
                                                  "  total:\n    ask", "  in-all:\n    ask"));
  add(4, "in-all", [](double v, double a) { return v / 0.8 + v * v / (2 * a); });
  const auto before = found();
  BOOST_TEST_REQUIRE(before.size() == 1U);
  BOOST_TEST(before[0].instead.at("in-all") == "v / delay + braking");
  BOOST_TEST(take_up(before[0]).changed == 4);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
