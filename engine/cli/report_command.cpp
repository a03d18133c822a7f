#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "course/assigning.hpp"
#include "report/class_report.hpp"
#include "report/clock.hpp"

namespace misstep {
namespace {

constexpr std::size_t mistakes_shown = 10;
constexpr std::size_t ideas_shown = 3;

void print_scores(const Options& options, const Json& report) {
  std::vector<std::vector<std::string>> rows{{words(options, "student"), "", words(options, "total")}};
  for (const Json& problem : report["problems"]) rows[0].push_back(problem["id"]);
  for (const Json& student : report["students"]) {
    auto& row = rows.emplace_back(
        std::vector<std::string>{student["id"], student["name"], percent(student["score"])});
    for (const Json& problem : report["problems"]) {
      const auto score = student["problems"].find(problem["id"].get<std::string>());
      row.push_back(score != student["problems"].end() ? percent(*score) : "-");
    }
  }
  print_table(rows);
}

void print_commonest(const std::string& heading, const Json& rows, std::size_t most) {
  if (!rows.empty()) print("\n" + heading);
  for (std::size_t i = 0; i < std::min(most, rows.size()); ++i) {
    const Json& row = rows[i];
    const std::string where = row.contains("problem")
                                  ? fmt::format(" ({}: {})", row.value("problem", ""), row.value("id", ""))
                                  : "";
    print(fmt::format("{:>4}  {}{}", row.value("students", 0), for_terminal(row.value("name", "")), where));
    print_wrapped(plain_text(row["who"]), "      ");
  }
}

void print_report(const Options& options, const Json& report) {
  print(words(options, "report-head",
              {{"class", report["class"]},
               {"students", std::to_string(report["students"].size())},
               {"attempts", report["attempts"].dump()}}));
  print_commonest(words(options, "reteach"), report["held"], ideas_shown);
  if (!report["stuck"].empty()) print("\n" + words(options, "stuck"));
  std::vector<std::vector<std::string>> stuck;
  for (const Json& row : report["stuck"])
    stuck.push_back({"    ", row["student"], row["problem"], row["part"],
                     row["mistake"].is_null() ? "" : row["mistake"]});
  print_table(stuck);
  if (!report["not_started"].empty()) print("\n" + words(options, "not-started"));
  print_wrapped(plain_text(report["not_started"]), "      ");
  print();
  print_scores(options, report);
  print_commonest(words(options, "commonest"), report["mistakes"], mistakes_shown);
  if (report["mistakes"].empty()) print("\n" + words(options, "no-mistakes"));
}

}  // namespace

ExitStatus report_command(const Options& options) {
  Workplace place(options);
  // A database that has no class yet has an empty report.
  const bool is_empty = !options.fields().has("class") && all_classes(place.db).empty();
  const Class group = is_empty ? Class{.code = default_class} : place.office().group;
  const Id assignment = options.fields().whole("assignment", 1, max_id, 0);
  const Selection selection{assignment != 0 ? assignment_numbered(place.db, group, assignment).id : 0};
  const Json report = class_report(load_class(place.db, place.library, group, selection), place.library,
                                   place.db, time_now(), options.lang);
  options.json ? print(to_line(report)) : print_report(options, report);
  return Done;
}

}  // namespace misstep
