#include <fmt/format.h>

#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "course/authoring.hpp"
#include "course/trial.hpp"
#include "grading/cost.hpp"
#include "math/strings.hpp"

namespace misstep {
namespace {

std::string plain(const Json& markdown) { return for_terminal(markdown.get<std::string>()); }

void print_variant(const Options& options, const Json& shown) {
  print(plain(shown["title"]) + (plain(shown["source"]).empty() ? "" : " (" + plain(shown["source"]) + ")"));
  for (const char* key : {"background", "statement"}) {
    if (plain(shown[key]).empty()) continue;
    print();
    print_wrapped(plain(shown[key]));
  }
  int number = 0;
  for (const Json& part : shown["parts"]) {
    const std::string id = part["id"];
    print(fmt::format("\n{}. {}{}", ++number, id,
                      part.contains("unit") ? " [" + plain(part["unit"]) + "]" : ""));
    print_wrapped(plain(part["ask"]), "   ");
    for (const Json& option : part.value("options", Json::array()))
      print_wrapped(plain(option["id"]) + ": " + plain(option["text"]), "     ");
    if (!shown.contains("answers")) continue;
    print_wrapped(words(options, "answer", {{"answer", shown["answers"][id]}}), "   ");
    print_wrapped(plain(shown["solutions"][id]), "   ");
  }
}

ExitStatus answer_each(const Options& options, const std::function<Json(const Fields&)>& answer) {
  options.batch.empty() ? print_result(options, answer(options.fields())) : run_batch(options, answer);
  return Done;
}

}  // namespace

ExitStatus list_command(const Options& options) {
  Library library(options.bank_folder());
  Json listed = Json::array();
  std::vector<std::vector<std::string>> rows;
  ExitStatus status = Done;
  for (const std::string& id : library.bank().ids()) {
    try {
      const std::string& title = library.as_listed(id)->scheme->problem.title.in(options.lang);
      listed.push_back({{"id", id}, {"title", title}});
      rows.push_back({id, for_terminal(title)});
    } catch (const BankError& error) {
      print_note(error.what());
      status = FaultInData;
    }
  }
  options.json ? print(to_line(listed)) : print_table(rows);
  return listed.empty() ? status : Done;
}

ExitStatus show_command(const Options& options) {
  Library library(options.bank_folder());
  const Fields request = options.fields();
  const Variant variant = variant_for(*library.today(request.text("problem")), request);
  Json shown;
  within_budget(variant.problem(), 4 * opening_effort,
                [&] { shown = show_variant(variant, request.flag("solution"), options.lang); });
  options.json ? print(to_line(shown)) : print_variant(options, shown);
  return Done;
}

ExitStatus grade_command(const Options& options) {
  Library library(options.bank_folder());
  std::map<std::string, std::shared_ptr<const Edition>> loaded;
  return answer_each(options, [&](const Fields& request) {
    const std::string id(trim(request.text("problem")));
    if (!loaded.contains(id)) loaded.emplace(id, library.as_listed(id));
    return try_answer(*loaded.at(id), request, options.lang);
  });
}

ExitStatus compare_command(const Options& options) {
  return answer_each(options, [&](const Fields& request) { return try_pair(request, options.lang); });
}

ExitStatus new_command(const Options& options) {
  const std::string id = options.fields().text("problem");
  const auto files = start_problem(options.bank_folder(), id);
  return print_outcome(options, {{"id", id}, {"problem", files[0].string()}, {"rubric", files[1].string()}},
                       "started");
}

ExitStatus check_command(const Options& options) {
  Library library(options.bank_folder());
  const Fields request = options.fields();
  const std::vector<std::string> ids =
      request.has("problem") ? std::vector{request.text("problem")} : library.bank().ids();
  BankCheck check;
  if (!request.has("problem")) check.faults = library.bank().stray_files();
  static_cast<void>(library.bank().syllabus(&check.faults));
  ProgressLine progress;
  for (std::size_t done = 0; const std::string& id : ids) {
    check_problem(library, id, check);
    progress.show(++done, ids.size());
  }
  const auto faults = std::ranges::count(check.faults, false, &Fault::warning);
  if (options.json) {
    Json listed = Json::array();
    for (const Fault& fault : check.faults)
      fault.warning && !request.flag("warnings") ? print_note(render(fault))
                                                 : listed.push_back(to_json(fault));
    print(to_line(listed));
  } else {
    std::vector<std::vector<std::string>> rows;
    for (const auto& [id, variants, more] : check.passed)
      rows.push_back(
          {"ok", id, fmt::format("{}{} variant{}", variants, more ? "+" : "", variants == 1 ? "" : "s")});
    print_table(rows);
    for (const Fault& fault : check.faults) print(render(fault));
    const auto warnings = std::ssize(check.faults) - faults;
    print(
        fmt::format("{} of {} problems pass; {} fault{}{}", check.passed.size(), ids.size(), faults,
                    faults == 1 ? "" : "s",
                    warnings == 0 ? "" : fmt::format(", {} warning{}", warnings, warnings == 1 ? "" : "s")));
  }
  return faults == 0 ? Done : FaultInData;
}

}  // namespace misstep
