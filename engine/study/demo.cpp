#include "study/demo.hpp"

#include <fmt/format.h>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "grading/grade.hpp"
#include "grading/key.hpp"
#include "grading/variants.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"
#include "store/reviews.hpp"
#include "store/staff.hpp"
#include "study/moves.hpp"
#include "study/opening.hpp"
#include "tutor/walk.hpp"
#include "working/arithmetic.hpp"
#include "working/derivation.hpp"
#include "working/line_edits.hpp"

namespace misstep {
namespace {

constexpr int class_size = 32;
constexpr std::size_t problems_in_an_assignment = 3;
constexpr std::array trial_seeds{1, 2, 3};
constexpr Time day = 24 * 60 * 60;

std::string answer_after(const Edit& edit, const Variant& variant, const Question& part) {
  const Replacement replaced{edit.step, &edit.formula};
  return format_number(Replay(variant.scope(), part).with(std::span(&replaced, 1)).value(0), 4);
}

/// A slip in the problem's first part that no rubric lists, for the teacher to discover.
const Edit* unlisted_mistake(const Edition& edition) {
  const Question& part = edition.scheme->problem.parts.front();
  if (!std::holds_alternative<NumberKind>(part.form.kind)) return nullptr;
  std::vector<const Edit*> edits = edition.scheme->edits_for(part);
  std::ranges::stable_sort(edits, std::greater{}, &Edit::weight);
  const auto found = std::ranges::find_if(edits, [&](const Edit* edit) {
    return std::ranges::all_of(trial_seeds, [&](int seed) {
      const Variant variant = draw_variant(edition.scheme, seed);
      const std::string answer = answer_after(*edit, variant, part);
      // Nobody believes an answer that is several times too large.
      const double ratio = std::strtod(answer.c_str(), nullptr) / Replay(variant.scope(), part).value(0);
      return ratio > 0.4 && ratio < 2.5 && grade(variant, part, answer).slip.has_value();
    });
  });
  return found != edits.end() ? *found : nullptr;
}

class SimulatedStudent {
 public:
  SimulatedStudent(const Context& context, Student student, std::uint64_t seed)
      : context_(context),
        student_(std::move(student)),
        random_(seed, student_.code),
        ability_(0.15 + 0.75 * random_.fraction()) {
    context_.now -= 6 * day - static_cast<Time>(random_.below(2 * day));
  }

  /// Returns whether the student got to the end. An author's draft may fail on some numbers, and the demo is
  /// where they go to see why.
  bool work(const OpeningRequest& request, const Edit* habit = nullptr) {
    try {
      return work_through(request, habit);
    } catch (const BankError&) {
      return false;
    }
  }

  bool chance(double share) { return random_.fraction() < share; }

 private:
  bool work_through(const OpeningRequest& request, const Edit* habit) {
    context_.now += static_cast<Time>(random_.below(day / 2));
    const Id opening = open_problem(context_, student_,
                                    {request.problem, request.assignment, request.fresh, random_.next()});
    const Variant variant = Exercise(context_, student_, opening).variant();
    for (const Question& part : variant.problem().parts) {
      // On some numbers a slip gives the right answer.
      if (habit != nullptr &&
          solves(opening, part, answer_after(*std::exchange(habit, nullptr), variant, part)))
        continue;
      if (!chance(ability_ + (request.fresh ? 0.3 : 0.1)) && !struggle(opening, variant, part)) return false;
      if (!solves(opening, part, written_last_line(variant, part))) return false;
    }
    return true;
  }

  bool solves(Id opening, const Question& part, const std::string& answer) {
    return is_accepted(act(opening, {Move::Answer, part.id, answer}).reply.result.verdict);
  }

  Turn act(Id opening, const Action& action) {
    context_.now += 20 + static_cast<Time>(random_.below(120));
    return make_move(context_, student_, opening, action);
  }

  /// One of the likelier wrong moves from the starting line, which the student then has checked.
  Action slip_in(const Variant& variant, const Question& part) {
    const Expr start = starting_line(variant, part).formula;
    std::vector<LineEdit> edits = edits_within(start);
    if (is_comparison(start.op)) std::ranges::move(edits_across(start), std::back_inserter(edits));
    std::erase_if(edits, [](const LineEdit& edit) { return edit.weight < 8; });
    if (edits.empty()) return {Move::Answer, part.id, "?"};
    return {Move::Answer, part.id, "", {to_text(written_out(edits[random_.below(edits.size())].result, {}))}};
  }

  /// A rubric lists its commonest mistake first.
  Action wrong_answer(const Variant& variant, const Question& part) {
    for (const Option& option : part.options) {
      if (!contains(right_options(variant, part), &option)) return {Move::Answer, part.id, option.id};
    }
    if (part.derivation) return slip_in(variant, part);
    const bool is_number = std::holds_alternative<NumberKind>(part.form.kind);
    for (const Mistake* mistake : variant.scheme->mistakes_in(part)) {
      if (chance(0.6))
        return {Move::Answer, part.id, written_last_line(variant, part, {mistake}),
                is_number ? write_working(variant, part, {mistake}) : std::vector<std::string>{}};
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

  /// Returns whether the student comes through.
  bool struggle(Id opening, const Variant& variant, const Question& part) {
    Turn turn = act(opening, wrong_answer(variant, part));
    if (is_accepted(turn.reply.result.verdict)) return false;
    if (part.form.is_picked() || chance(ability_)) return true;
    turn = act(opening, {Move::Help, part.id});
    if (!chance(0.5 + ability_)) {
      turn = act(opening, wrong_answer(variant, part));
      if (chance(0.5))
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

  Context context_;
  Student student_;
  Random random_;
  double ability_;
};

/// Whether the problem loads, and has numbers and answers on the seeds that are tried.
bool can_be_set(const Context& context, const std::string& id) {
  const auto edition = context.library.if_good(context.db, id);
  if (!edition) return false;
  try {
    return std::ranges::all_of(trial_seeds, [&](int seed) {
      const Variant variant = draw_variant(edition->scheme, seed);
      return std::ranges::all_of(variant.problem().parts,
                                 [&](const Question& part) { return key_holds(variant, part); });
    });
  } catch (const std::exception&) {
    return false;
  }
}

/// One for each of the first two chapters. The first shows its solutions from the start.
std::vector<Assignment> set_assignments(const Context& context, const Class& group) {
  const auto contents = context.library.contents();
  std::vector<Chapter> chapters = contents->syllabus.chapters;
  if (chapters.empty()) chapters.push_back({everywhere("Demo"), contents->ids, {}});
  std::vector<Assignment> assignments;
  for (const Chapter& chapter : std::span(chapters).first(std::min<std::size_t>(2, chapters.size()))) {
    Assignment assignment{
        .class_id = group.id,
        .title = fmt::format("{} · {}", chapter.title.in(Lang::En), chapter.title.in(Lang::Ko)),
        .opens_at = context.now - 7 * day};
    for (const std::string& id : chapter.problems) {
      if (assignment.problems.size() < problems_in_an_assignment && !contains(assignment.problems, id) &&
          can_be_set(context, id))
        assignment.problems.push_back(id);
    }
    if (assignment.problems.empty()) continue;
    assignment.rules.due = (context.now / day + (assignments.empty() ? 8 : 15)) * day - 1;
    assignment.rules.late_credit = 0.5;
    assignment.solutions_at = assignments.empty() ? assignment.opens_at : assignment.rules.due;
    save(context.db, assignment);
    assignments.push_back(assignment);
  }
  return assignments;
}

/// The first few whose answer is lines of algebra.
std::vector<std::string> derivations_in(const Context& context) {
  std::vector<std::string> found;
  for (const std::string& id : context.library.contents()->ids) {
    if (found.size() == 2) break;
    const auto edition = context.library.if_good(context.db, id);
    if (edition && edition->scheme->problem.parts.front().derivation && can_be_set(context, id))
      found.push_back(id);
  }
  return found;
}

void simulate(const Context& context, const Class& group, const std::vector<Assignment>& assignments,
              std::uint64_t seed) {
  const std::string& first = assignments.front().problems.front();
  const Edit* habit = unlisted_mistake(*context.library.last_good(context.db, first));
  const std::vector<std::string> practice = derivations_in(context);
  for (int number = 1; number <= class_size; ++number) {
    Student student{.class_id = group.id,
                    .code = fmt::format("{:04}", number),
                    .name = fmt::format("Simulated {:02}", number)};
    save(context.db, student);
    if (number % 11 == 0) continue;
    SimulatedStudent simulated(context, student, seed);
    for (const Assignment& assignment : assignments) {
      for (const std::string& problem : assignment.problems) {
        const bool finished =
            simulated.work({problem, assignment.id}, problem == first && number % 5 == 2 ? habit : nullptr);
        if (finished && simulated.chance(0.25)) simulated.work({problem, assignment.id, true});
        if (!finished || (&assignment != &assignments.front() && simulated.chance(0.3))) break;
      }
    }
    for (const std::string& problem : practice) {
      if (number % 2 == 0) simulated.work({problem});
    }
  }
}

}  // namespace

void prepare_demo(const Context& context, std::uint64_t seed) {
  context.db.write([&] {
    const std::optional<Teacher> known = find_teacher(context.db, demo_code);
    if (known && known->password_hash.empty()) return;
    if (has_teachers(context.db) || !all_classes(context.db).empty())
      throw Refusal(Refusal::NotNow, "not-a-demo");
    Teacher teacher{.code = demo_code};
    save(context.db, teacher);
    Class group{.code = demo_code, .title = "Simulated class · 가상의 수업"};
    save(context.db, group);
    add_staff(context.db, group.id, teacher.id, false);
    if (const std::vector<Assignment> assignments = set_assignments(context, group); !assignments.empty())
      simulate(context, group, assignments, seed);
  });
}

Session demo_visitor(const Context& context, bool as_teacher) {
  if (as_teacher) return {.teacher = find_teacher(context.db, demo_code).value().id};
  const Class group = class_named(context.db, demo_code);
  Student guest{.class_id = group.id};
  for (int number = 1; guest.code.empty() || find_student(context.db, group.id, guest.code); ++number)
    guest.code = fmt::format("guest-{}", number);
  save(context.db, guest);
  return {.student = guest.id};
}

}  // namespace misstep
