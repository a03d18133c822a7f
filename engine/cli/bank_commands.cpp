#include <fmt/format.h>

#include "authoring/checking.hpp"
#include "authoring/stray_files.hpp"
#include "authoring/trial.hpp"
#include "base/strings.hpp"
#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "grading/cost.hpp"

namespace misstep {
namespace {

void print_variant(const Options& options, const ShownVariant& shown) {
  print(for_terminal(shown.title) + (shown.source.empty() ? "" : " (" + for_terminal(shown.source) + ")"));
  for (const std::string& text : {shown.background, shown.statement}) {
    if (!text.empty()) print_wrapped('\n' + for_terminal(text));
  }
  for (std::size_t i = 0; i < shown.parts.size(); ++i) {
    const ShownPart& part = shown.parts[i];
    print(fmt::format("\n{}. {}{}", i + 1, part.id, part.unit ? " [" + for_terminal(*part.unit) + "]" : ""));
    print_wrapped(for_terminal(part.ask), "   ");
    if (part.start) print_wrapped(for_terminal('$' + *part.start + '$'), "   ");
    for (const OptionView& option : part.options.value_or(std::vector<OptionView>()))
      print_wrapped(option.id + ": " + for_terminal(option.text), "     ");
    if (!shown.answers) continue;
    print_wrapped(words(options, "answer", {{"answer", (*shown.answers)[i].second}}), "   ");
    print_wrapped(for_terminal((*shown.solutions)[i].second), "   ");
  }
}

void print_check(const Options& options, const BankCheck& check, std::size_t problems) {
  const auto counted = [&](const std::string& noun, std::size_t count, bool or_more = false) {
    return words(options, count == 1 ? "one-" + noun : noun + "-count",
                 {{"count", std::to_string(count) + (or_more ? "+" : "")}});
  };
  std::vector<std::vector<std::string>> rows;
  for (const auto& [id, variants, more] : check.passed)
    rows.push_back({words(options, "passes"), id, counted("variant", variants, more)});
  print_table(rows);
  for (const Fault& fault : check.faults) print(render(fault, options.lang));
  const std::size_t warnings = std::ranges::count(check.faults, true, &Fault::warning);
  const std::string found = counted("fault", check.faults.size() - warnings) +
                            (warnings == 0 ? "" : ", " + counted("warning", warnings));
  print(words(options, "check-summary",
              {{"passed", std::to_string(check.passed.size())},
               {"all", std::to_string(problems)},
               {"found", found}}));
}

ExitStatus answer_each(const Options& options, const LineAnswer& answer) {
  options.batch.empty() ? print_result(options, answer(options.fields())) : run_batch(options, answer);
  return Done;
}

}  // namespace

ExitStatus list_command(const Options& options) {
  Library library(options.bank_folder());
  std::vector<ByName<std::string>> listed;
  std::vector<std::vector<std::string>> rows;
  ExitStatus status = Done;
  for (const std::string& id : library.bank().ids()) {
    try {
      const std::string& title = library.as_listed(id)->scheme->problem.title.in(options.lang);
      listed.push_back({{"id", id}, {"title", title}});
      rows.push_back({id, for_terminal(title)});
    } catch (const BankError& error) {
      print_note(render(error.faults, options.lang));
      status = FaultInData;
    }
  }
  options.json ? print(to_json(listed)) : print_table(rows);
  return listed.empty() ? status : Done;
}

ExitStatus show_command(const Options& options) {
  Library library(options.bank_folder());
  const Fields request = options.fields();
  const Variant variant = variant_for(*library.today(request.text("problem")), request);
  ShownVariant shown;
  within_budget(variant.problem(), 4 * opening_effort,
                [&] { shown = show_variant(variant, request.flag("solution"), options.lang); });
  options.json ? print(to_json(shown)) : print_variant(options, shown);
  return Done;
}

ExitStatus grade_command(const Options& options) {
  Library library(options.bank_folder());
  std::map<std::string, std::shared_ptr<const Edition>> loaded;
  return answer_each(options, [&](const Fields& request) {
    const std::string id(trim(request.text("problem")));
    if (!loaded.contains(id)) loaded.emplace(id, library.as_listed(id));
    return result_view(try_answer(*loaded.at(id), request), request.lang(options.lang));
  });
}

ExitStatus compare_command(const Options& options) {
  return answer_each(options, [&](const Fields& request) {
    const Lang lang = request.lang(options.lang);
    return result_view(try_pair(request, lang), lang);
  });
}

ExitStatus working_command(const Options& options) {
  return answer_each(options, [&](const Fields& request) {
    return result_view(try_lines(request), request.lang(options.lang));
  });
}

ExitStatus check_command(const Options& options) {
  Library library(options.bank_folder());
  const Fields request = options.fields();
  const std::vector<std::string> ids =
      request.has("problem") ? std::vector{request.text("problem")} : library.bank().ids();
  BankCheck check;
  check.faults = request.has("problem") ? lost_rubrics(library.bank(), ids[0]) : stray_files(library.bank());
  check_syllabus(library.bank(), check);
  ProgressLine progress;
  for (std::size_t done = 0; const std::string& id : ids) {
    check_problem(library, id, check);
    progress.show(++done, ids.size());
  }
  if (options.json) {
    std::vector<FaultView> listed;
    for (const Fault& fault : check.faults)
      fault.warning && !request.flag("warnings") ? print_note(render(fault, options.lang))
                                                 : listed.push_back(fault_view(fault, options.lang));
    print(to_json(listed));
  } else {
    print_check(options, check, ids.size());
  }
  return std::ranges::all_of(check.faults, &Fault::warning) ? Done : FaultInData;
}

}  // namespace misstep
