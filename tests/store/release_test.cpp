#include <nlohmann/json.hpp>

#include "store/query.hpp"
#include "support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(release_test)

// tests/data/releases holds a database from each release. Their files never change.

BOOST_FIXTURE_TEST_CASE(a_database_of_format_1_opens_whole, Scratch) {
  SQLite::Database(folder / "old.db", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
      .exec(read_file(SOURCE_DIR "/tests/data/releases/format-1.sql"));
  // The bank no longer has the problem, so all of this comes from the database.
  const auto result = [&](const std::string& command) {
    return nlohmann::json::parse(shell(*this, "misstep " + command + " --db old.db --class c --json").out);
  };
  const auto report = result("report");
  BOOST_TEST(report["attempts"] == 4);
  BOOST_TEST(report["mistakes"][0]["who"] == nlohmann::json::array({"001"}));
  // 001 has one part after help, at 0.7, and the other by an override of 0.5. 002 has one part by a regrade.
  BOOST_TEST(report["students"][0]["score"].get<double>() == 0.6, boost::test_tools::tolerance(1e-9));
  BOOST_TEST(report["students"][1]["score"] == 0.5);
  BOOST_TEST(result("roster list")[0]["name"] == "가나");
  BOOST_TEST(result("assignment list")[0]["extensions"][0]["due"] == "2099-02-01 23:59");
  BOOST_TEST(
      says(result("student export 001")["openings"][0]["attempts"][0]["feedback"]["en"].get<std::string>(),
           "all the way?"));
  BOOST_TEST(result("submit --student 002 braking braking 80")["mistakes"][0] == "kept-full-speed");
}

BOOST_FIXTURE_TEST_CASE(a_database_of_format_2_opens_whole, Scratch) {
  SQLite::Database(folder / "old.db", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
      .exec(read_file(SOURCE_DIR "/tests/data/releases/format-2.sql"));
  const auto result = [&](const std::string& command) {
    return nlohmann::json::parse(shell(*this, "misstep " + command + " --db old.db --json").out);
  };
  // A teacher's own problem has a sum for 1 point and a reason for 3. In the homework the sum went wrong
  // once, with its working. In the exam it was right, and the reason was given half by hand.
  const auto homework = result("report --class c1 --assignment 1");
  BOOST_TEST(homework["students"][0]["score"] == 0.25);
  BOOST_TEST(homework["mistakes"][0]["id"] == "added-the-leak");
  BOOST_TEST(result("report --class c1 --assignment 2")["students"][0]["score"] == (1 + 1.5) / 4);
  BOOST_TEST(result("exam status 2 --class c1")["release"] == "solutions");
  BOOST_TEST(says(result("student export 7 --class c1").dump(), "8 + 3 = 11"));
  BOOST_TEST(result("lti --public-url https://school.example.org")["platforms"].size() == 1);
  BOOST_TEST(result("submit --class c1 --student 7 'tank~1' time 24")["verdict"] == "correct");
}

BOOST_FIXTURE_TEST_CASE(an_installed_program_finds_its_bank_after_its_prefix_is_moved, Scratch) {
  const Run run = shell(*this, R"sh(build=$(dirname "$(command -v misstep)")
    cmake --install "$build" --prefix first >/dev/null && mv first second &&
    rm second/share/misstep/problems/*.yaml && second/bin/misstep new only-here >/dev/null &&
    second/bin/misstep list --json &&
    XDG_DATA_HOME=$PWD second/bin/misstep submit --student s only-here mean-speed 40 &&
    test -f misstep/misstep.db)sh");
  BOOST_TEST(run.status == 0, run.err);
  BOOST_TEST(run.out.starts_with(R"([{"id":"only-here","title":"There and back"}])"), run.out);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
