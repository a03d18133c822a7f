#include "classroom.hpp"
#include "store/query.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(quoting_test)

namespace {

/// The parts start on line 6.
std::string with_parts(const std::string& parts) {
  return "format: 1\ntitle: T\ngiven: {a: 3}\nstatement: S\nparts:\n" + parts;
}

std::string refusal_of(const std::string& parts) {
  const Scratch scratch;
  scratch.write("problems/p.yaml", with_parts(parts));
  return failure_of([&] { Library(scratch.folder).today("p"); });
}

/// The text stands at line 8, column 10.
std::string asking(const std::string& text) { return "  p:\n    answer: a\n    ask: " + text + '\n'; }

}  // namespace

BOOST_AUTO_TEST_CASE(an_unclosed_quote_is_a_fault_at_the_quote) {
  const std::string never = "p.yaml:8:10: this quote is never closed";
  BOOST_TEST(says(refusal_of(asking("'Why?") + "  q:\n    answer: a\n    ask: How?\n"), never));
  BOOST_TEST(says(refusal_of(asking("\"Why?") + "  q:\n    answer: a\n    ask: $\\frac12$\n"), never));
  BOOST_TEST(says(refusal_of("  p:\n    answer: a\n    ask: 'Why?"), never));
  BOOST_TEST(says(refusal_of("  p:\n    ask: 'Why?\n    answer: a\n"), "p.yaml:7:10: this quote is never"));
  BOOST_TEST(says(refusal_of("  p: {ask: 'Why?, answer: a}\n"), "p.yaml:6:12: this quote is never"));
}

BOOST_AUTO_TEST_CASE(a_quote_that_a_later_one_closes_is_a_fault_at_the_first) {
  for (const std::string later : {"Find f'", "'How?'"}) {
    BOOST_TEST(says(refusal_of(asking("'Why?") + "  q:\n    answer: a\n    ask: " + later + '\n'),
                    "p.yaml:8:10: this quote is not closed until line 11"));
  }
  BOOST_TEST(says(refusal_of(asking("'It's why?'")), "p.yaml:8:13: this ' ends the quoted text"));
}

BOOST_AUTO_TEST_CASE(a_backslash_that_double_quotes_eat_is_a_fault) {
  for (const std::string text : {R"("$x \notin A$")", R"("$\neg p$")", R"("$$a \nleq b$$")", R"("$\nosuch$")",
                                 R"("a\_b")", R"("$a\ b$")"})
    BOOST_TEST(says(refusal_of(asking(text)), "loses its backslash"));
}

BOOST_AUTO_TEST_CASE(quotes_that_are_read_as_meant_pass) {
  for (const std::string text : {R"("One\nnote")", R"("$$\nx = 1\n$$")", R"("$x \\notin A$")",
                                 R"("From $5\nto $6")", R"('It''s $\notin$')", R"("\u00e9 \"so\"")",
                                 "'One\n      note: two\n      - three'", "|\n      'Tis\n      note: so"})
    BOOST_TEST(refusal_of(asking(text)) == "");
}

BOOST_AUTO_TEST_CASE(bare_text_within_brackets_gets_its_exact_repair) {
  const std::map<std::string, std::string> repairs{
      {"{ask: How far?, answer: a}", "write ask: 'How far?'"},
      {"{answer: a, ask: How far?}", "write ask: 'How far?'"},
      {"{ask: If so, what's next? Say., answer: a}", "write ask: 'If so, what''s next? Say.'"},
      {"{ask: Twice {{a}} m, answer: a}", "write ask: 'Twice {{a}} m'"},
      {"{ask: {en: Far, ko: 얼마나 멀까요?}, answer: a}", "write ko: '얼마나 멀까요?'"},
      {"{ask: A, answer: a, walk: [One, Why?, Two]}", "write 'Why?'"}};
  for (const auto& [part, repair] : repairs) BOOST_TEST(says(refusal_of("  p: " + part + '\n'), repair));
}

BOOST_FIXTURE_TEST_CASE(a_misread_version_that_is_stored_still_loads, Classroom) {
  const std::string misread = with_parts(asking(R"("Is $x \notin A$?)"));
  execute(db, "INSERT INTO files VALUES (1, 'problems/braking.yaml', ?), (2, '', '')", misread);
  edit(misread, "");
  BOOST_TEST(bank->stored(db, "braking", {1, 2})->scheme->problem.parts.size() == 1U);
  BOOST_TEST(says(failure_of([&] { bank->today("braking"); }), "never closed"));
  BOOST_TEST(says(failure_of([&] { bank->as_listed("braking"); }), "never closed"));
  BOOST_TEST(bank->stored(db, "braking", {1, 2}) != nullptr);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
