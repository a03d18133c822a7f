#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

#include <fstream>
#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "io/files.hpp"
#include "report/exports.hpp"
#include "teaching/adoption.hpp"
#include "teaching/hand_marking.hpp"
#include "teaching/practice_log.hpp"
#include "teaching/regrading.hpp"

namespace misstep {
namespace {

struct FitView {
  Nullable<double> auc;
  double rmse;
  std::size_t rows;
  Features weights;
  MISSTEP_FIELDS(auc, rmse, rows, weights)
};

std::string grading_text(const GradingView& grading) {
  return std::string(trim(fmt::format("{} {}", grading.verdict, plain_text(grading.mistakes))));
}

ExitStatus print_regrade(const Options& options, const RegradeOutcome& outcome) {
  if (options.json) return print_outcome(options, outcome);
  for (const RegradedWork& change : outcome.changes) {
    print(fmt::format("{}  {}  {} → {}", change.student, change.problem, percent(change.before),
                      percent(change.after)));
    for (const RegradedAnswer& answer : change.answers)
      print(fmt::format("    {} {}: {} → {}", answer.part, to_json(answer.answer),
                        grading_text(answer.before), grading_text(answer.after)));
  }
  for (const UnfitWork& unfit : outcome.unfit) print(words(options, "unfit", texts_of(unfit)));
  if (!outcome.spared.empty()) print(words(options, "kept", {{"who", plain_text(outcome.spared)}}));
  return print_outcome(options, outcome, outcome.applied ? "regraded" : "regrade-preview");
}

}  // namespace

ExitStatus discover_command(const Options& options) {
  Workplace place(options);
  const std::vector<DiscoveryView> all = discoveries(place.staff(), options.lang);
  if (options.json) return print_rows(options, all);
  if (all.empty()) print(words(options, "nothing-discovered"));
  for (const DiscoveryView& found : all) {
    print(words(options, "discovered",
                {{"problem", found.problem},
                 {"count", std::to_string(found.students)},
                 {"who", plain_text(found.who)}}));
    for (const auto& [step, instead] : found.instead)
      print("  " + words(options, "instead-of",
                         {{"step", step}, {"instead", instead}, {"rightly", found.rightly.at(step)}}));
    print(words(options, "to-adopt", texts_of(found)) + '\n' + found.rubric);
  }
  return Done;
}

ExitStatus adopt_command(const Options& options) {
  Workplace place(options);
  return print_regrade(options, adopt(place.staff(), options.fields()));
}

ExitStatus regrade_command(const Options& options) {
  Workplace place(options);
  const Fields request = options.fields();
  if (request.flag("undo")) {
    if (request.flag("apply")) refuse_field("undo", "given without --apply");
    undo_regrade(place.staff(), request.text("preview", ""));
    return print_outcome(options);
  }
  return print_regrade(options, regrade(place.staff(), {request.flag("apply"), request.flag("may_lower"),
                                                        request.text("problem", ""),
                                                        request.text("preview", ""), options.lang}));
}

ExitStatus override_command(const Options& options) {
  Workplace place(options);
  override_attempt(place.staff(), options.fields().whole("attempt", 1, max_id), options.fields());
  return print_outcome(options);
}

ExitStatus mark_command(const Options& options) {
  Workplace place(options);
  mark_part(place.staff(), options.fields());
  return print_outcome(options);
}

ExitStatus export_command(const Options& options) {
  Workplace place(options);
  const Fields request = options.fields();
  const std::string file = request.text("file", "-");
  if (!request.has("format") && !lower(file).ends_with(".xlsx"))
    refuse_field("--format", "given: xlsx, canvas, moodle, log, log-xlsx or counts");
  const ExportedFile exported =
      export_class(place.context(), place.staff().group, lower(request.text("format", "xlsx")), options.lang);
  std::ifstream bytes(exported.bytes->path(), std::ios::binary);
  const bool is_terminal = isatty(STDOUT_FILENO) != 0;
  if (file == "-" && !(is_terminal && exported.name.ends_with(".xlsx"))) {
    for (std::string line; std::getline(bytes, line);)
      std::cout << (is_terminal ? printable(line) : line) << (bytes.eof() ? "" : "\n");
    return Done;
  }
  const std::string name = file == "-" ? exported.name : file;
  std::error_code absent;
  if (std::filesystem::equivalent(name, options.database_file(), absent))
    refuse_field("file", "another file than the database");
  if (lower(name).ends_with(exported.name.ends_with(".xlsx") ? ".csv" : ".xlsx"))
    refuse_field("file", "named like " + exported.name);
  if (std::filesystem::is_regular_file(std::filesystem::symlink_status(name, absent)) &&
      !request.flag("replace"))
    throw Refusal(Refusal::BadInput, "needs-replace", {{"file", name}});
  write_bytes(name, bytes);
  return print_outcome(options, {{"file", name}}, "wrote");
}

ExitStatus mastery_fit_command(const Options& options) {
  const Fields request = options.fields();
  const auto read_log = [&](const char* key) {
    return read_practice_log(read_bytes(request.text(key)), request.text("encoding", "UTF-8"));
  };
  std::optional<Workplace> place;
  if (!request.has("log") || request.flag("apply")) place.emplace(options);
  const std::vector<Observation> log =
      request.has("log") ? read_log("log") : practice_log_of({place->context(), place->staff().group});
  const MasteryModel model = fit_mastery(log);
  const Accuracy accuracy = measure_mastery(model, request.has("test") ? read_log("test") : log);
  if (request.flag("apply")) {
    Staff staff = place->staff();
    staff.group.mastery_weights = mastery_weights_text(model);
    staff.change("mastery", "", "", [&] { save(place->db, staff.group); });
  }
  return print_outcome(
      options,
      FitView{nullable(accuracy.auc.has_value(), round_to_digits(accuracy.auc.value_or(0), 6)),
              round_to_digits(accuracy.rmse, 6), log.size(), model.weights},
      request.has("test") ? "fitted" : "fitted-alone");
}

}  // namespace misstep
