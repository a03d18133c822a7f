#include "report/exports.hpp"

#include <fmt/format.h>

#include <regex>

#include "base/catalogue.hpp"
#include "io/clock.hpp"
#include "io/json.hpp"
#include "report/gradebook.hpp"
#include "report/mistake_tally.hpp"
#include "report/sheets.hpp"

namespace misstep {
namespace {

constexpr double full_marks = 100;

struct Column {
  std::string title;
  std::function<std::optional<double>(const Grades&)> score;
};

bool is_pending(const Grades& grades, const std::string& problem) { return grades.pending.contains(problem); }
bool is_pending(const Grades& /*grades*/, Id /*assignment*/) { return false; }

template <class Key>
Column column_of(std::string title, std::map<Key, double> Grades::* scores, const Key& key) {
  return {std::move(title), [=](const Grades& grades) {
            const bool is_known = (grades.*scores).contains(key) && !is_pending(grades, key);
            return is_known ? std::optional((grades.*scores).at(key)) : std::nullopt;
          }};
}

std::vector<Column> problem_columns(const Gradebook& book, Lang lang) {
  std::vector<Column> columns;
  for (const auto& [id, scheme] : book.begun)
    columns.push_back(column_of(for_terminal(scheme->problem.title.in(lang)), &Grades::problems, id));
  return columns;
}

std::vector<Column> assignment_columns(std::span<const Assignment> assignments) {
  std::vector<Column> columns;
  for (const Assignment& assignment : assignments) {
    // Canvas and Moodle match a column by its title.
    const bool taken = std::ranges::find(columns, assignment.title, &Column::title) != columns.end();
    columns.push_back(
        column_of(taken ? fmt::format("{} ({})", assignment.title, assignment.id) : assignment.title,
                  &Grades::assignments, assignment.id));
  }
  return columns;
}

double to_hundredths(double value) { return std::round(100 * value) / 100; }

Sheet grade_sheet(const Gradebook& book, const std::vector<Column>& columns, Cells header,
                  const std::function<Cells(const Student&)>& identity) {
  for (const Column& column : columns) header.emplace_back(column.title);
  Sheet sheet{"", {header}};
  for (const Grades& grades : book.rows) {
    Cells& row = sheet.rows.emplace_back(identity(grades.student));
    for (const Column& column : columns) {
      const std::optional<double> score = column.score(grades);
      row.push_back(score ? Cell(to_hundredths(full_marks * *score)) : Cell(""));
    }
  }
  return sheet;
}

Sheet totalled_sheet(const Gradebook& book, std::vector<Column> columns, const char* name, Lang lang) {
  const auto word = [lang](const std::string& key) { return say({"teacher." + key}, lang); };
  if (!columns.empty())
    columns.push_back({word("total") + " (/100)", [&book](const Grades& grades) {
                         return grades.pending.empty() ? book.total(grades) : std::nullopt;
                       }});
  Sheet sheet = grade_sheet(book, columns, {say({"student.student-id"}, lang), word("name")},
                            [](const Student& student) { return Cells{student.code, student.name}; });
  sheet.name = word(name);
  return sheet;
}

/// Canvas drops a column that looks like one of its own, and takes "(2)" for one of its assignments' numbers.
std::string title_for_canvas(const std::string& title) {
  static const std::regex total("(Final|Current|Override) (Score|Points|Grade|Status)", std::regex::icase);
  static const std::regex own(
      "^(Student|ID|SIS User ID|SIS Login ID|Integration ID|Root Account|Section|Notes)$", std::regex::icase);
  static const std::regex number(R"(\((\d+)\))");
  return std::regex_replace(std::regex_replace(std::regex_replace(title, total, "$1-$2"), own, "[$1]"),
                            number, "[$1]");
}

Sheet canvas_sheet(const Gradebook& book, std::vector<Column> columns) {
  for (Column& column : columns) column.title = title_for_canvas(column.title);
  Sheet sheet = grade_sheet(
      book, columns, {"Student", "ID", "SIS User ID", "SIS Login ID", "Section"}, [](const Student& student) {
        const std::string login =
            student.login.empty() && contains(student.code, '@') ? student.code : student.login;
        return Cells{student.name.empty() ? student.code : student.name, student.canvas_id,
                     student.code == login ? "" : student.code, login, student.section};
      });
  Cells possible{"Points Possible", "", "", "", ""};
  possible.resize(sheet.rows[0].size(), full_marks);
  sheet.rows.insert(sheet.rows.begin() + 1, possible);
  return sheet;
}

Sheet moodle_sheet(const Gradebook& book, const std::vector<Column>& columns) {
  return grade_sheet(book, columns, {"ID number", "Email address"},
                     [](const Student& student) { return Cells{student.code, student.email}; });
}

Sheet log_sheet(const ClassRecord& all, Lang lang) {
  const auto rows = [&all, lang](const RowSink& write) {
    const Zone zone(all.group.time_zone);
    std::map<Id, std::string> codes;
    for (const Student& student : students_of(all.context.db, all.group.id)) codes[student.id] = student.code;
    visit_log(all.context, all.group.id, [&](const Opening& opening, const Turn& turn) {
      const auto assignment = std::ranges::find(all.assignments, opening.assignment, &Assignment::id);
      const Result& result = turn.reply.result;
      const bool graded = is_graded(turn.action.move);
      write({static_cast<double>(turn.id),
             zone.stamp_of(turn.at),
             codes[opening.student],
             assignment != all.assignments.end() ? assignment->title : "",
             opening.problem,
             std::to_string(opening.seed),
             to_json(opening.given),
             turn.action.part,
             std::string(name_of(turn.action.move)),
             turn.action.text,
             result.read_as,
             std::string(graded ? name_of(result.verdict) : ""),
             graded ? Cell(result.score) : Cell(""),
             turn.reply.repeated ? "yes" : "",
             turn.overridden ? Cell(turn.overridden->score) : Cell(""),
             fmt::to_string(fmt::join(result.mistakes, " ")),
             result.slip ? result.slip->described() : "",
             result.feedback.in(lang),
             result.slip || !result.mistakes.empty() ? (result.sure ? "yes" : "no") : "",
             fmt::to_string(fmt::join(turn.action.working, "\n")),
             result.wrong_line > 0 ? Cell(static_cast<double>(result.wrong_line)) : Cell("")});
    });
  };
  return {"log",
          {{"attempt",  "time",     "student", "assignment", "problem", "seed",    "given",
            "part",     "move",     "answer",  "read_as",    "verdict", "score",   "repeated",
            "override", "mistakes", "slip",    "feedback",   "sure",    "working", "wrong_line"}},
          rows};
}

/// One count of students in each row, and nothing that names a student or the class.
Sheet counts_sheet(const ClassRecord& all) {
  MistakeTally tally(all, Lang::En);
  for (const Student& student : all.students) tally.add(all.record_of(student));
  Sheet sheet{"counts", {{"problem", "mistake", "measure", "students"}}};
  const auto add = [&](const auto& row, const std::string& measure, std::size_t count) {
    sheet.rows.push_back({row.problem, row.id, measure, static_cast<double>(count)});
  };
  add(Idea{}, "enrolled", all.students.size());
  for (const OutcomeRow& row : tally.outcomes()) {
    for_each_field<Outcomes>(
        row, [&](std::string_view name, std::size_t count) { add(row, std::string(name), count); });
    if (row.followed_up.made == 0) continue;
    for_each_field(row.followed_up, [&](std::string_view name, std::size_t count) {
      add(row, fmt::format("followed_up_{}", name), count);
    });
  }
  for (const FeedbackRow& row : tally.feedback().rows()) {
    add(row, "told", row.told);
    add(row, "denied", row.denied);
    add(row, "borne_out", row.borne_out);
    for (const HintRow& hint : row.hints) {
      add(row, fmt::format("hint_{}_shown", hint.level), hint.shown);
      add(row, fmt::format("hint_{}_right_after", hint.level), hint.right_after);
    }
  }
  return sheet;
}

ExportedFile as_csv(const std::string& name, const Sheet& sheet) {
  ExportedFile file{name + ".csv", "text/csv; charset=utf-8"};
  write_csv(sheet, file.bytes->path());
  return file;
}

ExportedFile as_xlsx(const std::string& name, const std::vector<Sheet>& sheets) {
  ExportedFile file{name + ".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"};
  write_xlsx(sheets, file.bytes->path());
  return file;
}

ExportedFile file_of(const ClassRecord& all, const std::string& format, Lang lang) {
  if (format == "log") return as_csv("attempts", log_sheet(all, lang));
  if (format == "log-xlsx") return as_xlsx("attempts", {log_sheet(all, lang)});
  if (format == "counts") return as_csv(format, counts_sheet(all));
  Gradebook book(all);
  for (const Student& student : all.students) book.add(all.record_of(student));
  const bool only_practises = std::ranges::all_of(all.assignments, &Assignment::is_follow_up);
  std::vector<Column> columns = only_practises ? problem_columns(book, lang) : std::vector<Column>();
  std::ranges::move(assignment_columns(all.assignments), std::back_inserter(columns));
  if (format == "canvas") return as_csv(format, canvas_sheet(book, columns));
  if (format == "moodle") return as_csv(format, moodle_sheet(book, columns));
  std::vector sheets{totalled_sheet(book, columns, "grades", lang)};
  if (!only_practises) sheets.push_back(totalled_sheet(book, problem_columns(book, lang), "problems", lang));
  return as_xlsx("gradebook", sheets);
}

}  // namespace

ExportedFile export_class(const Context& context, const Class& group, const std::string& format, Lang lang) {
  const std::vector<std::string> formats{"xlsx", "canvas", "moodle", "log", "log-xlsx", "counts"};
  if (!contains(formats, format)) throw NotFound("format", format, formats);
  return context.db.snapshot([&] { return file_of({context, group}, format, lang); });
}

}  // namespace misstep
