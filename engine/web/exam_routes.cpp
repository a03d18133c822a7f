#include "teaching/hand_marking.hpp"
#include "teaching/invigilation.hpp"
#include "teaching/marking_queue.hpp"
#include "teaching/paper_copies.hpp"
#include "web/route.hpp"

namespace misstep {
namespace {

/// For a route that is one function of a class's staff and a request.
template <auto action>
auto as_staff(const Call& call) {
  return action(call.staff(), call.fields);
}

std::vector<QueuePart> queue(const Call& call) {
  const ClassRecord all(call.context, call.group,
                        {.assignment = call.id("assignment"), .feedback = Feedback::InForce});
  return marking_queue(all, call.fields.text("problem", ""), call.fields.text("part", ""), call.typeset);
}

}  // namespace

std::vector<Route> exam_routes() {
  return {
      {"GET", "/api/classes/{class}/assignments/{assignment}/sittings", Access::Staff, Lane::Reports,
       as_staff<exam_view>},
      {"POST", "/api/classes/{class}/assignments/{assignment}/extra-time", Access::Staff, Lane::Writing,
       as_staff<give_extra_time>},
      {"POST", "/api/classes/{class}/assignments/{assignment}/second-sitting", Access::Staff, Lane::Writing,
       as_staff<give_second_sitting>},
      {"POST", "/api/classes/{class}/assignments/{assignment}/release", Access::Staff, Lane::Writing,
       as_staff<release_exam>},
      {"GET", "/api/classes/{class}/assignments/{assignment}/queue", Access::Staff, Lane::Reports, queue},
      {"POST", "/api/classes/{class}/overrides", Access::Staff, Lane::Reports, as_staff<mark_attempts>,
       max_long_body_bytes},
      {"GET", "/api/classes/{class}/assignments/{assignment}/copies", Access::Staff, Lane::Reports,
       [](const Call& call) { return paper_copies(call.staff(), call.fields, call.typeset); }},
  };
}

}  // namespace misstep
