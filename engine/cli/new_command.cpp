#include "authoring/starter.hpp"
#include "authoring/worked_example.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "io/files.hpp"
#include "tutor/proof.hpp"

namespace misstep {
namespace {

struct Started {
  std::string id, problem{}, rubric{};
  std::optional<std::vector<std::string>> doubts{};
  MISSTEP_FIELDS(id, problem, rubric, doubts)
};

/// Throws BankError, so that nothing is written that would fail its check.
void require_proof(const std::string& id, const MadeProblem& made) {
  std::vector<Fault> faults =
      prove(load_edition(
                {id, {"problems/" + id + ".yaml", made.problem}, {"rubrics/" + id + ".yaml", made.rubric}})
                ->scheme)
          .faults;
  std::erase_if(faults, std::mem_fn(&Fault::warning));
  if (!faults.empty()) throw BankError(faults);
}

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
    require_proof(started.id, made);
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
