#include "classroom.hpp"
#include "store/query.hpp"
#include "support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(database_test)

BOOST_FIXTURE_TEST_CASE(an_attempt_is_kept_with_its_raw_text_and_its_grading, Classroom) {
  answer("s1", "total", " 0.096  km");
  const Opening opening = openings_of(context(), student("s1").id, Feedback::InForce).at(0);
  BOOST_TEST(opening.given.at("v") == 20);
  BOOST_TEST(opening.turns.at(0).action.text == " 0.096  km");
  BOOST_TEST(opening.turns[0].at == now);
  BOOST_TEST(summary(opening.turns[0].reply.result) == "incorrect kept-full-speed");
  BOOST_TEST(says(opening.turns[0].reply.result.feedback, "all the way?"));
}

BOOST_FIXTURE_TEST_CASE(a_file_is_stored_once, Classroom) {
  for (const char* who : {"s1", "s2", "s3"}) answer(who, "total", "1");
  BOOST_TEST(select_one<int>(db, "SELECT count(*) FROM files") == 2);
}

BOOST_FIXTURE_TEST_CASE(the_log_is_append_only, Classroom) {
  answer("s1", "total", "1");
  for (const std::string change :
       {"UPDATE attempts SET text = ''", "UPDATE gradings SET score = 1", "UPDATE openings SET seed = 1",
        "DELETE FROM attempts", "DELETE FROM gradings", "DELETE FROM openings"}) {
    BOOST_TEST(says(failure_of([&] { execute(db, change); }), "append-only"));
  }
}

BOOST_FIXTURE_TEST_CASE(an_edit_does_not_change_a_problem_under_a_student, Classroom) {
  answer("early", "braking", "1");
  edit(replaced(braking_problem, "value: 20", "value: 30"), braking_rubric);
  BOOST_TEST(summary(answer("early", "braking", "40").reply.result) == "correct");
  BOOST_TEST(summary(answer("late", "braking", "90").reply.result) == "correct");
  edit("format: [", "");
  BOOST_TEST(summary(answer("later", "braking", "90").reply.result) == "correct");
}

BOOST_FIXTURE_TEST_CASE(a_batch_sees_what_another_process_has_logged, Classroom) {
  Recaps recent;
  Database other(scratch.folder / "test.db");
  const auto line = [](const char* part, const char* text) {
    return Submission{"c", "s1", "braking", 0, {Move::Answer, part, text}};
  };
  submit(context(), line("braking", "50"), &recent);
  BOOST_TEST(summary(submit(context(), line("total", "66"), &recent).turn.reply.result) == "follow-through");
  submit({other, *bank, now}, line("braking", "60"));
  BOOST_TEST(summary(submit(context(), line("total", "76"), &recent).turn.reply.result) == "follow-through");
}

BOOST_FIXTURE_TEST_CASE(an_opening_takes_only_so_many_moves, Classroom) {
  Seat exercise(context(), student("s1"), open_problem(context(), student("s1"), {"braking"}));
  db.write([&] {
    for (std::size_t i = 0; i < max_turns; ++i) exercise.act({Move::Answer, "braking", ""});
  });
  BOOST_TEST(says(failure_of([&] { exercise.act({Move::Answer, "braking", ""}); }), "1000 moves"));
}

BOOST_FIXTURE_TEST_CASE(a_refused_submission_leaves_nothing, Classroom) {
  BOOST_TEST(says(failure_of([&] { answer("s1", "totl", "1"); }), "did you mean \"total\""));
  BOOST_TEST(all_classes(db).empty());
}

BOOST_FIXTURE_TEST_CASE(a_full_disk_is_an_error_and_loses_nothing, Classroom) {
  answer("s1", "total", "1");
  execute(db, "PRAGMA max_page_count = 1");
  std::size_t stored = 1;
  const auto fill_up = [&] {
    for (; stored < 500; ++stored) answer("s1", "total", std::string(1000, ' ') + "1");
  };
  BOOST_TEST(says(failure_of(fill_up), "is full"));
  BOOST_TEST(openings_of(context(), student("s1").id).at(0).turns.size() == stored);
}

BOOST_FIXTURE_TEST_CASE(a_backup_is_no_more_readable_than_its_database, Classroom) {
  using std::filesystem::perms;
  permissions(scratch.folder / "test.db", perms::owner_read | perms::owner_write);
  db.back_up(scratch.folder / "copy.db");
  BOOST_TEST((status(scratch.folder / "copy.db").permissions() == (perms::owner_read | perms::owner_write)));
}

BOOST_FIXTURE_TEST_CASE(a_probe_fails_when_nothing_can_be_stored, Classroom) {
  execute(db, "PRAGMA max_page_count = 1");
  BOOST_TEST(says(failure_of([&] { db.probe(); }), "is full"));
  execute(db, "PRAGMA max_page_count = 100000");
  db.probe();
  BOOST_TEST(select_one<int>(db, "SELECT count(*) FROM files") == 0);
}

BOOST_FIXTURE_TEST_CASE(a_locked_database_is_an_error, Classroom) {
  Database other(scratch.folder / "test.db", 20);
  db.write([&] { BOOST_TEST(says(failure_of([&] { other.write([] {}); }), "locked")); });
}

BOOST_FIXTURE_TEST_CASE(a_file_that_is_not_ours_is_refused_untouched, Scratch) {
  write("text.db", std::string(5000, 'x'));
  SQLite::Database(folder / "foreign.db", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
      .exec("CREATE TABLE notes (text)");
  SQLite::Database(folder / "newer.db", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
      .exec("PRAGMA user_version = 999");
  const std::map<std::string, std::string> causes{
      {"text.db", "not a database"}, {"foreign.db", "another program"}, {"newer.db", "newer Misstep"}};
  for (const auto& entry : causes) {
    const std::string before = read_file(folder / entry.first);
    BOOST_TEST(says(failure_of([&] { const Database db(folder / entry.first); }), entry.second));
    BOOST_TEST((read_file(folder / entry.first) == before));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
