#include "io/secrets.hpp"
#include "study/exercise_view.hpp"
#include "study/explorer.hpp"
#include "study/moves.hpp"
#include "study/opening.hpp"
#include "study/overview.hpp"
#include "study/questions.hpp"
#include "study/sitting.hpp"
#include "study/typed.hpp"
#include "web/route.hpp"

namespace misstep {
namespace {

struct Opened {
  Id id;
  MISSTEP_FIELDS(id)
};

Exercise exercise_of(const Call& call, Feedback feedback = Feedback::Omitted) {
  return {call.context, call.student, call.id("opening"), feedback};
}

std::vector<FigureView> figures_in(const Exercise& exercise, const Call& call) {
  if (exercise.hides_questions()) return {};
  return figures_view(exercise.variant(), revealed_in(exercise), call.fields, call.typeset);
}

Pending<Opened> open_one(const Call& call) {
  const Fields& request = call.fields;
  const OpeningRequest wanted{.problem = request.text("problem", ""),
                              .assignment = request.whole("assignment", 0, max_id, 0),
                              .fresh = request.flag("fresh"),
                              .seed = random_seed(),
                              .check = request.flag("check"),
                              .code = request.text("code", "")};
  if (request.text("code", "").empty())
    return named_as<Opened>(decide_opening(call.context, call.student, wanted));
  // A code is guessed no faster than a password.
  const std::string guesser = "exam code\t" + std::to_string(call.student.id);
  call.throttle.admit(guesser, call.context.now);
  call.throttle.note(guesser, false, call.context.now);
  const Pending<Id> opening = decide_opening(call.context, call.student, wanted);
  call.throttle.note(guesser, true, call.context.now);
  return named_as<Opened>(opening);
}

ExerciseView view_one(const Call& call) {
  const Exercise exercise = exercise_of(call, Feedback::InForce);
  ExerciseView view = exercise_view(exercise, call.typeset);
  view.figures = figures_in(exercise, call);
  return view;
}

}  // namespace

std::vector<Route> student_routes() {
  return {
      {"POST", "/api/openings/{opening}/moves", Access::Student, Lane::Reading,
       [](const Call& call) {
         return decide_move(call.context, call.student, call.id("opening"), call.fields, call.typeset,
                            call.recaps);
       }},
      {"POST", "/api/openings/{opening}/reading", Access::Student, Lane::Reading,
       [](const Call& call) { return reading_view(exercise_of(call), call.fields, call.lang()); }},
      {"POST", "/api/openings/{opening}/figures", Access::Student, Lane::Reading,
       [](const Call& call) { return figures_in(exercise_of(call), call); }},
      {"GET", "/api/openings/{opening}", Access::Student, Lane::Reading, view_one},
      {"POST", "/api/openings", Access::Student, Lane::Reading, open_one},
      {"POST", "/api/explorers/{problem}/{figure}", Access::Student, Lane::Reading,
       [](const Call& call) { return explorer_view(call.context, call.student, call.fields, call.typeset); }},
      {"GET", "/api/exams/{assignment}", Access::Student, Lane::Reading,
       [](const Call& call) {
         return sitting_view(call.context, call.student, call.id("assignment"), call.typeset);
       }},
      {"POST", "/api/exams/{assignment}/hand-in", Access::Student, Lane::Writing,
       [](const Call& call) { hand_in(call.context, call.student, call.id("assignment")); }},
      {"GET", "/api/work", Access::Student, Lane::Reading,
       [](const Call& call) { return work_view(call.context, call.student, call.typeset); }},
      {"GET", "/api/practice", Access::Student, Lane::Reports,
       [](const Call& call) { return practice_view(call.context, call.student, call.fields, call.typeset); }},
      {"GET", "/api/progress", Access::Student, Lane::Reading,
       [](const Call& call) { return progress_view(call.context, call.student, call.typeset); }},
      {"POST", "/api/replies/{reply}/read", Access::Student, Lane::Writing,
       [](const Call& call) { mark_read(call.context.db, call.student.id, call.id("reply")); }},
      {"POST", "/api/attempts/{attempt}/dispute", Access::Student, Lane::Writing,
       [](const Call& call) {
         ask_about_attempt(call.context, call.student, call.id("attempt"), call.fields);
       }},
  };
}

}  // namespace misstep
