#include "teaching/simulated_student.hpp"

#include "answer/written_form.hpp"
#include "base/strings.hpp"
#include "grading/key.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"
#include "store/reviews.hpp"
#include "study/moves.hpp"
#include "study/offer.hpp"
#include "study/sitting.hpp"
#include "tutor/denial.hpp"
#include "tutor/walk.hpp"
#include "working/arithmetic.hpp"
#include "working/derivation.hpp"
#include "working/line_edits.hpp"

namespace misstep {

std::string answer_after(const Edit& edit, const Variant& variant, const Question& part) {
  const Replacement replaced{edit.step, &edit.formula};
  return format_number(Replay(variant.scope(), part).with(std::span(&replaced, 1)).value(0), 4);
}

SimulatedStudent::SimulatedStudent(Context context, Student student, std::uint64_t seed)
    : context_(std::move(context)),
      student_(std::move(student)),
      random_(seed, student_.code),
      ability_(0.15 + 0.75 * random_.fraction()) {}

void SimulatedStudent::return_at(Time time) {
  context_.now = time + static_cast<Time>(random_.below(2 * one_day));
}

bool SimulatedStudent::work(const OpeningRequest& request, const Edit* habit) {
  try {
    return work_through(request, habit);
  } catch (const BankError&) {
    return false;
  }
}

void SimulatedStudent::take_a_check() {
  const std::vector<Assignment> assignments = assignments_for(context_.db, student_);
  const std::vector<Opening> openings = openings_of(context_, student_.id);
  const Offer offer(context_, student_, assignments);
  const Schemes nearby = offer.nearby(openings);
  const std::vector<Check> due = checks_due(openings, offer.unlocked(nearby), context_.now);
  if (!due.empty()) work({.problem = due.front().problem->id, .fresh = true, .check = true});
}

void SimulatedStudent::sit(const Assignment& exam) {
  // A move takes less than three minutes.
  int moves_left = exam.exam.value().minutes / 3;
  for (const std::string& problem : exam.problems) {
    const Id opening = open_problem(context_, student_, {problem, exam.id});
    const Variant variant = Exercise(context_, student_, opening).opening().variant;
    for (const Question& part : variant.problem().parts) {
      if (moves_left-- <= 0) break;
      act(opening, chance(ability_ + 0.2) ? Action{Move::Answer, part.id, written_last_line(variant, part)}
                                          : wrong_answer(variant, part));
    }
  }
  hand_in(context_, student_, exam.id);
}

Id SimulatedStudent::start_with_a_slip(const std::string& problem) {
  const Id opening = open_problem(context_, student_, {.problem = problem, .chosen_seed = 0});
  const Variant variant = Exercise(context_, student_, opening).opening().variant;
  act(opening, wrong_answer(variant, variant.problem().parts.front()));
  return opening;
}

bool SimulatedStudent::work_through(const OpeningRequest& request, const Edit* habit) {
  OpeningRequest seeded = request;
  seeded.seed = random_.next();
  const Id opening = open_problem(context_, student_, seeded);
  const Opening opened = Exercise(context_, student_, opening).opening();
  const Variant& variant = opened.variant;
  for (const Question& part : opened.parts_asked()) {
    // On some numbers a slip gives the right answer.
    if (habit != nullptr &&
        solves(opening, part, answer_after(*std::exchange(habit, nullptr), variant, part)))
      continue;
    const bool errs = errs_once_ || !chance(ability_ + (request.fresh ? 0.3 : 0.1));
    if (errs && !struggle(opening, variant, part)) return false;
    if (!solves(opening, part, written_last_line(variant, part))) return false;
  }
  if (variant.problem().reflection && !opened.is_check() && chance(0.6)) reflect(opening, variant);
  context_.now += static_cast<Time>(random_.below(one_day / 4));
  return true;
}

bool SimulatedStudent::solves(Id opening, const Question& part, const std::string& answer) {
  return is_accepted(act(opening, {Move::Answer, part.id, answer}).reply.result.verdict);
}

Turn SimulatedStudent::act(Id opening, const Action& action) {
  context_.now += 20 + static_cast<Time>(random_.below(120));
  return make_move(context_, student_, opening, action);
}

/// The starting line multiplied out, and one of the likelier wrong moves from there, which the student then
/// has checked.
Action SimulatedStudent::slip_in(const Variant& variant, const Question& part) {
  Expr start = starting_line(variant, part).formula;
  std::vector<std::string> lines;
  if (const Expr tidy = in_form(start, WrittenAs::Expanded);
      is_comparison(start.op) && to_text(tidy) != to_text(start))
    lines.push_back(to_text(start = tidy));
  std::vector<LineEdit> edits = edits_within(start);
  if (is_comparison(start.op)) std::ranges::move(edits_across(start), std::back_inserter(edits));
  std::erase_if(edits, [](const LineEdit& edit) { return edit.weight < 8; });
  if (edits.empty()) return {Move::Answer, part.id, "?"};
  lines.push_back(to_text(written_out(edits[random_.below(edits.size())].result, {})));
  return {Move::Answer, part.id, "", lines};
}

/// A rubric lists its commonest mistake first.
Action SimulatedStudent::wrong_answer(const Variant& variant, const Question& part) {
  for (const Option& option : part.options) {
    if (!contains(right_options(variant, part), &option)) return {Move::Answer, part.id, option.id};
  }
  if (part.derivation) return slip_in(variant, part);
  const bool is_number = std::holds_alternative<NumberKind>(part.form.kind);
  for (const Mistake* mistake : variant.scheme->mistakes_in(part)) {
    if (chance(0.6))
      return {
          Move::Answer, part.id, written_last_line(variant, part, {mistake}),
          is_number && chance(0.5) ? write_working(variant, part, {mistake}) : std::vector<std::string>{}};
  }
  if (!is_number) return {Move::Answer, part.id, "?"};
  // The method is right, and its last sum is worked out wrongly.
  Action action{Move::Answer, part.id,
                format_number(Replay(variant.scope(), part).value(0) * (1.1 + random_.fraction()), 3),
                write_working(variant, part)};
  if (!action.working.empty())
    action.working.back().replace(action.working.back().rfind('=') + 2, std::string::npos, action.text);
  return action;
}

/// Returns whether the student goes on to give the right answer.
bool SimulatedStudent::struggle(Id opening, const Variant& variant, const Question& part) {
  Turn turn = act(opening, wrong_answer(variant, part));
  if (is_accepted(turn.reply.result.verdict)) return false;
  if (errs_once_) return true;
  if (is_deniable(turn) && !part.form.is_picked() && chance(0.08)) {
    act(opening, {Move::Deny, part.id, std::to_string(turn.id)});
  }
  if (part.form.is_picked() || chance(ability_)) return true;
  turn = act(opening, {Move::Help, part.id});
  if (!chance(0.35 + 0.5 * ability_)) {
    turn = act(opening, wrong_answer(variant, part));
    if (chance(0.15))
      add_dispute(context_.db, {0, student_.id, turn.id,
                                "(Simulated) I checked my arithmetic twice. Where does my method go wrong?",
                                context_.now});
    return false;
  }
  if (const SmallQuestion small = find_small_question(variant.problem(), part, turn.reply.asks)) {
    act(opening, {Move::StepAnswer, part.id, write_answer(variant, *small.question)});
  }
  return true;
}

/// The abler say the first sentence of the model answer.
void SimulatedStudent::reflect(Id opening, const Variant& variant) {
  const std::string model =
      for_terminal(fill(variant.problem().reflection.value().model_answer, variant.scope()).in(Lang::En));
  const std::string sentence = chance(ability_) ? model.substr(0, model.find(". ")) + '.'
                               : chance(0.5)    ? "Because the formula says so."
                                                : "I can work it out, but I could not say why.";
  act(opening, {Move::Reflect, "", "(Simulated) " + sentence});
}

}  // namespace misstep
