#include <nlohmann/json.hpp>

#include "course/desk_view.hpp"
#include "course/explorer.hpp"
#include "course/overview.hpp"
#include "course/review.hpp"
#include "course/secrets.hpp"
#include "report/turn_view.hpp"
#include "web/route.hpp"

namespace misstep {
namespace {

constexpr std::size_t max_key_bytes = 100;

Desk desk_of(const Call& call, Feedback feedback) {
  return {call.course, call.student, call.id("opening"), feedback};
}

Response work(const Call& call) { return json_response(work_view(call.course, call.student, call.voice)); }
Response progress(const Call& call) {
  return json_response(progress_view(call.course, call.student, call.voice));
}

Response open(const Call& call) {
  const Wish wish{call.fields.text("problem"), call.fields.whole("assignment", 0, max_id, 0),
                  call.fields.flag("fresh"), random_seed()};
  return json_response({{"id", open_problem(call.course, call.student, wish)}});
}

Response view(const Call& call) {
  const Desk desk = desk_of(call, Feedback::InForce);
  Json shown = desk_view(desk, call.course.db, call.voice);
  shown["figures"] = figures_view(desk.variant(), sight_of(desk), call.fields, call.voice);
  return json_response(shown);
}

Response act(const Call& call) {
  const std::string key = call.fields.text("key", "");
  if (key.size() > max_key_bytes) refuse_field("key", "at most 100 bytes");
  Desk desk = desk_of(call, Feedback::InForce);
  const Turn* retried = desk.turn_with_key(key);
  return json_response(
      turn_view(retried != nullptr ? *retried : desk.act(read_action(desk, call.fields), key), desk.variant(),
                {}, call.voice));
}

Response read(const Call& call) {
  return json_response(reading_view(desk_of(call, Feedback::Omitted), call.fields, call.voice.lang));
}

Response figures(const Call& call) {
  const Desk desk = desk_of(call, Feedback::Omitted);
  return json_response(figures_view(desk.variant(), sight_of(desk), call.fields, call.voice));
}

Response explore(const Call& call) {
  return json_response(explorer_view(call.course, call.student, call.fields, call.voice));
}

Response dispute(const Call& call) {
  ask_about_attempt(call.course, call.student, call.id("attempt"), call.fields);
  return json_response(Json::object());
}

}  // namespace

std::span<const Route> student_routes() {
  static constexpr std::array routes{
      Route{"POST", "/api/openings/{opening}/moves", Access::Student, Lane::Writing, act},
      Route{"POST", "/api/openings/{opening}/reading", Access::Student, Lane::Reading, read},
      Route{"POST", "/api/openings/{opening}/figures", Access::Student, Lane::Reading, figures},
      Route{"GET", "/api/openings/{opening}", Access::Student, Lane::Reading, view},
      Route{"POST", "/api/openings", Access::Student, Lane::Writing, open},
      Route{"POST", "/api/explorers/{problem}/{figure}", Access::Student, Lane::Reading, explore},
      Route{"GET", "/api/work", Access::Student, Lane::Reading, work},
      Route{"GET", "/api/progress", Access::Student, Lane::Reading, progress},
      Route{"POST", "/api/attempts/{attempt}/dispute", Access::Student, Lane::Writing, dispute},
  };
  return routes;
}

}  // namespace misstep
