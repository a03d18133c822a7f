#include "study/moves.hpp"

#include "base/strings.hpp"
#include "store/reviews.hpp"
#include "study/opening.hpp"
#include "study/saving.hpp"
#include "study/typed.hpp"
#include "tutor/denial.hpp"
#include "tutor/tutor.hpp"
#include "working/marking.hpp"

namespace misstep {
namespace {

constexpr std::size_t max_key_bytes = 100;

/// Well past the longest answer that is read, so a regrade refuses the stored text as the grading did.
constexpr std::size_t max_stored_bytes = 21'000;

Wording recall(const Context& context, const Opening& opening, const Mistake& mistake) {
  const std::vector<Assignment> assignments =
      assignments_for(context.db, student_by_id(context.db, opening.student).value());
  std::vector<Opening> others = released_openings_of(context, opening.student, assignments);
  std::erase_if(others, [&](const Opening& other) { return other.problem == opening.problem; });
  return reminder_of(mistake, others, context.library.contents()->syllabus);
}

Action as_stored(Action action, const Problem& problem) {
  action.text.resize(std::min(action.text.size(), max_stored_bytes));
  // The last line of a derivation is its answer.
  if (const Question* part = problem.find_part(action.part);
      part != nullptr && part->derivation && is_one_of(action.move, {Move::Answer, Move::Draft})) {
    action.working = all_lines(action.text, action.working);
    action.text = action.working.empty() ? "" : action.working.back();
  }
  return action;
}

Turn decide_turn(const Context& context, Recap& recap, Action action, const Rules& rules) {
  if (recap.moves >= max_turns && action.move != Move::GiveUp)
    throw Refusal(Refusal::TooOften, "too-many-turns", {{"most", std::to_string(max_turns)}});
  action = as_stored(std::move(action), recap.opening.variant.problem());
  const Opening& opening = recap.opening;
  const History history{
      opening.turns,
      [&](const Mistake& mistake) { return hints_seen_elsewhere(context.db, opening, mistake.id); },
      [&](const Mistake& mistake) { return recall(context, opening, mistake); }};
  Reply reply = respond(opening.variant, action, history, rules.help());
  if (!recap.may_lack(reply.result.value))
    return {.at = context.now, .action = std::move(action), .reply = std::move(reply)};
  recap = Recap::read(context, opening.id);
  return decide_turn(context, recap, std::move(action), rules);
}

Id append_turn(Database& db, Recap recap, Turn turn, Recaps* recaps) {
  add_turn(db, recap.opening, turn);
  const Question* part = recap.opening.variant.problem().find_part(turn.action.part);
  if (part != nullptr && turn.is_attempt() && needs_teacher(*part, turn.reply.result)) {
    const Wording why = say({"working.for-teacher"});
    add_dispute(db, {0, recap.opening.student, turn.id, why.in(Lang::En) + ' ' + why.in(Lang::Ko), turn.at});
  }
  const Id id = recap.mark.turn = turn.id;
  ++recap.moves;
  recap.opening.turns.push_back(std::move(turn));
  settle_denials(recap.opening.turns);
  if (recaps != nullptr) recaps->keep(std::move(recap));
  return id;
}

Turn take_turn(const Context& context, Recap recap, const Action& action, const Rules& rules,
               Recaps* recaps) {
  Turn turn = decide_turn(context, recap, action, rules);
  turn.id = append_turn(context.db, std::move(recap), turn, recaps);
  return turn;
}

Turn submit_in_practice(const Context& context, const Student& student, const Submission& submission,
                        Recaps* recaps) {
  auto edition = context.library.last_good(context.db, submission.problem);
  const Id latest = opening_on_seed(context.db, student.id, edition->source.id, submission.seed);
  Recap recap = recaps != nullptr ? recaps->take(context, latest) : Recap::read(context, latest);
  // A script has no page on which to ask for fresh numbers, so a full opening is followed by another.
  if (latest == 0 || recap.moves >= max_turns || gave_up(recap.opening.turns)) {
    edition = context.library.for_class(context.db, student.class_id, edition);
    recap = {draw_opening(*edition, {.student = student.id, .seed = submission.seed}, context.now)};
    add_opening(context.db, *edition, recap.opening);
    recap.mark = mark_of(context.db, recap.opening);
  }
  return take_turn(context, std::move(recap), submission.action, {}, recaps);
}

}  // namespace

Pending<TurnView> decide_move(const Context& context, const Student& student, Id opening,
                              const Fields& request, const Typesetter& typeset, Recaps& recaps) {
  const std::string key = request.text("key", "");
  if (key.size() > max_key_bytes) refuse_field("key", "at most 100 bytes");
  Recap recap = recaps.take(context, opening);
  if (recap.may_lack(key) || request.text("move", "") == name_of(Move::Deny))
    recap = Recap::read(context, opening);
  const Exercise exercise(context, student, recap.opening);
  if (exercise.is_sealed()) {
    const Action action = as_stored(read_action(exercise, request), exercise.variant().problem());
    exercise.require_allowed(action);
    return [save = decide_save(context, std::move(recap.opening), action, key), variant = exercise.variant(),
            typeset](const Context& writing) {
      const std::optional<Turn> saved = save(writing);
      return saved ? std::optional(sealed_view(*saved, variant, typeset)) : std::nullopt;
    };
  }
  const auto retried = std::ranges::find(recap.opening.turns, key, &Turn::request_key);
  if (!key.empty() && retried != recap.opening.turns.end() && !recap.opening.in_exam)
    return [view = turn_view(*retried, exercise.variant(), {}, typeset)](const Context&) { return view; };
  const Action action = read_action(exercise, request);
  exercise.require_allowed(action);
  Turn turn = decide_turn(context, recap, action, exercise.rules());
  turn.request_key = key;
  TurnView view = turn_view(turn, exercise.variant(), {}, typeset);
  return [recap = std::move(recap), turn = std::move(turn), view = std::move(view),
          &recaps](const Context& writing) mutable -> std::optional<TurnView> {
    if (mark_of(writing.db, recap.opening) != recap.mark) return std::nullopt;
    view.id = append_turn(writing.db, std::move(recap), std::move(turn), &recaps);
    return std::move(view);
  };
}

Turn make_move(const Context& context, const Student& student, Id opening, const Action& action) {
  Turn turn;
  context.db.write([&] {
    Recap recap = Recap::read(context, opening);
    const Exercise exercise(context, student, recap.opening);
    exercise.require_allowed(action);
    turn = exercise.is_sealed() ? decide_save(context, std::move(recap.opening),
                                              as_stored(action, exercise.variant().problem()), "")(context)
                                      .value()
                                : take_turn(context, std::move(recap), action, exercise.rules(), nullptr);
  });
  return turn;
}

Submitted submit(const Context& context, const Submission& submission, Recaps* recaps) {
  Submitted submitted;
  context.db.write([&] {
    submitted.enrolment = enrol(context.db, submission.class_code, submission.student_code);
    const Student& student = submitted.enrolment.student;
    if (submission.assignment == 0) {
      require_no_exam(assignments_for(context.db, student), student.id, context.now);
      submitted.turn = submit_in_practice(context, student, submission, recaps);
      return;
    }
    // A mistyped id must not add a row to the gradebook. The refusal takes the enrolment back.
    if (submitted.enrolment.new_student)
      throw Refusal(Refusal::Unknown, "not-enrolled", {{"id", student.code}});
    const Id opening = open_problem(
        context, student,
        {.problem = submission.problem, .assignment = submission.assignment, .code = std::nullopt});
    submitted.turn = make_move(context, student, opening, submission.action);
  });
  return submitted;
}

}  // namespace misstep
