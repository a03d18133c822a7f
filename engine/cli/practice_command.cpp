#include <fmt/format.h>

#include <iostream>

#include "answer/words.hpp"
#include "answer/wrapping.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "course/desk_view.hpp"
#include "course/overview.hpp"
#include "course/secrets.hpp"
#include "math/strings.hpp"
#include "report/turn_view.hpp"
#include "store/refusal.hpp"

namespace misstep {
namespace {

/// The web app's views, set for a terminal.
class Practice {
 public:
  explicit Practice(const Options& options)
      : options_(options), place_(options, true), voice_{options.lang, false} {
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
    const Json next = request.has("problem")
                          ? Json{{"problem", request.text("problem")},
                                 {"assignment", request.whole("assignment", 0, max_id,
                                                              assignment_for(request.text("problem")))}}
                          : suggestion();
    if (next.is_null()) return;
    Wish wish{next["problem"], next["assignment"], false, random_seed()};
    if (request.has("seed")) wish.chosen_seed = request.seed();
    opening_ = open_problem(place_.course(), student_, wish);
    wish.fresh = true;
    if (view()["finished"] == true) opening_ = open_problem(place_.course(), student_, wish);
    print_statement(view());
    for (Json shown = view(); shown["finished"] == false; shown = view()) {
      if (!take_turn(shown["parts"].back(), shown["parts"].size())) return;
    }
    print_ending(view());
  }

 private:
  Json view() { return desk_view(Desk(place_.course(), student_, opening_), place_.db, voice_); }
  /// A problem that is locked for practice is worked in the assignment that locks it.
  Id assignment_for(const std::string& problem) {
    for (const Assignment& assignment : assignments_of(place_.db, student_.class_id)) {
      if (practice_locked(std::span(&assignment, 1), student_.id, problem, place_.course().now))
        return assignment.id;
    }
    return 0;
  }

  Json suggestion() { return work_view(place_.course(), student_, voice_)["next"]; }

  void print_statement(const Json& shown) {
    print(shown.value("title", ""));
    for (const char* key : {"background", "statement"}) {
      if (!shown.value(key, "").empty()) print();
      print_wrapped(shown.value(key, ""));
    }
    if (!shown["assignment"].is_null()) print_wrapped(plain_text(shown["assignment"]["rules"], " "));
    print('\n' + words(options_, "practice-keys"));
  }

  void print_ending(const Json& shown) {
    int number = 0;
    for (const Json& part : shown["parts"]) {
      if (!part.contains("solution")) break;
      print(fmt::format("\n{}. {}", ++number, part["solution"].value("answer", "")));
      print_wrapped(part["solution"].value("working", ""), "   ");
    }
    print('\n' + words(options_, "practice-done",
                       {{"points", format_number(shown["points"], 3)},
                        {"possible", format_number(shown["possible"], 3)}}));
    if (const Json next = suggestion(); !next.is_null())
      print(words(options_, "practice-next", {{"title", next["title"]}}));
  }

  void print_question(const Json& part, std::size_t number) {
    if (number != asked_) {
      print();
      print_wrapped(fmt::format("{}. {}", number, part.value("ask", "")));
      if (!part["turns"].empty()) print_wrapped(part["turns"].back().value("feedback", ""), "  ");
    }
    asked_ = number;
    const Json& box = part.contains("waiting") ? part["waiting"] : part["box"];
    for (std::size_t i = 0; i < box["options"].size(); ++i)
      print_wrapped(fmt::format("{}) {}", i + 1, box["options"][i].get<std::string>()), "   ");
    std::cout << (part.contains("waiting") ? words(options_, "smaller") + ' ' : "")
              << (box.value("unit", "").empty() ? "" : '[' + box.value("unit", "") + "] ") << "> "
              << std::flush;
  }

  /// What a typed line asks of the tutor. Nothing, if it picks no option of a choice.
  static std::optional<Json> request_in(std::string_view line, const Json& part) {
    static const std::map<std::string, const char*> moves{
        {"?", "help"}, {"skip", "skip"}, {"넘어가기", "skip"}, {"포기", "give-up"}, {"give up", "give-up"}};
    if (const auto named = moves.find(asks_for_help(line) ? "?" : lower(line)); named != moves.end())
      return Json{{"move", named->second}, {"part", part["id"]}};
    const bool to_the_step = part.contains("waiting") && !line.starts_with('!');
    if (line.starts_with('!')) line.remove_prefix(1);
    Json request{{"move", to_the_step ? "step" : "answer"}, {"part", part["id"]}, {"answer", line}};
    const Json& options = part[to_the_step ? "waiting" : "box"]["options"];
    for (std::size_t i = 0; i < options.size(); ++i) {
      const bool by_number = without_trailing(line, {"번"}, ".)") == std::to_string(i + 1);
      if (by_number) request["answer"] = i + 1;
    }
    return options.empty() || request["answer"].is_number() ? std::optional(request) : std::nullopt;
  }

  /// False when the student stops.
  bool take_turn(const Json& part, std::size_t number) {
    print_question(part, number);
    std::string line;
    if (!std::getline(std::cin, line) || lower(trim(line)) == "quit" || trim(line) == "그만") return false;
    const std::optional<Json> request = request_in(trim(line), part);
    if (!request) {
      print("  " + words(options_, "practice-pick"));
      return true;
    }
    try {
      Json told;
      place_.db.write([&] {
        Desk desk(place_.course(), student_, opening_);
        told = turn_view(desk.act(read_action(desk, Fields(*request))), desk.variant(), {}, voice_);
      });
      if (!told.value("read_as", "").empty())
        print("  (" + words(options_, "read-as", {{"answer", told["read_as"]}}) + ")");
      print_wrapped(told.value("feedback", ""), "  ");
    } catch (const Refusal& refusal) {
      if (refusal.cause == Refusal::Storage) throw;
      print_wrapped(say(refusal.message, options_.lang), "  ");
    }
    return true;
  }

  const Options& options_;
  Workplace place_;
  Voice voice_;
  Student student_;
  Id opening_ = 0;
  std::size_t asked_ = 0;
};

}  // namespace

ExitStatus practice_command(const Options& options) {
  Practice(options).run();
  return Done;
}

}  // namespace misstep
