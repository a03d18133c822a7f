#include "course/authoring.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "course/desk_view.hpp"
#include "course/files.hpp"
#include "course/secrets.hpp"
#include "course/trial.hpp"
#include "grading/cost.hpp"
#include "grading/grade.hpp"
#include "grading/key.hpp"
#include "grading/posing.hpp"
#include "math/data_files.hpp"
#include "math/formula_parser.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"
#include "math/strings.hpp"
#include "report/mistake_tally.hpp"
#include "store/refusal.hpp"
#include "tutor/solution.hpp"

namespace misstep {
namespace {

namespace fs = std::filesystem;

Json steps_view(const Variant& variant) {
  Json steps = Json::array();
  const Problem& problem = variant.problem();
  for (const Step& step : problem.steps) {
    if (!is_formula_name(step.name)) continue;
    const bool is_given = &step - problem.steps.data() < std::ssize(problem.given);
    const bool is_function = !step.parameters.empty();
    steps.push_back({{"name", is_function ? fmt::format("{}({})", step.name, fmt::join(step.parameters, ", "))
                                          : step.name},
                     {"formula", is_given ? "" : to_formula(step.formula)},
                     {"value", is_function ? to_text(written_out(step.formula, variant.scope()))
                                           : format_number(evaluate(step.formula, variant.scope()))}});
  }
  return steps;
}

Json mistake_view(const Variant& variant, const Question& part, const Mistake& mistake,
                  const std::string& answer, const Voice& voice) {
  Json hints = Json::array();
  for (const Hint* hint : hints_for(mistake, part.id)) {
    const Wording words = word_hint(*hint, variant, {.read_as = answer, .mistakes = {mistake.id}});
    hints.push_back(
        voice(hint->question ? join(words, show_answer(variant, *hint->question), " → ") : words));
  }
  return {{"name", name_of(mistake).in(voice.lang)}, {"answer", answer}, {"hints", hints}};
}

Json part_preview(const Variant& variant, const Question& part, const Voice& voice) {
  Json mistakes = Json::array();
  for (const Mistake* mistake : variant.scheme->mistakes_in(part))
    mistakes.push_back(mistake_view(variant, part, *mistake, write_answer(variant, part, {mistake}), voice));
  Json options = Json::array();
  for (const Option& option : part.options) {
    options.push_back({{"id", option.id}, {"text", voice(fill(option.text, variant.scope()))}});
    if (const Mistake* mistake = variant.problem().find_mistake(option.mistake)) {
      mistakes.push_back(mistake_view(variant, part, *mistake, option.id, voice));
    } else if (!option.hint.empty()) {
      mistakes.push_back(
          {{"name", ""}, {"answer", option.id}, {"hints", {voice(fill(option.hint, variant.scope()))}}});
    }
  }
  return {{"id", part.id},
          {"ask", voice(pose(variant, part.ask))},
          {"options", options},
          {"answer", voice(show_answer(variant, part))},
          {"working", voice(worked_solution(variant, part))},
          {"mistakes", mistakes}};
}

Json variant_preview(const Variant& variant, const Fields& request, const Voice& voice) {
  const Problem& problem = variant.problem();
  Json parts = Json::array();
  for (const Question& part : problem.parts) parts.push_back(part_preview(variant, part, voice));
  return {{"title", voice(problem.title)},
          {"background", voice(pose(variant, problem.background))},
          {"statement", voice(pose(variant, problem.statement))},
          {"steps", steps_view(variant)},
          {"parts", parts},
          {"figures", figures_view(variant, full_sight(problem), request, voice)}};
}

}  // namespace

std::vector<fs::path> start_problem(const fs::path& bank, const std::string& name) {
  const auto fits = [](char c) {
    return is_letter(c) || is_digit(c) || c == '-' || c == '_' || !is_ascii(c);
  };
  const std::string id = read_code(name);
  if (!std::ranges::all_of(id, fits) || id == "misconceptions")
    refuse_field("problem", "letters, digits and \"-\", and not \"misconceptions\"");
  const std::vector<fs::path> files{bank / "problems" / (id + ".yaml"), bank / "rubrics" / (id + ".yaml")};
  for (const fs::path& file : files) {
    if (fs::exists(file) || fs::exists(fs::path(file).replace_extension(".yml")))
      throw Refusal(Refusal::NotNow, "file-exists", {{"file", file.string()}});
  }
  for (const std::string kind : {"problem", "rubric"}) {
    fs::create_directories(bank / (kind + 's'));
    write_bytes(bank / (kind + 's') / (id + ".yaml"), data_files().at("starter/" + kind + ".yaml"));
    const std::string schema = "schemas/" + kind + ".json";
    fs::create_directories(bank / "data" / "schemas");
    if (!fs::exists(bank / "data" / schema)) write_bytes(bank / "data" / schema, data_files().at(schema));
  }
  return files;
}

Json bank_view(Library& library, const Voice& voice) {
  const auto contents = library.contents();
  Json listed = Json::array();
  for (const std::string& id : contents->ids) {
    const std::vector<Chapter>& chapters = contents->syllabus.chapters;
    const auto chapter =
        std::ranges::find_if(chapters, [&](const Chapter& each) { return contains(each.problems, id); });
    Json& row = listed.emplace_back(
        Json{{"id", id}, {"chapter", chapter != chapters.end() ? voice(chapter->title) : ""}});
    try {
      row["title"] = voice(library.as_listed(id)->scheme->problem.title);
    } catch (const BankError&) {
      row["title"] = "";
    }
  }
  return listed;
}

Json preview(Library& library, const Fields& request, const Voice& voice) {
  const std::string id = request.text("problem");
  Json view{{"stamp", ""}, {"faults", Json::array()}};
  BankCheck check;
  try {
    const ProblemSource source = library.bank().source(id);
    view["stamp"] = digest_of(source.problem.text, source.rubric.text);
    if (view["stamp"] == request.text("stamp", "")) return {{"stamp", view["stamp"]}};
    check_problem(library, id, check);
    const Variant variant = variant_for(*library.today(id), request);
    within_budget(variant.problem(), 4 * opening_effort,
                  [&] { view["variant"] = variant_preview(variant, request, voice); });
  } catch (const BankError& error) {
    if (check.faults.empty()) check.faults = error.faults;
  }
  for (const Fault& fault : check.faults) view["faults"].push_back(to_json(fault));
  return view;
}

}  // namespace misstep
