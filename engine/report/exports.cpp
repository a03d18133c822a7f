#include "report/exports.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <regex>

#include "bank/catalogue.hpp"
#include "report/clock.hpp"
#include "report/sheets.hpp"
#include "store/reviews.hpp"

namespace misstep {
namespace {

constexpr double full_marks = 100;
constexpr const char* csv_type = "text/csv; charset=utf-8";
constexpr const char* xlsx_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// A gradebook's column. A student who has not begun has no grade in it, which is not a zero.
struct Column {
  std::string title;
  std::function<std::optional<double>(const Record&)> score;
};

std::vector<Column> problem_columns(const ClassRecord& all, Lang lang) {
  std::map<std::string, const Problem*> problems;
  for (const Record& record : all.records) {
    for (const Work& work : record.works) problems[work.problem->id] = work.problem;
  }
  std::vector<Column> columns;
  for (const auto& entry : problems) {
    columns.push_back({for_terminal(entry.second->title.in(lang)), [id = entry.first](const Record& record) {
                         const Work* work = record.best_work(id);
                         return work != nullptr ? std::optional(work->standing.score()) : std::nullopt;
                       }});
  }
  return columns;
}

/// The assignments or, in a class that has none, the problems.
std::vector<Column> grade_columns(const ClassRecord& all, Lang lang) {
  std::vector<Column> columns;
  for (const Assignment& assignment : all.assignments) {
    // Canvas and Moodle match a column by its title.
    const bool taken = std::ranges::find(columns, assignment.title, &Column::title) != columns.end();
    columns.push_back({taken ? fmt::format("{} ({})", assignment.title, assignment.id) : assignment.title,
                       [&assignment](const Record& record) {
                         return record.has_begun(assignment) ? std::optional(record.score_in(assignment))
                                                             : std::nullopt;
                       }});
  }
  return columns.empty() ? problem_columns(all, lang) : columns;
}

double to_hundredths(double value) { return std::round(100 * value) / 100; }

Sheet grade_sheet(const ClassRecord& all, const std::vector<Column>& columns, std::vector<Cell> header,
                  const std::function<std::vector<Cell>(const Student&)>& identity) {
  for (const Column& column : columns) header.emplace_back(column.title);
  Sheet sheet{"", {header}};
  for (const Record& record : all.records) {
    std::vector<Cell>& row = sheet.rows.emplace_back(identity(record.student));
    for (const Column& column : columns) {
      const std::optional<double> score = column.score(record);
      row.push_back(score ? Cell(to_hundredths(full_marks * *score)) : Cell(""));
    }
  }
  return sheet;
}

Sheet totalled_sheet(const ClassRecord& all, const std::vector<Column>& columns, const char* name,
                     Lang lang) {
  const auto word = [lang](const std::string& key) { return say({"teacher." + key}, lang); };
  Sheet sheet =
      grade_sheet(all, columns, {say({"student.student-id"}, lang), word("name")},
                  [](const Student& student) { return std::vector<Cell>{student.code, student.name}; });
  sheet.name = word(name);
  if (columns.empty()) return sheet;
  sheet.rows[0].emplace_back(
      fmt::format("{} (/{})", word("total"), full_marks * static_cast<double>(columns.size())));
  for (std::vector<Cell>& row : std::span(sheet.rows).subspan(1)) {
    double sum = 0;
    for (const Cell& cell : row) sum += std::holds_alternative<double>(cell) ? std::get<double>(cell) : 0;
    row.emplace_back(RowTotal{2, to_hundredths(sum)});
  }
  return sheet;
}

Sheet canvas_sheet(const ClassRecord& all, Lang lang) {
  std::vector<Column> columns = grade_columns(all, lang);
  // Canvas drops a column that looks like one of its own totals, and says nothing.
  const std::regex reserved("(Final|Current) (Score|Points|Grade)", std::regex::icase);
  for (Column& column : columns) column.title = std::regex_replace(column.title, reserved, "$1-$2");
  Sheet sheet = grade_sheet(all, columns, {"Student", "ID", "SIS User ID", "SIS Login ID", "Section"},
                            [](const Student& student) {
                              return std::vector<Cell>{student.name.empty() ? student.code : student.name,
                                                       student.canvas_id, student.code, "", student.section};
                            });
  std::vector<Cell> possible{"Points Possible", "", "", "", ""};
  possible.resize(sheet.rows[0].size(), full_marks);
  sheet.rows.insert(sheet.rows.begin() + 1, possible);
  return sheet;
}

Sheet moodle_sheet(const ClassRecord& all, Lang lang) {
  return grade_sheet(all, grade_columns(all, lang), {"ID number", "Email address"},
                     [](const Student& student) { return std::vector<Cell>{student.code, student.email}; });
}

Sheet log_sheet(const ClassRecord& all, Lang lang) {
  const Zone zone(all.group.time_zone);
  Sheet sheet{
      "log",
      {{"attempt", "time", "student", "assignment", "problem", "seed", "given", "part", "move", "answer",
        "read_as", "verdict", "score", "repeated", "override", "mistakes", "slip", "feedback", "sure"}}};
  for (const Record& record : all.records) {
    for (const Opening& opening : record.openings) {
      const auto assignment = std::ranges::find(all.assignments, opening.assignment, &Assignment::id);
      for (const Turn& turn : opening.turns) {
        const Result& result = turn.reply.result;
        const bool graded = is_graded(turn.action.move);
        sheet.rows.push_back(
            {static_cast<double>(turn.id), zone.stamp_of(turn.at), record.student.code,
             assignment != all.assignments.end() ? assignment->title : "", opening.problem,
             std::to_string(opening.seed), to_line(opening.given), turn.action.part,
             std::string(name_of(turn.action.move)), turn.action.text, result.read_as,
             std::string(graded ? name_of(result.verdict) : ""), graded ? Cell(result.score) : Cell(""),
             turn.reply.repeated ? "yes" : "", turn.overridden ? Cell(turn.overridden->score) : Cell(""),
             fmt::to_string(fmt::join(result.mistakes, " ")),
             result.slip ? result.slip->step + " = " + result.slip->instead : "", result.feedback.in(lang),
             result.slip || !result.mistakes.empty() ? (result.sure ? "yes" : "no") : ""});
      }
    }
  }
  std::sort(sheet.rows.begin() + 1, sheet.rows.end(),
            [](const auto& a, const auto& b) { return std::get<double>(a[0]) < std::get<double>(b[0]); });
  return sheet;
}

Json turn_record(const Turn& turn, const Zone& zone) {
  const Result& result = turn.reply.result;
  Json kept{{"id", turn.id},
            {"time", zone.stamp_of(turn.at)},
            {"part", turn.action.part},
            {"move", name_of(turn.action.move)},
            {"answer", turn.action.text},
            {"read_as", result.read_as},
            {"verdict", is_graded(turn.action.move) ? Json(name_of(result.verdict)) : Json()},
            {"score", result.score},
            {"mistakes", result.mistakes},
            {"sure", result.sure},
            {"feedback", {{"en", result.feedback.in(Lang::En)}, {"ko", result.feedback.in(Lang::Ko)}}}};
  if (result.slip) kept["slip"] = {{"step", result.slip->step}, {"instead", result.slip->instead}};
  if (turn.overridden)
    kept["override"] = {
        {"score", turn.overridden->score}, {"by", turn.overridden->by}, {"reason", turn.overridden->reason}};
  return kept;
}

}  // namespace

ExportedFile export_class(Database& db, Library& library, const Class& group, const std::string& format,
                          Lang lang) {
  const bool is_log = format == "log" || format == "log-xlsx";
  const ClassRecord all =
      load_class(db, library, group,
                 {.inactive_too = is_log, .feedback = is_log ? Feedback::AsTold : Feedback::Omitted});
  if (format == "log") return {"attempts.csv", csv_type, to_csv(log_sheet(all, lang))};
  if (format == "log-xlsx") return {"attempts.xlsx", xlsx_type, to_xlsx({log_sheet(all, lang)})};
  if (format == "canvas") return {"canvas.csv", csv_type, to_csv(canvas_sheet(all, lang))};
  if (format == "moodle") return {"moodle.csv", csv_type, to_csv(moodle_sheet(all, lang))};
  if (format != "xlsx") throw NotFound("format", format, {"xlsx", "canvas", "moodle", "log", "log-xlsx"});
  std::vector sheets{totalled_sheet(all, grade_columns(all, lang), "grades", lang)};
  if (!all.assignments.empty())
    sheets.push_back(totalled_sheet(all, problem_columns(all, lang), "problems", lang));
  return {"gradebook.xlsx", xlsx_type, to_xlsx(sheets)};
}

Json export_student(Database& db, const Class& group, const Student& student) {
  const Zone zone(group.time_zone);
  Json kept{{"class", group.code},
            {"id", student.code},
            {"name", student.name},
            {"email", student.email},
            {"canvas_id", student.canvas_id},
            {"section", student.section},
            {"active", student.active},
            {"openings", Json::array()},
            {"questions", Json::array()},
            {"extensions", Json::array()}};
  for (const Opening& opening : openings_of(db, student.id, Feedback::AsTold)) {
    Json turns = Json::array();
    for (const Turn& turn : opening.turns) turns.push_back(turn_record(turn, zone));
    kept["openings"].push_back({{"problem", opening.problem},
                                {"assignment", opening.assignment != 0 ? Json(opening.assignment) : Json()},
                                {"seed", opening.seed},
                                {"given", opening.given},
                                {"time", zone.stamp_of(opening.opened_at)},
                                {"attempts", turns}});
  }
  for (const Dispute& dispute : disputes_of_student(db, student.id))
    kept["questions"].push_back(
        {{"attempt", dispute.attempt}, {"text", dispute.text}, {"reply", dispute.reply}});
  for (const Assignment& assignment : assignments_of(db, group.id)) {
    if (assignment.extensions.contains(student.id))
      kept["extensions"].push_back(
          {{"assignment", assignment.title}, {"due", zone.stamp_of(assignment.extensions.at(student.id))}});
  }
  return kept;
}

}  // namespace misstep
