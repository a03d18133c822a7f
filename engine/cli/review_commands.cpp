#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "course/adoption.hpp"
#include "course/files.hpp"
#include "course/practice_log.hpp"
#include "course/regrading.hpp"
#include "course/review.hpp"
#include "math/strings.hpp"
#include "report/exports.hpp"
#include "store/refusal.hpp"

namespace misstep {
namespace {

std::string grading_text(const Json& grading) {
  return std::string(trim(grading.value("verdict", "") + ' ' + plain_text(grading["mistakes"])));
}

void print_regrade(const Options& options, const Json& outcome) {
  for (const Json& change : outcome["changes"]) {
    print(fmt::format("{}  {}  {} → {}", change.value("student", ""), change.value("problem", ""),
                      percent(change["before"]), percent(change["after"])));
    for (const Json& answer : change["answers"]) {
      print(fmt::format("    {} {}: {} → {}", answer.value("part", ""), to_line(answer["answer"]),
                        grading_text(answer["before"]), grading_text(answer["after"])));
    }
  }
  for (const Json& unfit : outcome["unfit"])
    print(words(options, "unfit",
                {{"student", unfit["student"]}, {"problem", unfit["problem"]}, {"why", unfit["why"]}}));
  if (outcome["kept"] > 0) print(words(options, "kept", {{"who", plain_text(outcome["spared"])}}));
  print(words(options, outcome["applied"] == true ? "regraded" : "regrade-preview",
              {{"changed", outcome["changed"].dump()}, {"preview", outcome["preview"]}}));
}

}  // namespace

ExitStatus discover_command(const Options& options) {
  Workplace place(options);
  const Json found = discoveries(place.office(), options.lang);
  if (options.json || found.empty()) return print_outcome(options, found, "nothing-discovered");
  for (const Json& discovery : found) {
    print(words(options, "discovered",
                {{"problem", discovery["problem"]},
                 {"count", discovery["students"].dump()},
                 {"who", plain_text(discovery["who"])}}));
    for (const auto& step : discovery["instead"].items()) {
      print("  " + words(options, "instead-of",
                         {{"step", step.key()},
                          {"instead", step.value()},
                          {"rightly", discovery["rightly"][step.key()]}}));
    }
    print(words(options, "to-adopt", {{"problem", discovery["problem"]}, {"id", discovery["id"]}}) + '\n' +
          discovery.value("rubric", ""));
  }
  return Done;
}

ExitStatus adopt_command(const Options& options) {
  Workplace place(options);
  const Json outcome = diagnose_anew(place.office(), write_into_rubric(place.office(), options.fields()));
  options.json ? print(to_line(outcome)) : print_regrade(options, outcome);
  return Done;
}

ExitStatus regrade_command(const Options& options) {
  Workplace place(options);
  const Fields request = options.fields();
  if (request.flag("undo")) {
    if (request.flag("apply")) refuse_field("undo", "given without --apply");
    undo_regrade(place.office(), request.text("preview", ""));
    return print_outcome(options);
  }
  const Json outcome =
      regrade(place.office(), {request.flag("apply"), request.flag("may_lower"), request.text("problem", ""),
                               request.text("preview", ""), options.lang});
  options.json ? print(to_line(outcome)) : print_regrade(options, outcome);
  return Done;
}

ExitStatus override_command(const Options& options) {
  Workplace place(options);
  override_attempt(place.office(), options.fields().whole("attempt", 1, max_id), options.fields());
  return print_outcome(options);
}

ExitStatus export_command(const Options& options) {
  Workplace place(options);
  const Fields request = options.fields();
  const std::string file = request.text("file", "-");
  if (!request.has("format") && !lower(file).ends_with(".xlsx"))
    refuse_field("--format", "given: xlsx, canvas, moodle, log or log-xlsx");
  const ExportedFile exported = export_class(place.db, place.library, place.office().group,
                                             lower(request.text("format", "xlsx")), options.lang);
  const bool is_terminal = isatty(STDOUT_FILENO) != 0;
  if (file == "-" && !(is_terminal && exported.name.ends_with(".xlsx"))) {
    std::cout << (is_terminal ? printable(exported.bytes) : exported.bytes);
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
  write_bytes(name, exported.bytes);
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
      request.has("log") ? read_log("log")
                         : practice_log_of(load_class(place->db, place->library, place->office().group));
  const MasteryModel model = fit_mastery(log);
  const Accuracy accuracy = measure_mastery(model, request.has("test") ? read_log("test") : log);
  if (request.flag("apply")) {
    Office office = place->office();
    office.group.mastery_weights = mastery_weights_text(model);
    office.change("mastery", "", "", [&] { save(place->db, office.group); });
  }
  return print_outcome(options,
                       {{"auc", accuracy.auc ? Json(round_to_digits(*accuracy.auc, 6)) : Json()},
                        {"rmse", round_to_digits(accuracy.rmse, 6)},
                        {"rows", log.size()},
                        {"weights", model.weights}},
                       request.has("test") ? "fitted" : "fitted-alone");
}

}  // namespace misstep
