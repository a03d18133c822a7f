#include "authoring/trial.hpp"
#include "base/strings.hpp"
#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "study/moves.hpp"

namespace misstep {
namespace {

ResultView submit_one(Workplace& place, const Fields& request, Move move, Recaps* recaps = nullptr) {
  const Options& options = place.options;
  request.refuse_near_misses(
      {"student", "class", "problem", "part", "answer", "seed", "lang", "step", "assignment", "working"});
  if (request.has("assignment") && request.has("seed"))
    refuse_field("seed", "left out: an assignment gives each student their numbers");
  const Lang lang = request.lang(options.lang);
  if (request.flag("step")) move = Move::StepAnswer;
  const Action action{
      move, std::string(trim(request.text("part"))),
      is_graded(move)
          ? request.text("answer", request.has("working") ? std::optional<std::string>("") : std::nullopt)
          : "",
      request.lines("working")};
  const auto [enrolment, turn] = submit(place.context(),
                                        {request.text("class", options.fields().text("class", default_class)),
                                         request.text("student"), std::string(trim(request.text("problem"))),
                                         request.seed(), action, request.whole("assignment", 1, max_id, 0)},
                                        recaps);
  ResultView result = result_view(turn.reply.result, lang);
  if (enrolment.new_class) append_to(result.created, {"class", enrolment.group.code});
  if (enrolment.new_student) append_to(result.created, {"student", enrolment.student.code});
  if (options.batch.empty()) print_enrolment(options, enrolment);
  return result;
}

}  // namespace

ExitStatus submit_command(const Options& options) {
  Workplace place(options, true);
  Recaps recaps;
  const auto answer = [&](const Fields& request) {
    return submit_one(place, request, Move::Answer, &recaps);
  };
  options.batch.empty() ? print_result(options, answer(options.fields()))
                        : run_batch(options, answer, &place.db);
  return Done;
}

ExitStatus hint_command(const Options& options) {
  Workplace place(options, true);
  const std::string feedback = submit_one(place, options.fields(), Move::Help).feedback;
  options.json ? print(to_json(ByName<std::string>{{"feedback", feedback}}))
               : print_wrapped(for_terminal(feedback));
  return Done;
}

}  // namespace misstep
