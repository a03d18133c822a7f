
#include "base/strings.hpp"
#include "io/json.hpp"
#include "people/table.hpp"
#include "report/class_report.hpp"
#include "report/exports.hpp"
#include "report/markdown.hpp"
#include "store/query.hpp"
#include "support.hpp"
#include "teaching/demo.hpp"
#include "term.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(report_test)

BOOST_FIXTURE_TEST_CASE(the_demo_report_matches_a_count_made_in_sql, Classroom) {
  prepare_demo({db, library(), now});
  const ClassReport report = class_report({{db, library(), now}, class_named(db, "demo")}, Lang::En);
  const std::string answers =
      " FROM gradings JOIN attempts a ON a.id = attempt JOIN openings o ON o.id = opening WHERE move = "
      "'answer' AND verdict != 'invalid' AND question NOT LIKE 'working:%'";
  const std::string not_denied =
      " AND NOT EXISTS (SELECT 1 FROM attempts d WHERE d.move = 'deny' AND d.text = CAST(a.id AS TEXT)"
      " AND gradings.wrong_line = 0) AND NOT (repeated AND EXISTS (SELECT 1 FROM attempts d WHERE d.move = "
      "'deny'"
      " AND d.opening = o.id AND d.part = a.part))";
  BOOST_TEST(report.attempts == select_one<std::size_t>(db, "SELECT count(*)" + answers));
  BOOST_TEST(report.mistakes.size() > 10U);
  for (const auto& mistake : report.mistakes) {
    BOOST_TEST(mistake.students ==
               select_one<std::size_t>(
                   db,
                   "SELECT count(DISTINCT student)" + answers + not_denied +
                       " AND sure AND problem = ? AND instr(' ' || mistakes || ' ', ' ' || ? || ' ')",
                   mistake.problem, mistake.id));
  }
  for (const auto& problem : report.problems) {
    for (const auto& part : problem.parts) {
      BOOST_TEST(part.unaided + part.helped ==
                 select_one<std::size_t>(
                     db,
                     "SELECT count(DISTINCT student)" + answers +
                         " AND verdict != 'incorrect' AND last_part = '' AND problem = ? AND part = ?",
                     problem.id, part.id));
    }
  }
  BOOST_TEST(!report.stuck.empty());
  BOOST_TEST(!report.not_started.empty());
}

BOOST_FIXTURE_TEST_CASE(the_report_tells_how_each_hint_worked_and_who_is_stuck, Classroom) {
  for (const char* typed : {"80", "40"}) answer("quick", "braking", typed);
  for (const char* typed : {"80", "80.1", "40"}) answer("slow", "braking", typed);
  for (const char* typed : {"80", "80.1", "80.2"}) answer("stuck", "braking", typed);
  student("absent");
  for (const char* typed : {"1", "2", "3"}) answer("moved-on", "braking", typed);
  submit(context(), {"c", "moved-on", "braking", 0, {Move::Skip, "braking"}});
  const ClassReport report = this->report();
  BOOST_TEST(to_json(report.mistakes[0].hints) ==
             R"([{"level":1,"shown":3,"right_after":1},{"level":2,"shown":2,"right_after":1},)"
             R"({"level":3,"shown":1,"right_after":0}])");
  BOOST_TEST((report.held.at(0).who == std::set<std::string>{"stuck"}));
  BOOST_TEST(report.held[0].corrected == 2U);
  BOOST_TEST(report.stuck.size() == 1U);
  BOOST_TEST(report.stuck[0].student == "stuck");
  BOOST_TEST(report.not_started == Ids{"absent"});
}

BOOST_FIXTURE_TEST_CASE(a_pair_that_chance_could_give_is_not_counted, Classroom) {
  BOOST_TEST(answer("guesser", "total", "80").reply.result.mistakes.size() == 2U);
  answer("worker", "total", "80.00");
  const ClassReport report = this->report();
  BOOST_TEST(report.mistakes.size() == 2U);
  for (const auto& mistake : report.mistakes) BOOST_TEST((mistake.who == std::set<std::string>{"worker"}));
}

BOOST_FIXTURE_TEST_CASE(exports_keep_ids_and_answers_as_text, Classroom) {
  Student named = student("0027");
  named.name = "김똠, \"Jr\"";
  save(db, named);
  answer("0027", "braking", "=3/8");
  answer("0027", "braking", "40");
  const auto exported = [&](const char* format) {
    return read_file(export_class(context(), group(), format, Lang::En).bytes->path());
  };
  const Table grades = read_tables(exported("xlsx"), "").at(0);
  BOOST_TEST(grades.rows.at(1) == (std::vector<std::string>{"0027", named.name, "50", "50"}),
             boost::test_tools::per_element());
  BOOST_TEST(contains(read_tables(exported("log-xlsx"), "").at(0).rows.at(1), "=3/8"));
  BOOST_TEST(says(exported("log"), ",'=3/8,"));
  BOOST_TEST(exported("moodle") == "\xEF\xBB\xBFID number,Email address,An emergency stop\r\n0027,,50\r\n");
  edit(replaced(braking_problem, "An emergency stop", "Final Score"), "");
  answer("0027", "braking", "1", 1);
  BOOST_TEST(exported("canvas") ==
             "\xEF\xBB\xBFStudent,ID,SIS User ID,SIS Login ID,Section,Final-Score\r\n"
             "Points Possible,,,,,100\r\n\"김똠, \"\"Jr\"\"\",,0027,,,50\r\n");
}

BOOST_FIXTURE_TEST_CASE(every_sheet_has_the_total_of_the_screen, Term) {
  for (const char* id : {"practised", "future"})
    scratch.write(std::string("problems/") + id + ".yaml", braking_problem);
  edit(braking_problem, "");
  assign(R"("attempts": 0)");
  set_assignment(staff(), Fields(Json{{"title", "B"}, {"problems", {"future"}}, {"opens", "2030-01-01"}}));
  for (const auto& [part, text] : {std::pair{"braking", "40"}, {"total", "56"}})
    exercise("s", 1).act({Move::Answer, part, text});
  for (const char* id : {"practised", "future"})
    submit(context(), {"c", "t", id, 0, {Move::Answer, "braking", "40"}});
  BOOST_TEST(report().students[0].score == 1);
  BOOST_TEST(!report().students[1].begun);
  const std::vector<Table> sheets =
      read_tables(read_file(export_class(context(), group(), "xlsx", Lang::En).bytes->path()), "");
  BOOST_TEST(sheets.size() == 2U);
  for (const Table& sheet : sheets) {
    BOOST_TEST(sheet.rows.at(1).at(sheet.rows[0].size() - 1) == "100");
    BOOST_TEST(sheet.rows.at(2).size() < sheet.rows[0].size());
  }
}

BOOST_FIXTURE_TEST_CASE(canvas_gets_logins_and_titles_that_it_reads_rightly, Term) {
  Student known = student("s");
  known.login = "s";
  save(db, known);
  for (const char* title : {"Quiz (2)", "Override Score", "Section"})
    set_assignment(staff(), Fields(Json{{"title", title}, {"problems", {"braking"}}}));
  const std::string csv = read_file(export_class(context(), group(), "canvas", Lang::En).bytes->path());
  BOOST_TEST(says(csv, "Section,Quiz [2],Override-Score,[Section]\r\n"));
  BOOST_TEST(says(csv, "\r\ns,,,s,"));
}

BOOST_FIXTURE_TEST_CASE(a_workbook_is_whole_or_refused, Classroom) {
  answer("s", "braking", "a\uFFFF_x0041_");
  const std::string log = read_file(export_class(context(), group(), "log-xlsx", Lang::En).bytes->path());
  BOOST_TEST(contains(read_tables(log, "").at(0).rows.at(1), "a\uFFFD_x0041_"));
  db.write([&] {
    for (int i = 0; i < 300; ++i) answer("s", "braking", std::string(1000, ' '));
  });
  // The zipped workbook fits under this limit, and its temporary sheet does not.
  const Run run =
      shell(scratch, "ulimit -f 200; misstep export log.xlsx --format log-xlsx --db test.db --bank .");
  BOOST_TEST(says(run.err, "temporary folder"));
  BOOST_TEST((run.status == 1 && !std::filesystem::exists(scratch.folder / "log.xlsx")));
}

BOOST_AUTO_TEST_CASE(markdown_keeps_formulas_whole_and_markup_as_text) {
  BOOST_TEST(to_html("**a** $x_1 * y_2 < 3$ <b>") ==
             "<strong>a</strong> <x-math>x_1 * y_2 &lt; 3</x-math> &lt;b&gt;");
  BOOST_TEST(to_html("from $5 to $10") == "from $5 to $10");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
