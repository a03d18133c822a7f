#include "course/desk_view.hpp"

#include <nlohmann/json.hpp>

#include "answer/reader.hpp"
#include "course/overview.hpp"
#include "grading/key.hpp"
#include "grading/posing.hpp"
#include "math/strings.hpp"
#include "report/turn_view.hpp"
#include "store/refusal.hpp"
#include "tutor/solution.hpp"
#include "tutor/walk.hpp"

namespace misstep {
namespace {

const Question* waiting_in(const Desk& desk, const Question& part) {
  return find_small_question(desk.variant().problem(), part, waiting_question(desk.opening().turns, part.id))
      .question;
}

const Question& question_in(const Desk& desk, const Fields& request) {
  const Question& part = desk.open_part(request.text("part"));
  if (request.text("move", "answer") != name_of(Move::StepAnswer)) return part;
  const Question* waiting = waiting_in(desk, part);
  if (waiting == nullptr) throw Refusal(Refusal::NotNow, "nothing-asked");
  return *waiting;
}

Json box_view(const Question& question, const Variant& variant, const Voice& voice) {
  Json options = Json::array();
  for (const Option& option : question.options) options.push_back(voice(fill(option.text, variant.scope())));
  Json variables = Json::array();
  for (const Variable& variable : question.form.variables) variables.push_back(variable.name);
  return {{"kind", name_of(question.form.kind)},
          {"unit", question.form.kind == Kind::Quantity ? "" : question.unit.in(voice.lang)},
          {"options", options},
          {"variables", variables}};
}

Json part_view(const Desk& desk, std::size_t index, std::span<const Dispute> disputes, const Voice& voice) {
  const Variant& variant = desk.variant();
  const Question& part = variant.problem().parts[index];
  const PartStanding& standing = desk.standing().parts[index];
  const bool answerable = desk.takes_moves() && (!standing.solved || standing.followed);
  Json view{{"id", part.id},
            {"ask", voice(pose(variant, part.ask))},
            {"box", box_view(part, variant, voice)},
            {"possible", part.marking.points},
            {"points", part.marking.points * standing.score},
            {"solved", standing.solved},
            {"skipped", standing.skipped},
            {"guided", standing.help_counted},
            {"answerable", answerable},
            {"for_credit", standing.for_credit},
            {"turns", Json::array()}};
  if (desk.rules().attempt_limit > 0)
    view["attempts_left"] = std::max(0, desk.rules().attempt_limit - standing.attempts);
  if (const Question* waiting = waiting_in(desk, part);
      waiting != nullptr && answerable && desk.rules().step_help) {
    view["waiting"] = box_view(*waiting, variant, voice);
  }
  for (const Turn& turn : desk.opening().turns) {
    if (turn.action.part == part.id) view["turns"].push_back(turn_view(turn, variant, disputes, voice));
  }
  if (desk.standing().finished() && desk.solutions_open()) {
    view["solution"] = {{"answer", voice(show_answer(variant, part))},
                        {"working", voice(worked_solution(variant, part))}};
  }
  return view;
}

Json sheet_view(const Drawing::Sheet& sheet, const Variant& variant, const Voice& voice) {
  static const std::array shape_names{"curve", "area", "point", "arrow"};
  const auto label = [&](const Text& text) {
    return for_terminal(fill(text, variant.scope()).in(voice.lang));
  };
  const auto axis = [&](const Axis& declared, Drawing::Point ends) {
    return Json{
        {"from", ends[0]}, {"to", ends[1]}, {"label", label(declared.label)}, {"hidden", declared.hidden}};
  };
  Json marks = Json::array();
  for (Drawing::Shape shape : sheet.shapes) {
    for (Drawing::Point& point : shape.points)
      point = {round_to_digits(point[0], 5), round_to_digits(point[1], 5)};
    marks.push_back({{"shape", shape_names.at(shape.mark->shape)},
                     {"style", shape.mark->style},
                     {"label", shape.labelled ? label(shape.mark->label) : ""},
                     {"points", shape.points}});
  }
  return {{"x", axis(sheet.panel->x, sheet.x)},
          {"y", axis(sheet.panel->y, sheet.y)},
          {"height", sheet.panel->height},
          {"marks", marks}};
}

}  // namespace

Json desk_view(const Desk& desk, Database& db, const Voice& voice) {
  const Variant& variant = desk.variant();
  const Problem& problem = variant.problem();
  const Standing& standing = desk.standing();
  const std::vector<Dispute> disputes = disputes_of_student(db, desk.opening().student);
  Json parts = Json::array();
  for (std::size_t i = 0; i < desk.open_parts(); ++i) parts.push_back(part_view(desk, i, disputes, voice));
  return {{"id", desk.opening().id},
          {"problem", problem.id},
          {"title", voice(problem.title)},
          {"source", voice(problem.source)},
          {"background", voice(pose(variant, problem.background))},
          {"statement", voice(pose(variant, problem.statement))},
          {"assignment", desk.assignment() != nullptr
                             ? assignment_view(*desk.assignment(), desk.group(), desk.opening().student,
                                               desk.now(), voice.lang)
                             : Json()},
          {"points", standing.points},
          {"possible", standing.possible},
          {"finished", standing.finished()},
          {"solved", standing.solved()},
          {"gave_up", standing.gave_up},
          {"closed", desk.group().closed_at != 0},
          {"solutions_open", desk.solutions_open()},
          {"step_help", desk.rules().step_help},
          {"guided_credit", desk.rules().guided_credit},
          {"part_count", problem.parts.size()},
          {"parts", parts}};
}

Action read_action(const Desk& desk, const Fields& request) {
  const auto* name = std::ranges::find(move_names, request.text("move", "answer"));
  if (name == move_names.end()) refuse_field("move", "answer, step, help, skip or give-up");
  const auto move = static_cast<Move>(name - move_names.begin());
  if (move == Move::GiveUp) return {move};
  if (!is_graded(move)) return {move, request.text("part")};
  const Question& question = question_in(desk, request);
  if (question.form.kind != Kind::Choice) return {move, request.text("part"), request.text("answer")};
  return {move, request.text("part"),
          question.options[request.whole("answer", 1, std::ssize(question.options)) - 1].id};
}

Json reading_view(const Desk& desk, const Fields& request, Lang lang) {
  const Question& question = question_in(desk, request);
  if (question.form.kind == Kind::Choice) refuse_field("part", "one that is typed");
  const Reading reading = read_answer(request.text("answer"), question.form);
  if (const auto* answer = std::get_if<Answer>(&reading)) return {{"read_as", answer->read_as}};
  return {{"unreadable", say(std::get<Unreadable>(reading).why, lang)}};
}

Json figures_view(const Variant& variant, const Sight& sight, const Fields& request, const Voice& voice) {
  Json figures = Json::array();
  for (const Figure& figure : variant.problem().figures) {
    if (!sight.allows(figure.after) || (!figure.explorer.empty() && !sight.explorers) ||
        request.text("figure", figure.id) != figure.id)
      continue;
    const Drawing drawing = draw(variant, figure, request.numbers_by_name("sliders"), sight);
    Json view{{"id", figure.id},
              {"caption", voice(fill(figure.caption, variant.scope()))},
              {"sliders", Json::array()},
              {"panels", Json::array()}};
    for (const auto& [slider, from, to, value] : drawing.settings) {
      view["sliders"].push_back({{"name", slider->range.name},
                                 {"label", voice(fill(slider->label, variant.scope()))},
                                 {"from", from},
                                 {"to", to},
                                 {"value", value}});
    }
    for (const Drawing::Sheet& sheet : drawing.sheets)
      view["panels"].push_back(sheet_view(sheet, variant, voice));
    figures.push_back(std::move(view));
  }
  return figures;
}

Sight sight_of(const Desk& desk) {
  const Problem& problem = desk.variant().problem();
  Sight sight = desk.standing().finished() && desk.solutions_open() ? full_sight(problem) : Sight{};
  sight.explorers = false;
  sight.answers = other_answers(desk.opening().turns, "");
  // A mark may rest on any earlier part too, so a part that was passed over holds back those after it.
  for (std::size_t i = 0;
       i < problem.parts.size() && desk.standing().parts[i].solved && !desk.standing().parts[i].followed;
       ++i) {
    sight.revealed.insert(problem.parts[i].id);
  }
  return sight;
}

}  // namespace misstep
