#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(commands_test)

namespace {

using nlohmann::json;

std::vector<json> lines_of(const Run& run) {
  std::vector<json> lines;
  for (const std::string_view line : split(trim(run.out), '\n')) lines.push_back(json::parse(line));
  return lines;
}

struct Terminal : Scratch {
  Terminal() {
    write("problems/braking.yaml", braking_problem);
    write("rubrics/braking.yaml", braking_rubric);
  }
  [[nodiscard]] Run run(const std::string& arguments) const {
    return shell(*this, "misstep " + arguments + " --bank . --db test.db");
  }
  [[nodiscard]] json result(const std::string& arguments) const {
    return json::parse(run(arguments + " --json").out);
  }
};

}  // namespace

BOOST_FIXTURE_TEST_CASE(the_course_question_gets_its_hint_in_both_languages, Scratch) {
  BOOST_TEST(says(shell(*this, "misstep grade dual-midpoints e-midpoint 'N(0, 4)'").out, "straight line"));
  BOOST_TEST(
      says(shell(*this, "misstep grade dual-midpoints e-midpoint 'N(0, 4)' --lang ko").out, "어느 좌표에서"));
}

BOOST_FIXTURE_TEST_CASE(a_problem_from_another_subject_is_graded_and_reported, Terminal) {
  BOOST_TEST(result("list")[0]["id"] == "braking");
  BOOST_TEST(result("show braking --solution")["answers"]["total"] == "56");
  BOOST_TEST(says(run("submit --student 007 braking total '96 m'").err, "Added student 007"));
  BOOST_TEST(run("submit --student 008 braking total 56").status == 0);
  BOOST_TEST(result("submit --student 008 braking braking '(('")["verdict"] == "invalid");
  const json report = result("report");
  BOOST_TEST(report["attempts"] == 2);
  BOOST_TEST(report["students"][1]["score"] == 0.5);
  BOOST_TEST(report["mistakes"][0]["id"] == "kept-full-speed");
  BOOST_TEST(report["mistakes"][0]["who"] == json::array({"007"}));
  BOOST_TEST(says(run("hint --student 007 braking total").out, "mean speed"));
  BOOST_TEST(result("submit --student 007 braking total 10 --step")["verdict"] == "correct");
}

BOOST_FIXTURE_TEST_CASE(practice_leads_from_a_mistake_to_the_solution, Terminal) {
  write("typed.txt", "80\n?\n10\n40\n56 m\n");
  const std::string said = run("practice braking --student s --seed 0 < typed.txt").out;
  std::size_t at = 0;
  for (const char* piece : {"skid marks", "all the way?", "mean speed during", "half the first speed",
                            "stands still", "56 m", "2 of 2 points"}) {
    at = said.find(piece, at);
    BOOST_TEST_REQUIRE(at != std::string::npos, piece << " is not in its place in " << said);
  }
}

BOOST_FIXTURE_TEST_CASE(practice_understands_korean_ways_to_ask_pick_and_stop, Scratch) {
  write("typed.txt", "모르겠어요\n!13.33\n아홉\n2번\n그만\n15\n");
  const std::string said =
      shell(*this, "misstep practice fuel-economy --student s --seed 0 --lang ko --db t.db < typed.txt").out;
  BOOST_TEST(says(said, "한 단계씩"));
  BOOST_TEST(says(said, "보기의 번호"));
  BOOST_TEST(!says(said, "per-"));
  BOOST_TEST(json::parse(shell(*this, "misstep report --json --db t.db").out)["attempts"] == 2);
}

BOOST_FIXTURE_TEST_CASE(an_export_writes_over_no_file_unless_told_to, Terminal) {
  BOOST_TEST(run("submit --student s braking total 56").status == 0);
  write("list.csv", "kept");
  BOOST_TEST(says(run("export list.csv --format moodle").err, "--replace"));
  BOOST_TEST(read_file(folder / "list.csv") == "kept");
  BOOST_TEST(says(run("export grades.xlsx --format canvas").err, "canvas.csv"));
  BOOST_TEST(run("export list.csv --format moodle --replace").status == 0);
  BOOST_TEST(says(read_file(folder / "list.csv"), "ID number"));
}

BOOST_FIXTURE_TEST_CASE(a_mistyped_id_adds_no_row_and_a_repeated_title_no_twin_column, Terminal) {
  write("list.csv", "id,name\n007,Sample\n");
  BOOST_TEST(says(run("roster import list.csv").err, "Created class"));
  for (int i = 0; i < 2; ++i) BOOST_TEST(run("assignment set --title HW braking").status == 0);
  BOOST_TEST(says(run("submit --student 7 --assignment 1 braking braking 1").err, "leading zeros"));
  BOOST_TEST(run("export --format moodle").out ==
             "\xEF\xBB\xBFID number,Email address,HW,HW (2)\r\n007,,,\r\n");
}

BOOST_FIXTURE_TEST_CASE(an_answer_is_never_taken_for_an_option, Terminal) {
  BOOST_TEST(result("grade braking total -0.6")["read_as"] == "-0.6 m");
  BOOST_TEST(result("compare --kind expression -x/2 -0.5x")["verdict"] == "correct");
  BOOST_TEST(result("grade braking total '[56]'")["verdict"] == "correct");
  for (const std::string word : {"''", "list"})
    BOOST_TEST(result("grade braking total " + word)["verdict"] == "invalid");
}

BOOST_FIXTURE_TEST_CASE(the_exit_status_tells_whose_fault_it_is, Terminal) {
  BOOST_TEST(run("grade braking total 1").status == 0);
  for (const char* call : {"grade braking", "grade brakng total 1", "grade braking totl 1",
                           "show braking --seed -1", "grde", "list --lang fr"}) {
    BOOST_TEST(run(call).status == 2, call);
  }
  BOOST_TEST(run("grade --batch absent.jsonl").status == 1);
  BOOST_TEST(run("report").status == 1);
}

BOOST_FIXTURE_TEST_CASE(one_broken_problem_does_not_take_the_others_down, Terminal) {
  write("problems/broken.yaml", replaced(braking_problem, "v / a", "v / b"));
  BOOST_TEST(result("list").size() == 1U);
  BOOST_TEST(run("check braking").status == 0);
  BOOST_TEST(run("check").status == 1);
  BOOST_TEST(result("check")[0]["line"] == 10);
}

BOOST_FIXTURE_TEST_CASE(a_bad_line_gets_an_error_and_the_rest_go_on, Terminal) {
  const std::string good = R"({"problem": "braking", "part": "braking", "answer": 90, "given": {"v": "30"}})";
  const std::vector<std::string> bad{"{",
                                     "[1]",
                                     R"({"problem": "braking"})",
                                     replaced(good, "given", "givne"),
                                     replaced(good, "\"v\"", "\"w\""),
                                     replaced(good, "90", R"(90, "answer": 1)"),
                                     replaced(good, "90", "\"\xFF\""),
                                     std::string(100'000, '['),
                                     std::string(1'100'000, 'x')};
  std::string batch = "\xEF\xBB\xBF" + good + "\r\n\r\n";
  for (const std::string& line : bad) batch += line + '\n';
  write("batch.jsonl", batch + good);
  const std::vector<json> lines = lines_of(run("grade --batch batch.jsonl"));
  BOOST_TEST_REQUIRE(lines.size() == bad.size() + 2);
  for (std::size_t i = 1; i <= bad.size(); ++i) BOOST_TEST(lines[i].contains("error"), "line " << i);
  BOOST_TEST(lines.front()["verdict"] == "correct");
  BOOST_TEST(lines.back()["verdict"] == "correct");
}

BOOST_FIXTURE_TEST_CASE(processes_may_write_at_once, Terminal) {
  const Run both = shell(*this, R"(for w in a b c; do
    seq 300 | sed 's/.*/{"student": "'$w'&", "problem": "braking", "part": "total", "answer": "96"}/' |
      misstep submit --batch - --bank . --db test.db | grep -c incorrect &
    done; wait)");
  BOOST_TEST(both.out == "300\n300\n300\n");
  BOOST_TEST(result("report")["mistakes"][0]["students"] == 900);
}

BOOST_FIXTURE_TEST_CASE(a_printed_line_survives_a_kill, Terminal) {
  std::size_t acknowledged = 0;
  for (int round = 1; round <= 5; ++round) {
    const Run killed = shell(*this, "r=" + std::to_string(round) + R"(
      seq 1000000 | sed 's/.*/{"student": "'$r'-&", "problem": "braking", "part": "total", "answer": "96"}/' |
        misstep submit --batch - --bank . --db test.db > $r.txt &
      until [ -s $r.txt ]; do sleep 0.01; done; sleep 0.0$r; kill -9 $!; wait; cat $r.txt)");
    acknowledged += std::ranges::count(killed.out, '\n');
    BOOST_TEST(result("report")["attempts"].get<std::size_t>() >= acknowledged);
  }
  BOOST_TEST(acknowledged > 0U);
}

BOOST_FIXTURE_TEST_CASE(a_disk_that_fills_stops_a_batch_with_an_error, Terminal) {
  const Run full = shell(
      *this,
      R"(seq 5000 | sed 's/.*/{"student": "&", "problem": "braking", "part": "total", "answer": "96"}/' |
    (ulimit -f 600; misstep submit --batch - --bank . --db test.db) | wc -l; exit ${PIPESTATUS[2]})");
  BOOST_TEST(full.status == 1);
  BOOST_TEST(says(full.err, "nothing was stored"));
  BOOST_TEST(result("report")["attempts"] == std::stoi(full.out));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
