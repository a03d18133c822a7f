#include <fmt/format.h>

#include <iostream>

#include "answer/words.hpp"
#include "answer/wrapping.hpp"
#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "io/secrets.hpp"
#include "study/exercise_view.hpp"
#include "study/moves.hpp"
#include "study/opening.hpp"
#include "study/overview.hpp"

namespace misstep {
namespace {

/// The web app's views, set for a terminal.
class Practice {
 public:
  explicit Practice(const Options& options)
      : options_(options), place_(options, true), typeset_{options.lang, false} {
    const Fields request = options.fields();
    if (request.has("problem")) place_.library.last_good(place_.db, request.text("problem"));
    Enrolment enrolment;
    place_.db.write(
        [&] { enrolment = enrol(place_.db, request.text("class", default_class), request.text("student")); });
    print_enrolment(options, enrolment);
    student_ = enrolment.student;
  }

  void run() {
    const Fields request = options_.fields();
    OpeningRequest wanted{.problem = request.text("problem", ""), .seed = random_seed()};
    if (request.has("problem")) {
      wanted.assignment = request.whole("assignment", 0, max_id, assignment_for(wanted.problem));
    } else if (const auto next = suggestion()) {
      std::tie(wanted.problem, wanted.assignment) = std::tie(next->problem, next->assignment);
      wanted.check = next->reason == check_reason;
    } else {
      return;
    }
    for (const Assignment& assignment : assignments_for(place_.db, student_)) {
      if (assignment.id == wanted.assignment && assignment.exam)
        throw Refusal(Refusal::NotNow, "exam-in-browser");
    }
    if (request.has("seed")) wanted.chosen_seed = request.seed();
    opening_ = open_problem(place_.context(), student_, wanted);
    wanted.fresh = true;
    if (view().finished) opening_ = open_problem(place_.context(), student_, wanted);
    print_statement(view());
    for (ExerciseView shown = view(); !shown.finished; shown = view()) {
      if (!take_turn(shown.parts.back(), shown.parts.size())) return;
    }
    if (const ExerciseView shown = view(); shown.reflection && !shown.reflection->written)
      reflect(shown.reflection->ask);
    print_ending(view());
  }

 private:
  ExerciseView view() { return exercise_view({place_.context(), student_, opening_}, typeset_); }

  /// A problem that is locked for practice is worked in the assignment that locks it.
  Id assignment_for(const std::string& problem) {
    for (const Assignment& assignment : assignments_for(place_.db, student_)) {
      if (!assignment.exam &&
          practice_locked(std::span(&assignment, 1), student_.id, problem, place_.context().now))
        return assignment.id;
    }
    return 0;
  }

  Nullable<WorkRow> suggestion() { return work_view(place_.context(), student_, typeset_).next; }

  void print_statement(const ExerciseView& shown) {
    print(shown.title);
    for (const std::string& text : {shown.background, shown.statement}) {
      if (!text.empty()) print_wrapped('\n' + text);
    }
    if (shown.assignment) print_wrapped(plain_text(shown.assignment->rules, " "));
    print('\n' + words(options_, "practice-keys"));
  }

  void reflect(const std::string& question) {
    print_wrapped('\n' + question + ' ' + words(options_, "practice-why"));
    std::cout << "> " << std::flush;
    if (std::string line; std::getline(std::cin, line) && !trim(line).empty() && !is_quit(line))
      send({{"move", "reflect"}, {"answer", line}});
  }

  static bool is_quit(std::string_view line) { return lower(trim(line)) == "quit" || trim(line) == "그만"; }

  void print_ending(const ExerciseView& shown) {
    for (int number = 0; const PartView& part : shown.parts) {
      if (!part.solution) break;
      print(fmt::format("\n{}. {}", ++number, part.solution->answer));
      print_wrapped(part.solution->working, "   ");
    }
    print('\n' + words(options_, "practice-done",
                       {{"points", format_number(shown.points, 3)},
                        {"possible", format_number(shown.possible, 3)}}));
    if (const auto next = suggestion()) print(words(options_, "practice-next", {{"title", next->title}}));
  }

  void print_question(const PartView& part, std::size_t number) {
    if (std::exchange(asked_, number) != number) {
      print_wrapped(fmt::format("\n{}. {}", number, part.ask));
      if (!part.turns.empty()) print_wrapped(part.turns.back().feedback, "  ");
    }
    if (part.more_help && part.worth_after_help < part.worth && (part.turns.empty() || part.waiting))
      print_wrapped(
          say({"student.help-costs", {{"points", format_number(part.worth_after_help, 3)}}}, options_.lang),
          "  ");
    const BoxView box = part.waiting.value_or(part.box);
    for (std::size_t i = 0; i < box.options.size(); ++i)
      print_wrapped(fmt::format("{}) {}", i + 1, box.options[i]), "   ");
    std::cout << (part.waiting ? words(options_, "smaller") + ' ' : "")
              << (box.unit.empty() ? "" : '[' + box.unit + "] ") << "> " << std::flush;
  }

  /// What a typed line asks of the tutor. Nothing, if it picks no option of a choice.
  static std::optional<Json> request_in(std::string_view line, const PartView& part) {
    static const std::map<std::string, const char*> moves{
        {"?", "help"}, {"skip", "skip"}, {"넘어가기", "skip"}, {"포기", "give-up"}, {"give up", "give-up"}};
    if (const auto named = moves.find(asks_for_help(line) ? "?" : lower(line)); named != moves.end())
      return Json{{"move", named->second}, {"part", part.id}};
    if (const auto told = std::find_if(part.turns.rbegin(), part.turns.rend(),
                                       [](const TurnView& turn) { return turn.deniable.has_value(); });
        told != part.turns.rend() && (lower(line) == "not that" || line == "아니에요"))
      return Json{{"move", "deny"}, {"part", part.id}, {"attempt", told->id}};
    const bool to_the_step = part.waiting && !line.starts_with('!');
    if (line.starts_with('!')) line.remove_prefix(1);
    Json request{{"move", to_the_step ? "step" : "answer"}, {"part", part.id}, {"answer", line}};
    const BoxView& box = to_the_step ? *part.waiting : part.box;
    if (box.options.empty()) return request;
    std::vector<std::size_t> numbers;
    for (const std::string_view pick : split(line, ',')) {
      numbers.push_back(box.options.size());
      while (numbers.back() > 0 && without_trailing(pick, {"번"}, ".)") != std::to_string(numbers.back()))
        --numbers.back();
    }
    const bool ticks = box.kind == SeveralKind::name;
    if (numbers.empty() || contains(numbers, 0U) || (numbers.size() > 1 && !ticks)) return std::nullopt;
    request["answer"] = ticks ? Json(numbers) : Json(numbers[0]);
    return request;
  }

  /// False when the student stops.
  bool take_turn(const PartView& part, std::size_t number) {
    print_question(part, number);
    std::string line;
    if (!std::getline(std::cin, line) || is_quit(line)) return false;
    const std::optional<Json> request = request_in(trim(line), part);
    request ? send(*request) : print("  " + words(options_, "practice-pick"));
    if (request && request->contains("attempt") && part.box.options.empty()) send_working(*request);
    return true;
  }

  /// Lines up to an empty one.
  void send_working(Json denial) {
    print("  " + words(options_, "practice-working"));
    for (std::string line; std::getline(std::cin, line) && !trim(line).empty();)
      denial["working"].push_back(line);
    if (denial.contains("working")) send(denial);
  }

  void send(const Json& request) {
    try {
      const Context context = place_.context();
      const TurnView told = carry_out(context, [&] {
        return decide_move(context, student_, opening_, Fields(request), typeset_, recaps_);
      });
      if (!told.read_as.value_or("").empty())
        print("  (" + words(options_, "read-as", {{"answer", *told.read_as}}) + ")");
      print_wrapped(told.feedback, "  ");
    } catch (const Refusal& refusal) {
      if (refusal.cause == Refusal::Storage) throw;
      print_wrapped(say(refusal.message, options_.lang), "  ");
    }
  }

  const Options& options_;
  Workplace place_;
  Typesetter typeset_;
  Student student_;
  Recaps recaps_;
  Id opening_ = 0;
  std::size_t asked_ = 0;
};

}  // namespace

ExitStatus practice_command(const Options& options) {
  Practice(options).run();
  return Done;
}

}  // namespace misstep
