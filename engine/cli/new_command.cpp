#include "authoring/checking.hpp"
#include "authoring/starter.hpp"
#include "authoring/worked_example.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "io/files.hpp"

namespace misstep {
namespace {

struct Started {
  std::string id, problem{}, rubric{};
  std::optional<std::vector<std::string>> doubts{};
  MISSTEP_FIELDS(id, problem, rubric, doubts)
};

}  // namespace

ExitStatus new_command(const Options& options) {
  const Fields request = options.fields();
  Started started{request.text("problem")};
  std::optional<std::pair<std::string, std::string>> texts;
  if (request.has("from")) {
    std::string title = started.id;
    std::ranges::replace(title, '-', ' ');
    const MadeProblem made =
        make_problem(split_example(title, read_bytes(request.text("from"), max_yaml_bytes)), options.lang);
    require_proof(load_edition({started.id,
                                {"problems/" + started.id + ".yaml", made.problem},
                                {"rubrics/" + started.id + ".yaml", made.rubric}})
                      ->scheme);
    texts = {made.problem, made.rubric};
    started.doubts.emplace();
    for (const DoubtView& doubt : made.doubts) started.doubts->push_back(doubt.summary);
    for (const ExampleStep& step : made.steps) {
      if (step.label.empty())
        started.doubts->push_back(say({"example.no-label", {{"text", step.line}}}, options.lang));
    }
  }
  const auto files = start_problem(options.bank_folder(), started.id, texts);
  std::tie(started.problem, started.rubric) = std::pair(files[0].string(), files[1].string());
  for (const std::string& doubt :
       options.json ? std::vector<std::string>() : started.doubts.value_or(std::vector<std::string>()))
    print("? " + doubt);
  return print_outcome(options, started, "started");
}

}  // namespace misstep
