#include "study/typed.hpp"

#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "study/questions.hpp"
#include "tutor/tutor.hpp"
#include "working/typesetting.hpp"

namespace misstep {
namespace {

const Question& question_in(const Exercise& exercise, const Fields& request) {
  const Question& part = exercise.open_part(request.text("part"));
  if (request.text("move", "answer") != name_of(Move::StepAnswer) || exercise.opening().in_exam) return part;
  const Question* waiting = exercise.waiting_in(part);
  if (waiting == nullptr && !invites_reply(exercise.opening().turns, part.id))
    throw Refusal(Refusal::NotNow, "nothing-asked");
  return waiting != nullptr ? *waiting : part;
}

}  // namespace

Action read_action(const Exercise& exercise, const Fields& request) {
  const std::optional<Move> move = move_names.find(request.text("move", "answer"));
  if (!move || move == Move::Mark)
    refuse_field("move", "answer, step, help, skip, give-up, deny, reflect, draft or flag");
  if (move == Move::GiveUp) return {*move};
  if (move == Move::Reflect) return {*move, "", request.prose("answer", max_message_characters)};
  if (move == Move::Flag)
    return {*move, request.text("part"), request.flag("flagged", true) ? "flagged" : ""};
  Lines working = request.lines("working");
  if (move == Move::Deny)
    return {*move, request.text("part"), std::to_string(request.whole("attempt", 1, max_id)),
            std::move(working)};
  if (!is_graded(*move)) return {*move, request.text("part"), "", std::move(working)};
  const Question& question = question_in(exercise, request);
  const std::vector<const Option*> options = options_shown(question, exercise.opening());
  if (options.empty())
    return {*move, request.text("part"),
            working.empty() ? request.text("answer") : request.text("answer", ""), std::move(working)};
  // In an exam, a pick can be taken back.
  if (const Json* picked = request.find("answer");
      exercise.opening().in_exam && picked != nullptr &&
      (picked->empty() || (picked->is_string() && request.text("answer").empty())))
    return {*move, request.text("part")};
  const auto id_of = [&](const Fields& pick) {
    return options[pick.whole("answer", 1, std::ssize(options)) - 1]->id;
  };
  if (!std::holds_alternative<SeveralKind>(question.form.kind))
    return {*move, request.text("part"), id_of(request)};
  std::string ids;
  for (const std::string& number : request.texts("answer"))
    ids += (ids.empty() ? "" : ", ") + id_of(Fields(Json{{"answer", number}}));
  return {*move, request.text("part"), ids};
}

ReadingView reading_view(const Exercise& exercise, const Fields& request, Lang lang) {
  const Question& question = question_in(exercise, request);
  if (question.form.offers_options()) refuse_field("part", "one that is typed");
  const std::string typed = request.text("answer", "");
  const Lines working = request.lines("working");
  ReadingView view;
  if (question.by_hand) return {.prose = prose_to_html(typed)};
  if (!working.empty() && &question == exercise.variant().problem().find_part(question.id)) {
    view.lines = typeset_working(exercise.variant(), question, working);
    view.counts_as_help = !exercise.opening().in_exam &&
                          is_unfinished(exercise.variant(), question, typed, working) &&
                          !invites_reply(exercise.opening().turns, question.id);
  }
  if (!working.empty() && trim(typed).empty()) return view;
  const Reading reading = question.form.read(typed);
  if (const auto* answer = std::get_if<Answer>(&reading)) {
    view.read_as = answer->read_as;
  } else {
    view.unreadable = say(std::get<Unreadable>(reading).why, lang);
  }
  return view;
}

}  // namespace misstep
