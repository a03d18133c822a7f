#include <cmath>

#include "base/random.hpp"
#include "support.hpp"
#include "tutor/mastery_fit.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(mastery_test)

namespace {

/// Students who differ in ability and learn with practice, on skills that differ in difficulty.
std::vector<Observation> simulated_log(std::uint64_t seed) {
  Random random(seed);
  std::vector<Observation> log;
  for (int student = 0; student < 200; ++student) {
    const double ability = 3 * random.fraction() - 1.5;
    for (int i = 0; i < 40; ++i) {
      const int skill = i % 4;
      const double chance = 1 / (1 + std::exp(-(ability + 1.5 - skill + 0.03 * i)));
      log.push_back({std::to_string(student), std::to_string(skill), random.fraction() < chance});
    }
  }
  return log;
}

}  // namespace

BOOST_AUTO_TEST_CASE(features_follow_their_definitions, *boost::unit_test::tolerance(1e-12)) {
  Experience experience;
  experience.add("a", true);
  experience.add("b", true);
  experience.add("a", false);
  const Features features = experience.features("a");
  BOOST_TEST(features[1] == std::log(2.0));
  BOOST_TEST(features[3] == 0.7 * 0.3 - 0.3);
  BOOST_TEST(features[5] == std::log(3.0));
  BOOST_TEST(features[8] == 0.85 * (0.85 * 0.15 + 0.15) - 0.15);
}

BOOST_AUTO_TEST_CASE(the_starting_weights_reward_a_run_of_rights) {
  Experience experience;
  BOOST_TEST(MasteryModel{}.chance(experience, "a") == 0.5);
  for (int i = 0; i < 3; ++i) experience.add("a", true);
  BOOST_TEST(MasteryModel{}.chance(experience, "a") > 0.8);
}

BOOST_AUTO_TEST_CASE(accuracy_counts_ordered_pairs, *boost::unit_test::tolerance(1e-12)) {
  const MasteryModel model{{}, {{"easy", std::log(3.0)}}};
  const std::vector<Observation> log{{"1", "easy", true}, {"2", "hard", true}, {"3", "hard", false}};
  BOOST_TEST(measure_mastery(model, log).auc.value_or(0) == 0.75);
  BOOST_TEST(measure_mastery(model, log).rmse == std::sqrt((0.0625 + 0.25 + 0.25) / 3));
}

BOOST_AUTO_TEST_CASE(a_fit_recovers_difficulty_and_predicts_other_students) {
  const MasteryModel model = fit_mastery(simulated_log(1));
  BOOST_TEST(model.skill_terms.at("0") > model.skill_terms.at("1"));
  BOOST_TEST(model.skill_terms.at("2") > model.skill_terms.at("3"));
  const std::vector<Observation> others = simulated_log(2);
  BOOST_TEST(measure_mastery(model, others).auc.value_or(0) > measure_mastery({}, others).auc.value_or(1));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
