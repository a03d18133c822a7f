#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "report/class_report.hpp"
#include "teaching/assigning.hpp"
#include "teaching/reflections.hpp"

namespace misstep {
namespace {

constexpr std::size_t mistakes_shown = 10;
constexpr std::size_t ideas_shown = 3;

void print_scores(const Options& options, const ClassReport& report) {
  std::vector<std::vector<std::string>> rows{{words(options, "student"), "", words(options, "total")}};
  for (const ProblemRow& problem : report.problems) rows[0].push_back(problem.id);
  for (const StudentRow& student : report.students) {
    rows.push_back({student.id, student.name, student.begun ? percent(student.score) : "-"});
    const std::map scores(student.problems.begin(), student.problems.end());
    for (const ProblemRow& problem : report.problems)
      rows.back().push_back(student.pending && student.pending->contains(problem.id)
                                ? say({"student.state-pending"}, options.lang)
                            : scores.contains(problem.id) ? percent(scores.at(problem.id))
                                                          : "-");
  }
  print_table(rows);
}

template <class Row>
void print_commonest(const std::string& heading, const std::vector<Row>& rows, std::size_t most) {
  if (!rows.empty()) print("\n" + heading);
  for (const Row& row : std::span(rows).first(std::min(most, rows.size()))) {
    std::string where;
    if constexpr (requires { row.problem; }) where = fmt::format(" ({}: {})", row.problem, row.id);
    print(fmt::format("{:>4}  {}{}", row.students, for_terminal(row.name), where));
    print_wrapped(plain_text(row.who), "      ");
  }
}

void print_outcomes(const Options& options, const std::vector<OutcomeRow>& outcomes) {
  if (!outcomes.empty()) print("\n" + words(options, "outcomes"));
  for (const OutcomeRow& row : std::span(outcomes).first(std::min(mistakes_shown, outcomes.size()))) {
    print("  " + for_terminal(row.name));
    print("      " + words(options, "outcome", texts_of<Outcomes>(row)));
    if (row.followed_up.made > 0)
      print("      " + words(options, "outcome-followed-up", texts_of(row.followed_up)));
  }
}

void print_report(const Options& options, const ClassReport& report) {
  print(words(options, "report-head",
              {{"class", report.class_},
               {"students", std::to_string(report.students.size())},
               {"attempts", std::to_string(report.attempts)}}));
  print_commonest(words(options, "reteach"), report.held, ideas_shown);
  if (!report.stuck.empty()) print("\n" + words(options, "stuck"));
  std::vector<std::vector<std::string>> stuck;
  for (const StuckRow& row : report.stuck)
    stuck.push_back({"    ", row.student, row.problem, row.part, row.mistake.value_or("")});
  print_table(stuck);
  if (!report.not_started.empty()) print("\n" + words(options, "not-started"));
  print_wrapped(plain_text(report.not_started), "      ");
  print();
  print_scores(options, report);
  print_commonest(words(options, "commonest"), report.mistakes, mistakes_shown);
  print_outcomes(options, report.outcomes);
  if (report.mistakes.empty()) print("\n" + words(options, "no-mistakes"));
}

}  // namespace

ExitStatus report_command(const Options& options) {
  Workplace place(options);
  // A database that has no class yet has an empty report.
  const bool is_empty = !options.fields().has("class") && all_classes(place.db).empty();
  const Class group = is_empty ? Class{.code = default_class} : place.staff().group;
  const Id assignment = options.fields().whole("assignment", 1, max_id, 0);
  const Selection selection{assignment != 0 ? assignment_numbered(place.db, group, assignment).id : 0};
  const ClassReport report = class_report({place.context(), group, selection}, options.lang);
  options.json ? print(to_json(report)) : print_report(options, report);
  return Done;
}

ExitStatus reflections_command(const Options& options) {
  Workplace place(options);
  const std::vector<ReflectionRow> rows =
      reflections_view({place.context(), place.staff().group}, {options.lang, false});
  if (options.json || rows.empty()) return print_rows(options, rows);
  for (const ReflectionRow& row : rows) {
    print_wrapped(fmt::format("{}: {}", row.title, row.ask));
    for (const Sentence& sentence : row.sentences)
      print_wrapped(sentence.student + "  " + sentence.text, "  ");
    print();
  }
  return Done;
}

ExitStatus feedback_command(const Options& options) {
  Workplace place(options);
  const Fields request = options.fields();
  const std::vector<FeedbackRow> rows = feedback_counts(
      place.context(), request.has("class") ? std::vector{place.staff().group} : all_classes(place.db),
      request.has("problem") ? place.library.last_good(place.db, request.text("problem"))->source.id : "",
      options.lang);
  if (options.json || rows.empty()) return print_rows(options, rows);
  for (const FeedbackRow& row : rows) {
    print(words(options, "feedback-row", texts_of(row)));
    for (const HintRow& hint : row.hints)
      print("    " + words(options, contains(row.weak_hints, hint.level) ? "weak-hint-row" : "hint-row",
                           texts_of(hint)));
  }
  return Done;
}

}  // namespace misstep
