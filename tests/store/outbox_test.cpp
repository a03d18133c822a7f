#include "store/outbox.hpp"

#include "course.hpp"
#include "store/courses.hpp"
#include "store/platforms.hpp"

namespace misstep::test {

BOOST_FIXTURE_TEST_SUITE(outbox_test, Course)

BOOST_AUTO_TEST_CASE(a_request_to_send_again_outlasts_a_round_that_was_under_way) {
  edit(braking_problem, braking_rubric);
  Database& store = context().db;
  const Id learner = student("a").id;
  Platform platform{.issuer = "school"};
  save(store, platform);
  LinkedCourse linked{.platform = platform.id, .class_id = group().id};
  save(store, linked);
  identify_student(store, learner, group().id, {"school", "subject"});
  save(store,
       Activity{
           .course = linked.id, .assignment = assign({{"problems", {"braking"}}}), .line_item = "column"});

  Delivery delivery = deliveries_due(store, now, 1).at(0);
  delivery.sent = "50";
  delivery.tried_at = now;
  save(store, delivery, false);
  const Delivery unchanged = deliveries_due(store, now + 2, 1).at(0);
  BOOST_TEST(unchanged.sent == "50");
  send_again(store, unchanged.activity);
  save(store, unchanged, true);
  BOOST_TEST(deliveries_due(store, now + 2, 1).at(0).sent.empty());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
