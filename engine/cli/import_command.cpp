#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "importing/into_folder.hpp"
#include "io/fields.hpp"

namespace misstep {

ExitStatus import_command(const Options& options) {
  if (options.bank.empty()) throw Refusal(Refusal::BadInput, "needs-field", {{"field", "--bank"}});
  if (!options.request.contains("files"))
    throw Refusal(Refusal::BadInput, "needs-field", {{"field", "files"}});
  importing::Sources sources;
  for (const std::string& path : options.request.at("files").get<std::vector<std::string>>())
    sources.add_path(path);
  ProgressLine progress;
  const importing::ImportReport report =
      importing::import_into_folder(sources, options.bank, options.lang,
                                    [&](std::size_t done, std::size_t total) { progress.show(done, total); });
  if (options.json) return print_outcome(options, report);
  for (const auto& [id, name, notes] : report.imported) {
    print(printable("+ " + id));
    for (const std::string& note : notes) print_wrapped(note, "    ");
  }
  for (const auto& [name, reason] : report.skipped) {
    print(printable("- " + name));
    print_wrapped(printable(reason), "    ");
  }
  print(words(options, "imported",
              {{"imported", std::to_string(report.imported.size())},
               {"skipped", std::to_string(report.skipped.size())}}));
  return Done;
}

}  // namespace misstep
